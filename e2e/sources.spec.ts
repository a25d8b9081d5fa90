import { createServer } from 'node:http';
import { join } from 'node:path';
import { ROOT } from '../build/processes.ts';
import { listenOnLoopback } from '../src-main/base/listen.ts';
import { expectAccessible } from './support/axe.ts';
import { expect, test } from './support/fixtures.ts';
import { choose, openShop, openTab, row } from './support/shop.ts';
import { button, field, heading } from './support/steps.ts';

const answer = (page) => page.getByRole('region', { name: 'Answer' });

/** A provider that lets everybody in. */
async function startProvider(desk) {
  const server = createServer((request, response) => {
    const { pathname, searchParams: query } = new URL(request.url, 'http://provider');
    if (pathname === '/authorize') {
      return response
        .writeHead(302, { location: `${query.get('redirect_uri')}?code=1&state=${query.get('state')}` })
        .end();
    }
    const tokens = { token_type: 'Bearer', access_token: 'hush-access-1234', refresh_token: 'hush-refresh-1234' };
    response.setHeader('content-type', 'application/json').end(JSON.stringify(tokens));
  });
  const { url, close } = await listenOnLoopback(server, 0);
  desk.undo.push(close);
  return url;
}

test('a connection signs in with OAuth, and its tokens stay out of the page', async ({ desk }) => {
  // No browser opens: the test follows the address itself.
  desk.env.BROWSER = join(desk.folder, 'no-browser');
  const [api, provider] = [await desk.listen(), await startProvider(desk)];
  const { page, electron } = await openShop(desk, api.url);
  await button(page, 'Change the connection').click();
  await field(page, 'Auth').selectOption('oauth');
  await field(page, 'Client ID').fill('app');
  await button(page, 'Save').click();
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('no usable tokenUrl for OAuth. Enter one');
  await field(page, 'Token URL').fill(`${provider}/token`);
  await field(page, 'Authorization URL').fill(`${provider}/authorize`);
  await expectAccessible(page);
  await button(page, 'Save').click();

  await button(page, 'Sign in').click();
  await button(page, 'Cancel').click();
  await expect(page.getByRole('alert')).toContainText('cancelled');
  await button(page, 'Sign in').click();
  await button(page, 'Copy the sign-in address').click();
  const copied = () => electron.evaluate(({ clipboard }) => clipboard.readText());
  await expect.poll(copied).toContain(`${provider}/authorize?`);
  await fetch(await copied());
  await expect(button(page, 'Sign out')).toBeEnabled();
  await expectAccessible(page);

  await row(page, 'list_orders').click();
  await openTab(page, 'Try it');
  await button(page, 'Send').click();
  await expect(answer(page)).toContainText('"data": []');
  expect(api.requests).toMatchObject([{ headers: { authorization: 'Bearer hush-access-1234' } }]);
  expect(await page.content()).not.toContain('hush-');
  await button(page, 'Close the detail').click();
  await button(page, 'Sign out').click();
  await expect(page.getByText('not signed in')).toBeVisible();
});

test('another MCP server runs only once its command was shown, and its tools can be tried', async ({ desk }) => {
  test.slow();
  const { page } = await desk.open();
  await choose(page, 'Add a group or a tool', 'Add an MCP server');
  await field(page, 'Group').fill('everything');
  await page.getByRole('radio', { name: /A command/ }).check();
  await field(page, 'Program').fill(process.execPath);
  await field(page, 'Arguments').fill(
    `${join(ROOT, 'node_modules/@modelcontextprotocol/server-everything/dist/index.js')}\nstdio`,
  );
  await button(page, 'Show the command').click();
  await expect(page.getByRole('dialog').getByRole('note')).toContainText(/will run as you.*index\.js stdio/s);
  await expectAccessible(page);
  await button(page, 'Run it').click();

  await expect(row(page, 'echo')).toContainText('create', { timeout: 60_000 });
  await expectAccessible(page);
  await button(page, 'Save as drafts').click();
  await expect(heading(page)).toHaveText('everything');
  await row(page, 'echo').click();
  await openTab(page, 'Try it');
  await field(page, 'message').fill('hello');
  await expect(page.getByRole('figure', { name: 'request' })).toContainText('hello');
  await button(page, 'Send').click();
  await expect(answer(page)).toContainText('Echo: hello', { timeout: 60_000 });
});

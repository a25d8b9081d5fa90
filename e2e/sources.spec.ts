import { createServer } from 'node:http';
import { join } from 'node:path';
import { ROOT } from '../build/processes.ts';
import { listenOnLoopback } from '../src-main/base/listen.ts';
import { expectAccessible } from './support/axe.ts';
import { expect, test } from './support/fixtures.ts';
import { answer, choose, openShop, openTab, row } from './support/shop.ts';
import { button, field, heading } from './support/steps.ts';

/** A provider that lets everybody in. A client's secret comes back in its access token. */
async function startProvider(desk) {
  const server = createServer((request, response) => {
    const { pathname, searchParams: query } = new URL(request.url, 'http://provider');
    if (pathname === '/authorize') {
      return response
        .writeHead(302, { location: `${query.get('redirect_uri')}?code=1&state=${query.get('state')}` })
        .end();
    }
    const client = atob(request.headers.authorization?.split(' ')[1] ?? '');
    const tokens = {
      token_type: 'Bearer',
      access_token: `hush-access-${client.split(':')[1] ?? 1234}`,
      refresh_token: 'hush-refresh-1234',
    };
    response.setHeader('content-type', 'application/json').end(JSON.stringify(tokens));
  });
  const { url, close } = await listenOnLoopback(server, 0);
  desk.undo.push(close);
  return url;
}

test('a connection signs in with OAuth or has client credentials, and its tokens stay out of the page', async ({
  desk,
}) => {
  // No browser opens: the test follows the address itself.
  desk.env.BROWSER = join(desk.folder, 'no-browser');
  const [api, provider] = [await desk.listen(), await startProvider(desk)];
  const { page, electron } = await openShop(desk, api.url);
  await openTab(page, 'Connections');
  await button(page, 'Change the connection').click();
  await field(page, 'Auth').selectOption('oauth');
  await field(page, 'Client ID').fill('app');
  await button(page, 'Save').click();
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('no usable token URL for OAuth. Enter one');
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
  await button(page, 'Change the connection').click();
  await button(page, 'Add a header').click();
  await field(page, 'Name of header 1').fill('X-Tenant');
  await field(page, 'Value of header 1').fill('blue');
  await button(page, 'Save').click();
  await expect(field(page, 'Connection default')).toContainText('X-Tenant');
  await expectAccessible(page);

  await row(page, 'list_orders').click();
  await openTab(page, 'Try it');
  await button(page, 'Send').click();
  await expect(answer(page)).toContainText('"data": []');
  expect(api.requests).toMatchObject([{ headers: { authorization: 'Bearer hush-access-1234' } }]);
  expect(await page.content()).not.toContain('hush-');
  await button(page, 'Close the detail').click();
  await openTab(page, 'Connections');
  await button(page, 'Sign out').click();
  await expect(page.getByText('not signed in')).toBeVisible();

  await button(page, 'Change the connection').click();
  await field(page, 'Flow').selectOption('client-credentials');
  await button(page, 'Save').click();
  await expect(field(page, 'Client secret')).toHaveAccessibleDescription('The secret is empty.');
  await field(page, 'Client secret').fill('machine');
  await button(page, 'Save').click();
  await expect(field(page, 'Connection default')).toContainText('In the keychain');
  await row(page, 'list_orders').click();
  await button(page, 'Send').click();
  await expect(answer(page)).toBeVisible();
  expect(api.requests[1].headers).toMatchObject({ authorization: 'Bearer hush-access-machine', 'x-tenant': 'blue' });
});

test('another MCP server is a command, which is shown before it runs, or is at a URL', async ({ desk }) => {
  test.slow();
  const { page } = await desk.open();
  await choose(page, 'Add a group or a tool', 'Add an MCP server');
  await field(page, 'Group').fill('everything');
  await page.getByRole('radio', { name: /A command/ }).check();
  await field(page, 'Program').fill(process.execPath);
  await field(page, 'Arguments').fill(
    `${join(ROOT, 'node_modules/@modelcontextprotocol/server-everything/dist/index.js')}\nstdio`,
  );
  await button(page, 'Add a variable').click();
  await field(page, 'Name of variable 1').fill('API_TOKEN');
  await field(page, 'Value of variable 1').fill('hush-variable-1234');
  await button(page, 'Show the command').click();
  await expect(page.getByRole('dialog').getByRole('note')).toContainText(/will run as you.*index\.js stdio/s);
  await expectAccessible(page);
  await button(page, 'Run it').click();

  await expect(row(page, 'echo')).toContainText('create', { timeout: 60_000 });
  await expectAccessible(page);
  await button(page, 'Save as drafts').click();
  await expect(heading(page)).toHaveText('everything');
  await openTab(page, 'Connections');
  await button(page, 'Change the connection').click();
  await field(page, 'Working folder').fill(desk.folder);
  await button(page, 'Show the command').click();
  await button(page, 'Save').click();
  await expect(page.getByRole('alert')).toContainText('API_TOKEN was confirmed for another command');
  await field(page, 'Value of variable 1').fill('hush-variable-5678');
  await button(page, 'Show the command').click();
  await button(page, 'Save').click();
  await expect(field(page, 'Connection default')).toContainText(desk.folder);
  await row(page, 'echo').click();
  await openTab(page, 'Try it');
  await field(page, 'message').fill('hello');
  await expect(page.getByRole('figure', { name: 'request' })).toContainText('hello');
  await button(page, 'Send').click();
  await expect(answer(page)).toContainText('Echo: hello', { timeout: 60_000 });

  // The server at a URL is the app's own, as one of its agents.
  await desk.command('tools', 'publish', 'echo');
  const { token } = JSON.parse(await desk.command('agents', 'add', 'relay', '--grant', 'everything', '--json'));
  await choose(page, 'Add a group or a tool', 'Add an MCP server');
  await field(page, 'Group').fill('relayed');
  await field(page, 'URL').fill(`http://127.0.0.1:${desk.port}/mcp`);
  await field(page, 'Auth').selectOption('bearer');
  await field(page, 'Secret').fill(token);
  await button(page, 'Connect').click();
  await expect(page.getByRole('alert')).toHaveText(/private or loopback address[^(]*$/);
  await expectAccessible(page);
  await field(page, 'Allow private addresses').check();
  await button(page, 'Connect').click();
  await button(page, 'Save as drafts').click();
  await row(page, 'everything_echo').click();
  await openTab(page, 'Try it');
  await field(page, 'message').fill('twice removed');
  await field(page, 'message').press('Enter');
  await expect(answer(page)).toContainText('Echo: twice removed', { timeout: 60_000 });
  expect([token, 'hush-variable'].flatMap((secret) => desk.filesHolding(secret))).toEqual([]);
});

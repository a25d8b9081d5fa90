import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { listenOnLoopback } from '../src-main/base/listen.ts';
import { expectAccessible } from './support/axe.ts';
import { expect, test } from './support/fixtures.ts';
import { openShop, openTab, row } from './support/shop.ts';
import { button, field, rows, sidebar } from './support/steps.ts';

const LONG = '9007199254740993';
const answer = (page) => page.getByRole('region', { name: 'Answer' });

/** An API that notes each body, and answers with a long integer and some markup. */
async function startApi(desk) {
  const bodies = [];
  const server = createServer(async (request, response) => {
    bodies.push(await text(request));
    response.setHeader('content-type', 'application/json').end(`{"id":${LONG},"note":"<img src=x>"}`);
  });
  const { url, close } = await listenOnLoopback(server, 0);
  desk.undo.push(close);
  return { url, bodies };
}

test('Try it shows the request, wants a write acknowledged, and keeps long integers exact', async ({ desk }) => {
  const [production, staging] = [await startApi(desk), await startApi(desk)];
  const { page } = await openShop(desk, production.url);
  await button(page, 'Add a connection').click();
  await field(page, 'Name').fill('staging');
  await field(page, 'Base URL').fill(staging.url);
  await field(page, 'Allow private addresses').check();
  await button(page, 'Save').click();
  await expect(field(page, 'Connection staging')).toContainText(staging.url);
  await expectAccessible(page);

  await row(page, 'add_order').click();
  await openTab(page, 'Try it');
  await field(page, 'Connection').selectOption('staging');
  const request = page.getByRole('region', { name: 'Request' });
  await field(page, 'item').fill('one');
  await expect(request.getByRole('note')).toContainText('item');
  await field(page, 'item').fill(LONG);
  await page.getByRole('radio', { name: 'JSON' }).check();
  await expect(field(page, 'Arguments as JSON')).toHaveValue(`{\n  "item": ${LONG}\n}`);
  await field(page, 'Arguments as JSON').fill(`{"item": ${LONG}, "speed": "fast"`);
  await page.getByRole('radio', { name: 'Form' }).click();
  await expect(page.getByRole('radio', { name: 'JSON' })).toBeChecked();
  await field(page, 'Arguments as JSON').fill(`{"item": ${LONG}, "speed": "fast"}`);
  await page.getByRole('radio', { name: 'Form' }).check();
  await expect(field(page, 'item')).toHaveValue(LONG);
  await button(page, 'Show 4 optional arguments').click();
  await expect(field(page, 'town')).toBeVisible();

  const body = `{"item":${LONG},"speed":"fast"}`;
  await expect(request).toContainText(`POST ${staging.url}/orders`);
  await expect(request).toContainText(body);
  await expect(button(page, 'Send')).toBeDisabled();
  await page.getByLabel('I know that this changes real data').check();
  await button(page, 'Send').click();
  await expect(answer(page)).toContainText(`"id": "${LONG}"`);
  await expect(answer(page)).toContainText('<img src=x>');
  await expect(button(page, 'Send')).toBeDisabled();
  expect([production.bodies, staging.bodies]).toEqual([[], [body]]);
  await expectAccessible(page);
});

test('an agent gets a single tool, has its client set up, and is tested over stdio and HTTP', async ({ desk }) => {
  desk.env.HOME = desk.env.USERPROFILE = desk.folder;
  const { page } = await openShop(desk, (await startApi(desk)).url);
  await button(page.getByRole('main'), 'Add an agent').click();
  await field(page, 'Name').fill('clerk');
  await field(page, 'Reads in shop').uncheck();
  await field(page, 'Grant a single tool').fill('get order');
  await page.getByRole('button', { name: 'shop/get_order' }).click();
  await field(page, 'Grant a single tool').fill('order');
  await expect(page.getByRole('button', { name: 'shop/add_order' })).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Add the agent').click();
  await expect(rows(page)).toHaveText([/shop_get_order/]);
  await expect(page.getByRole('main')).toContainText(/\d+ tokens a turn/);
  expect(await page.content()).not.toContain('trk_');
  await page.getByRole('radio', { name: 'Over HTTP' }).check();
  const token = await page.getByRole('figure', { name: 'token' }).locator('pre').innerText();
  await expectAccessible(page);

  const file = join(desk.folder, '.cursor/mcp.json');
  await field(page, 'Client').selectOption('Cursor');
  await button(page, 'Set up Cursor').click();
  await expect(page.getByRole('dialog')).toContainText(file);
  await expectAccessible(page);
  expect(existsSync(file)).toBe(false);
  await button(page, 'Test and write').click();
  await expect(page.getByText('The handshake worked')).toBeVisible({ timeout: 60_000 });
  const client = await desk.client(
    new StdioClientTransport(JSON.parse(readFileSync(file, 'utf8')).mcpServers.toolrack),
  );
  expect((await client.listTools()).tools[0].name).toBe('shop_get_order');
  await button(page, 'Undo a set-up').click();
  await button(page, 'Undo the set-up').click();
  await expect.poll(() => existsSync(file)).toBe(false);

  await openTab(page, 'Connect and test');
  await button(page, 'Connect').click();
  await field(page, 'id').fill(LONG, { timeout: 60_000 });
  await button(page, 'Send').click();
  await expect(answer(page)).toContainText(LONG);
  await expectAccessible(page);

  await button(page, 'Disconnect').click();
  await page.getByRole('radio', { name: 'HTTP' }).check();
  await expect(field(page, 'Token')).toHaveValue(token);
  await field(page, 'Token').fill('trk_wrong');
  await button(page, 'Connect').click();
  await expect(page.getByRole('alert')).toContainText('401');
  await expectAccessible(page);
  await field(page, 'Token').fill(token);
  await button(page, 'Connect').click();
  await field(page, 'id').fill('1');
  await button(page, 'Send').click();
  await expect(answer(page)).toContainText(LONG);
  expect(desk.filesHolding(token)).toEqual([]);

  await button(sidebar(page), 'Activity').click();
  const calls = field(page, 'Calls').locator('tbody tr');
  await expect(calls).toHaveCount(2);
  await client.callTool({ name: 'shop_get_order', arguments: {} });
  await expect(calls).toHaveText([/clerk.*error/s, /ok\s+200/, /ok\s+200/]);
  await button(calls.nth(1), 'shop_get_order').click();
  await expect(calls.nth(2)).toContainText('Over http');
  await expectAccessible(page);
  await field(page, 'Outcome').selectOption('error');
  await expect(calls).toHaveCount(1);
  await field(page, 'Search the activity').fill('add_order');
  await expect(page.getByText('No calls match')).toBeVisible();
});

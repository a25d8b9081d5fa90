import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { expectAccessible } from './support/axe.ts';
import { Desk } from './support/desk.ts';
import { expect, test } from './support/fixtures.ts';
import * as shop from './support/shop.ts';
import { button, field, rows, sidebar } from './support/steps.ts';

const { answer, LONG, openShop, openTab, PICTURE, radio, row, startApi } = shop;

test('Try it shows the request, wants a write acknowledged, keeps long integers exact, and takes files', async ({
  desk,
}) => {
  const [production, staging] = [await startApi(desk), await startApi(desk)];
  const { page } = await openShop(desk, production.url);
  await openTab(page, 'Connections');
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
  await expect(field(page, 'Arguments as JSON')).toHaveText(`{ "item": ${LONG}}`);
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
  await radio(page, 'JSON').check();
  await expect(field(page, 'Arguments as JSON')).toContainText('fast');
  await expectAccessible(page);

  await shop.publish(desk, desk.file('album.json', shop.album()), production.url);
  await button(sidebar(page), 'album 1').click();
  await row(page, 'add_photo').click();
  await openTab(page, 'Try it');
  await shop.pickFile(page, 'Choose a file for photo', desk.file('large.bin', 'x'.repeat(13 * 2 ** 20)));
  await expect(page.getByRole('alert')).toContainText('larger than the 12 MiB');
  await shop.pickFile(page, 'Choose a file for photo', PICTURE);
  const picture = readFileSync(PICTURE);
  await expect(request).toContainText(`image/png [${picture.length.toLocaleString('en-US')} bytes]`);
  await page.getByLabel('I know that this changes real data').check();
  await button(page, 'Send').click();
  await expect(answer(page).locator('canvas')).toHaveAttribute('width', String(picture.readUInt32BE(16)));
  const part = `filename="icon.png"\r\nContent-Type: image/png\r\n\r\n${picture.toString('latin1')}\r\n--`;
  expect(production.bodies.map((sent) => sent.includes(part))).toEqual([true]);
  await expectAccessible(page);
});

test('an agent gets a single tool, has its client set up, and is tested over stdio and HTTP', async ({ desk }) => {
  desk.env.HOME = desk.env.USERPROFILE = desk.folder;
  const { page, electron } = await openShop(desk, (await startApi(desk)).url);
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
  await shop.willChooseFolder(electron, join(desk.folder, 'project'));
  await button(page, 'For one project…').click();
  await expect(page.getByRole('dialog')).toContainText(join('project', '.cursor', 'mcp.json'));
  await button(page, 'For every project').click();
  await expect(page.getByRole('dialog')).toContainText(file);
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
  await radio(page, 'Over HTTP').check();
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
  await field(page, 'Agent').selectOption('clerk');
  await expect(calls).toHaveCount(2);
  await button(page, 'Server settings').click();
  await field(page, 'Seconds to wait for approval').fill('soon');
  await field(page, 'Log arguments and results').check();
  await button(page, 'Save').click();
  await expect(field(page, 'Seconds to wait for approval')).toHaveAccessibleDescription(/whole number from 1/);
  await expectAccessible(page);
  await field(page, 'Seconds to wait for approval').fill('');
  await button(page, 'Save').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await client.callTool({ name: 'shop_get_order', arguments: { id: 'first' } });
  await expect(calls).toHaveText([/clerk.*error/s, /ok\s+200/, /ok\s+200/]);
  await button(calls.first(), 'shop_get_order').click();
  await expect(calls.nth(1)).toContainText(/Over stdio.*"first"/s);
  await expectAccessible(page);
  await field(page, 'Outcome').selectOption('ok');
  await expect(calls).toHaveCount(2);
  await field(page, 'Search the activity').fill('add_order');
  await expect(page.getByText('No calls match')).toBeVisible();

  await button(sidebar(page), 'clerk').click();
  await row(page, 'shop_get_order').click();
  await openTab(page, 'Edit');
  await field(page, 'Ask me at each call').check();
  await expect(row(page, 'shop_get_order')).toContainText('approval');
  await button(page, 'Close the detail').click();
  await openTab(page, 'Settings');
  await field(page, 'Mode').selectOption('search');
  await field(page, 'Calls a minute').fill('0');
  await button(page, 'Save').click();
  await expect(field(page, 'Calls a minute')).toHaveAccessibleDescription(/whole number from 1/);
  await field(page, 'Calls a minute').fill('30');
  await expectAccessible(page);
  await button(page, 'Save').click();
  await expect(page.getByRole('main')).toContainText('in search mode');
  expect((await client.listTools()).tools[0].name).toBe('search_tools');
  expect(await desk.command('agents', 'settings', 'clerk', '--json')).toMatch(/"callsPerMinute":\s*30/);
});

test('Connect and test lists and calls the tools of another deployment, and stores no token', async ({ desk }) => {
  const [api, other] = [await desk.listen(), await Desk.make()];
  desk.undo.push(() => other.clear());
  await shop.publish(other, other.file('shop.json', shop.shop()), api.url, '--group', 'far');
  const { token } = JSON.parse(await other.command('agents', 'add', 'visitor', '--grant', 'far', '--json'));
  const url = await other.serve();

  await desk.command('agents', 'add', 'clerk');
  const { page } = await desk.open();
  await button(sidebar(page), 'clerk').click();
  await openTab(page, 'Connect and test');
  await radio(page, 'Over HTTP').check();
  await field(page, 'URL').fill(url);
  await field(page, 'Token').fill(token);
  await button(page, 'Connect').click();
  await field(page, 'Tool').selectOption('far_get_order');
  await field(page, 'id').fill('7');
  await button(page, 'Send').click();
  await expect(answer(page)).toBeVisible();
  expect(api.requests).toMatchObject([{ url: '/orders/7' }]);
  expect(desk.filesHolding(token)).toEqual([]);
});

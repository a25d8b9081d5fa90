import { join } from 'node:path';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { ROOT } from '../build/processes.ts';
import { expectAccessible } from './support/axe.ts';
import { notes } from './support/documents.ts';
import { expect, test } from './support/fixtures.ts';
import * as steps from './support/steps.ts';

const { button } = steps;

async function setUp(desk) {
  const api = await desk.listen();
  const { page, electron } = await desk.open(desk.file('notes.json', notes));
  await steps.selectAll(page);
  await steps.connectTo(page, api.url, 'the-api-key');
  await steps.saveAndPublish(page);
  const entry = await steps.addAgent(page, 'helper', { changes: true });
  const args = [join(ROOT, 'out/main/toolrack.cjs'), 'stdio', '--agent', 'helper'];
  const env = { ...process.env, ...desk.env };
  const stdio = await desk.client(new StdioClientTransport({ command: process.execPath, args, env }));
  return { api, page, electron, stdio, http: await desk.clientFrom(entry), prompt: page.getByRole('alertdialog') };
}

const remove = (client, id, options) => client.callTool({ name: 'notes_delete_note', arguments: { id } }, options);

test('a person sees the masked request of each waiting call, and approves it once or denies it', async ({ desk }) => {
  const { api, page, electron, stdio, http, prompt } = await setUp(desk);
  // The test's desktop has nothing that shows notifications.
  await electron.evaluate(({ Notification }) => {
    globalThis.notified = [];
    Notification.isSupported = () => true;
    Notification.prototype.show = function () {
      globalThis.notified.push(this.body);
    };
  });

  const first = remove(stdio, 7);
  await expect(prompt.getByRole('region', { name: 'Request' })).toContainText(`DELETE ${api.url}/notes/7`);
  await expect(prompt).toContainText('X-Key: [secret]');
  expect(await page.content()).not.toContain('the-api-key');
  expect(await electron.evaluate(() => globalThis.notified)).toEqual(['helper wants to call notes_delete_note.']);

  const second = remove(http, 8);
  await expect(prompt).toContainText('1 more waiting');
  await expect(button(prompt, 'Approve once')).toBeEnabled();
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await page.reload();
  await expect(prompt).toContainText('/notes/7');
  expect(api.requests).toEqual([]);

  await button(prompt, 'Approve once').click();
  expect((await first).isError).toBeFalsy();
  await expect(prompt).toContainText('/notes/8');
  await button(prompt, 'Deny').click();
  expect((await second).content[0].text).toContain('denied');
  await expect(prompt).toBeHidden();
  expect(api.requests).toMatchObject([{ url: '/notes/7', headers: { 'x-key': 'the-api-key' } }]);
});

test('Escape denies, a cancelled call leaves the window, and closing the app is a no', async ({ desk }) => {
  const { api, page, electron, stdio, prompt } = await setUp(desk);
  const escaped = remove(stdio, 1);
  await expect(prompt.getByRole('region', { name: 'Request' })).toBeFocused();
  await page.keyboard.press('Escape');
  expect((await escaped).content[0].text).toContain('denied');

  const controller = new AbortController();
  const cancelled = remove(stdio, 2, { signal: controller.signal }).catch(String);
  await expect(prompt).toContainText('/notes/2');
  controller.abort();
  await cancelled;
  await expect(prompt).toBeHidden();

  const abandoned = remove(stdio, 3);
  await expect(prompt).toContainText('/notes/3');
  await electron.close();
  expect((await abandoned).isError).toBe(true);
  expect((await remove(stdio, 4)).content[0].text).toContain('app is not running');
  expect(api.requests).toEqual([]);
});

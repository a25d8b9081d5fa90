import { notes } from './support/documents.ts';
import { expect, test } from './support/fixtures.ts';
import { choose, confirm, openTab } from './support/shop.ts';
import * as steps from './support/steps.ts';

const { addAgent, button, configuration, field, heading, rows, sidebar } = steps;

async function publishNotes(desk) {
  const api = await desk.listen();
  const app = await desk.open(desk.file('notes.json', notes));
  await steps.selectAll(app.page);
  await steps.connectTo(app.page, api.url, 'first-secret');
  await steps.saveAndPublish(app.page);
  return { ...app, api };
}

const names = async (client) => (await client.listTools()).tools.map(({ name }) => name).sort();
const call = (client, name, input = {}) => client.callTool({ name: `notes_${name}`, arguments: input });

test('a grant covers reads, changing is a separate permission, and deletes need approval', async ({ desk }) => {
  const { page, api } = await publishNotes(desk);
  const entry = await addAgent(page, 'helper');
  expect(await names(await desk.clientFrom(entry))).toEqual(['notes_get_note', 'notes_list_notes', 'query_result']);

  await button(page, 'Change grants').click();
  await field(page, 'Changes in notes').check();
  await button(page, 'Save').click();
  await expect(rows(page).filter({ hasText: 'notes_delete_note' })).toContainText('approval');
  const client = await desk.clientFrom(entry);
  expect((await call(client, 'add_note')).isError).toBeFalsy();
  const deleting = call(client, 'delete_note', { id: 1 });
  await button(page, 'Deny').click();
  expect((await deleting).isError).toBe(true);
  expect(api.requests).toMatchObject([{ url: '/notes', headers: { 'x-key': 'first-secret' } }]);
});

test('a token is shown once, and stops working when it is rotated or its agent removed', async ({ desk }) => {
  const { page, electron } = await publishNotes(desk);
  const first = await addAgent(page, 'helper');
  await button(page, 'Copy the configuration').click();
  await expect.poll(() => electron.evaluate(({ clipboard }) => clipboard.readText())).toBe(first);

  await button(page, 'Toolrack').click();
  await button(sidebar(page), 'helper').click();
  expect(await steps.httpConfiguration(page)).toContain('YOUR_TOKEN');
  expect(await page.content()).not.toContain('trk_');

  await button(page, 'Rotate the token').click();
  await button(page, 'Rotate').click();
  await expect.poll(() => configuration(page)).toContain('trk_');
  const second = await configuration(page);
  expect(await statusWith(first)).toBe(401);
  expect(await names(await desk.clientFrom(second))).toHaveLength(3);

  await button(page, 'Remove the agent').click();
  await confirm(page, 'helper', 'Remove');
  await expect(button(sidebar(page), 'helper')).toHaveCount(0);
  expect(await statusWith(second)).toBe(401);
});

async function statusWith(entry) {
  const { url, headers } = JSON.parse(entry).mcpServers.toolrack;
  return (await fetch(url, { method: 'POST', headers })).status;
}

test('a stored secret stays out of the form, and follows a new origin only when entered again', async ({ desk }) => {
  const { page, api } = await publishNotes(desk);
  const client = await desk.clientFrom(await addAgent(page, 'helper'));
  const other = await desk.listen();
  await button(sidebar(page), 'notes 4').click();
  await openTab(page, 'Connections');

  await button(page, 'Change the connection').click();
  await expect(field(page, 'Secret')).toHaveValue('');
  await field(page, 'Base URL').fill(`${api.url}/v2`);
  await button(page, 'Save').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await call(client, 'list_notes');
  expect(api.requests).toMatchObject([{ url: '/v2/notes', headers: { 'x-key': 'first-secret' } }]);

  await button(page, 'Change the connection').click();
  await field(page, 'Base URL').fill(other.url);
  await button(page, 'Save').click();
  await expect(field(page, 'Secret')).toHaveAccessibleDescription(/another origin/);
  await field(page, 'Secret').fill('second-secret');
  await button(page, 'Save').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await call(client, 'list_notes');
  expect(other.requests).toMatchObject([{ headers: { 'x-key': 'second-secret' } }]);
});

test('a document opened again keeps the secret of its group, and lends it to no other', async ({ desk }) => {
  const { page } = await publishNotes(desk);
  await desk.command('open', desk.file('next.json', { ...notes, info: { title: 'Notes', version: '2' } }));
  await steps.selectAll(page);
  await field(page, 'Group').fill('another');
  await button(page, 'Show the plan').click();
  await expect(field(page, 'Secret')).toHaveAccessibleDescription('The secret is empty.');

  await field(page, 'Group').fill('notes');
  await steps.saveAndPublish(page);
  await rows(page).first().click();
  await openTab(page, 'Versions');
  await expect(page.getByRole('list', { name: 'Versions' })).toContainText(/2\s+published.*1\s+retired/s);
  expect(await desk.keychainEntry()()).toBe('first-secret');
});

test('deleting a group takes its name, and removes its secret', async ({ desk }) => {
  const { page } = await publishNotes(desk);
  const secret = desk.keychainEntry();
  expect(await secret()).toBe('first-secret');

  await choose(page, 'Actions on the group', 'Delete the group');
  await page.getByLabel(/to confirm/).fill('note');
  await expect(button(page, 'Delete')).toBeDisabled();
  await page.getByLabel(/to confirm/).fill('notes');
  await button(page, 'Delete').click();
  await expect(button(page, 'Try the sample API')).toBeVisible();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect.poll(secret).toBeNull();
});

test('what the command changes appears in the open window', async ({ desk }) => {
  const api = await desk.listen();
  const { page } = await desk.open();
  await expect(page.getByText('MCP server running')).toBeVisible();

  await desk.command('import', desk.file('notes.json', notes), '--base-url', api.url, '--allow-private', '--yes');
  await button(sidebar(page), 'notes 4').click();
  await expect(rows(page).filter({ hasText: 'draft' })).toHaveCount(4);
  await desk.command('tools', 'publish', 'list_notes');
  await expect(rows(page).filter({ hasText: 'published' })).toHaveText([/list_notes/]);
  await desk.command('agents', 'add', 'scripted', '--grant', 'notes');
  await button(sidebar(page), 'scripted').click();
  await expect(heading(page)).toHaveText('scripted');
  await expect(rows(page)).toHaveText([/notes_list_notes/]);
});

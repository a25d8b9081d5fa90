import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { startKeyring } from '../build/keyring.ts';
import { notes } from './support/documents.ts';
import { expect, test } from './support/fixtures.ts';
import { addAgent, button, connectTo, field, heading, rows, saveAndPublish, selectAll } from './support/steps.ts';

const isStored = (desk) => existsSync(join(desk.home, 'library.json'));

test('a file that is no API document is named as such', async ({ desk }) => {
  const { page } = await desk.open(desk.file('package.json', { name: 'not-an-api' }));
  await expect(page.getByRole('alert')).toContainText('package.json could not be opened');
  await expect(page.getByRole('alert')).toContainText(/not an (OpenAPI|API) document/);
  expect(isStored(desk)).toBe(false);
});

test('broken YAML is reported with its line, and opens once it is mended', async ({ desk }) => {
  const lines = ['openapi: 3.0.3', 'info:', '  title: Mended', ' version: "1"', 'paths: { /a: { get: {} } }'];
  const { page } = await desk.open(desk.file('api.yaml', lines.join('\n')));
  await expect(page.getByRole('alert')).toContainText('line 4');

  desk.file('api.yaml', lines.with(3, '  version: "1"').join('\n'));
  await button(page, 'Try again').click();
  await expect(heading(page)).toHaveText('Mended');
});

test('a fault in a field is shown beside it, and what was typed stays', async ({ desk }) => {
  const { page } = await desk.open(desk.file('notes.json', notes));
  await selectAll(page);
  await connectTo(page, 'localhost:1', 'typed-secret');
  await button(page, 'Show the plan').click();
  await expect(field(page, 'Base URL')).toBeFocused();
  await expect(field(page, 'Base URL')).toHaveAccessibleDescription(/starts with https/);
  await expect(field(page, 'Base URL')).toHaveValue('localhost:1');
  await expect(field(page, 'Secret')).toHaveValue('typed-secret');
});

test('a port in use is named, and the server starts once it is free', async ({ desk }) => {
  const squatter = await desk.listen(desk.port);
  const { page } = await desk.open();
  const status = page.getByRole('status', { name: 'MCP server' });
  await expect(status).toContainText(new RegExp(`${desk.port}.* in use`));

  await squatter.close();
  await button(status, 'Try again').click();
  await expect(status).toContainText('MCP server running');
  expect((await fetch(`http://127.0.0.1:${desk.port}/mcp`, { method: 'POST' })).status).toBe(401);
});

test('a damaged library is reported and left as it is', async ({ desk }) => {
  const file = join(desk.home, 'library.json');
  mkdirSync(desk.home);
  writeFileSync(file, '{"format": 1,');
  const { page } = await desk.open();
  await expect(page.getByRole('alert')).toContainText('is damaged');
  expect(readFileSync(file, 'utf8')).toBe('{"format": 1,');

  rmSync(file);
  await expect(button(page, 'Try the sample API')).toBeVisible();
});

test('workers that die take neither the server nor the window with them', async ({ desk }) => {
  const { page, electron } = await desk.open(desk.file('notes.json', notes));
  await expect(rows(page)).toHaveCount(5);
  await expect(page.getByText('MCP server running')).toBeVisible();
  const workers = () => electron.evaluate(({ app }) => app.getAppMetrics().filter(({ name }) => /worker$/.test(name)));
  expect(await workers()).toHaveLength(2);
  for (const { pid } of await workers()) process.kill(pid, 'SIGKILL');
  await expect.poll(workers).toEqual([]);

  await rows(page).first().click();
  await expect(page.getByRole('alert')).toContainText('Open it again');
  await button(page, 'Add an agent').click();
  await field(page, 'Name').fill('survivor');
  await button(page, 'Add the agent').click();
  await expect(heading(page)).toHaveText('survivor');
  expect((await fetch(`http://127.0.0.1:${desk.port}/mcp`, { method: 'POST' })).status).toBe(401);
});

test('a page that dies is loaded again, and the server goes on', async ({ desk }) => {
  const { page, electron } = await desk.open();
  await expect(page.getByText('MCP server running')).toBeVisible();
  // Playwright cannot follow a page past a crash, so the main process does the looking.
  const title = await electron.evaluate(async ({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0];
    process.kill(webContents.getOSProcessId(), 'SIGKILL');
    await new Promise((resolve) => webContents.once('did-finish-load', resolve));
    return webContents.executeJavaScript("document.querySelector('h1').textContent");
  });
  expect(title).toContain('Turn an API into tools');
  expect((await fetch(`http://127.0.0.1:${desk.port}/mcp`, { method: 'POST' })).status).toBe(401);
});

test.describe('with a keyring of its own', () => {
  test.skip(process.platform !== 'linux', "Elsewhere the only keychain to lock or take away is the person's own.");

  async function upToTheSecret(desk, spoil) {
    const keyring = await startKeyring();
    desk.undo.push(keyring.stop);
    await spoil(keyring);
    Object.assign(desk.env, keyring.env, { NOTES_KEY: 'from-the-environment' });
    const api = await desk.listen();
    const { page } = await desk.open(desk.file('notes.json', notes));
    await selectAll(page);
    await connectTo(page, api.url, 'typed-secret');
    return { page, api };
  }

  test('no keychain: the window says so and offers an environment reference', async ({ desk }) => {
    const { page, api } = await upToTheSecret(desk, (keyring) => keyring.remove());
    await expect(page.getByRole('note')).toContainText('keychain is locked or not available');
    await button(page, 'Use an environment reference').click();
    await field(page, 'Environment variable').fill('NOTES_KEY');
    await saveAndPublish(page);

    const client = await desk.clientFrom(await addAgent(page, 'helper'));
    await client.callTool({ name: 'notes_list_notes', arguments: {} });
    expect(api.requests).toMatchObject([{ headers: { 'x-key': 'from-the-environment' } }]);
    expect([...desk.filesHolding('typed-secret'), ...desk.filesHolding('from-the-environment')]).toEqual([]);
  });

  test('a locked keychain: saving names the cause, stores nothing and keeps what was typed', async ({ desk }) => {
    const { page } = await upToTheSecret(desk, (keyring) => keyring.lock());
    await button(page, 'Show the plan').click();
    await button(page, 'Save as drafts').click();
    await expect(page.getByRole('alert')).toContainText('keychain is locked', { timeout: 30_000 });
    expect(isStored(desk)).toBe(false);
    expect(desk.filesHolding('typed-secret')).toEqual([]);

    await button(page, 'Your API').click();
    await expect(field(page, 'Secret')).toHaveValue('typed-secret');
  });
});

import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expectAccessible } from './support/axe.ts';
import { documentWith, notes } from './support/documents.ts';
import { expect, test } from './support/fixtures.ts';
import { answerDialogs, whilePaused } from './support/main-process.ts';
import {
  button,
  connectTo,
  field,
  heading,
  httpConfiguration,
  region,
  rows,
  selectAll,
  sidebar,
  tab,
} from './support/steps.ts';

test('an edited import goes through each step to an agent that sees what the preview showed', async ({ desk }) => {
  test.slow();
  const api = await desk.listen();
  const { page, electron } = await desk.open(desk.file('notes.json', notes));
  await expect(rows(page).first()).toContainText(/~\d+/);
  await page.getByLabel('Select all that are shown').check();
  await expectAccessible(page);

  // The row stays while it is edited, although its new name no longer fits the search.
  await page.getByLabel('Search operations').fill('get_note');
  await rows(page).click();
  await tab(page, 'Edit').click();
  await field(page, 'Name').fill('Read Note');
  await expect(field(page, 'Name')).toHaveAccessibleDescription(/cannot name a tool/);
  await expect(field(page, 'Name')).toHaveValue('Read Note');
  await expectAccessible(page);
  await field(page, 'Name').fill('read_note');
  await field(page, 'Description').fill('Reads one note in full.');
  await expect(rows(page).filter({ hasText: 'edited' })).toContainText('Reads one note in full.');
  await tab(page, 'Agent’s view').click();
  const listed = JSON.parse(await page.getByRole('figure', { name: 'tool as listed' }).locator('pre').innerText());
  expect(listed).toMatchObject({ name: 'notes_read_note', description: 'Reads one note in full.' });
  await expectAccessible(page);

  await button(page, 'Continue').click();
  await field(page, 'Base URL').fill(api.url);
  await field(page, 'Secret').fill('typed-secret');
  await button(page, 'Test the connection').click();
  await expect(field(page, 'Base URL')).toHaveAccessibleDescription(/is a private address.*tick/);
  await field(page, 'Allow private addresses').check();
  await expect(page.getByRole('alert')).toHaveCount(0);
  await button(page, 'Add a header').click();
  await field(page, 'Name of header 1').fill('X-Tenant');
  await button(page, 'Continue').click();
  await expect(page.getByRole('group', { name: 'Headers' }).getByRole('alert')).toContainText('has no value');
  await field(page, 'Value of header 1').fill('blue');
  await button(page, 'Test the connection').click();
  await expect(page.getByRole('status', { name: 'Test' })).toContainText('The API answered');
  expect(api.requests).toMatchObject([{ url: '/notes', headers: { 'x-key': 'typed-secret', 'x-tenant': 'blue' } }]);
  await expectAccessible(page);

  await button(page, 'Continue').click();
  await page.getByRole('radio', { name: 'A new agent' }).check();
  await expect(field(page, 'Name')).toHaveValue('my-agent');
  await field(page, 'Name').clear();
  await button(page, 'Continue').click();
  await expect(field(page, 'Name')).toHaveAccessibleDescription(/cannot name an agent/);
  await expectAccessible(page);
  await field(page, 'Name').fill('scribe');
  await page.keyboard.press('Enter');

  await expect(region(page, 'Risk')).toContainText('scribe can only read notes.');
  await expect(rows(page).filter({ hasText: 'not granted' })).toHaveText([/add_note/, /delete_note/]);
  await field(page, 'Allow changes').check();
  await expect(region(page, 'Risk')).toContainText('scribe could delete notes.');
  await expectAccessible(page);
  await button(page, 'notes, deletes: 1').click();
  await expect(rows(page)).toHaveText([/delete_note.*approval/s]);
  await rows(page).first().click();
  await field(page, 'Ask me at each call').uncheck();
  await expect(rows(page)).toContainText(['edited']);
  await expect(rows(page)).not.toContainText('approval');

  await button(page, 'Show the plan').click();
  await expect(region(page, 'Plan')).toContainText('The agent scribe is added; is granted notes (writes).');
  await expect(region(page, 'Plan')).toContainText(`From the keychain, sent to ${api.url}`);
  await expectAccessible(page);
  await tab(page, 'Manifest').click();
  const manifest = await region(page, 'Manifest').locator('pre').innerText();
  expect(manifest).toContain('read_note');
  expect(manifest).not.toContain('typed-secret');
  await answerDialogs(electron, undefined);
  await button(page, 'Save as a file…').click();
  await expect(button(page, 'Save as a file…')).toBeEnabled();
  await expect(page.getByText('Saved as')).toBeHidden();
  const saved = join(desk.folder, 'notes.yaml');
  await answerDialogs(electron, saved);
  await button(page, 'Save as a file…').click();
  await expect(page.getByText(`Saved as ${saved}`)).toBeVisible();
  expect(readFileSync(saved, 'utf8')).toBe(manifest);
  await desk.command('validate', saved);
  await expectAccessible(page);
  expect(existsSync(join(desk.home, 'library.json'))).toBe(false);

  await button(page, 'Save and publish').click();
  await expect(heading(page)).toHaveText('scribe');
  const client = await desk.clientFrom(await httpConfiguration(page));
  expect((await client.listTools()).tools).toContainEqual(listed);
  await client.callTool({ name: 'notes_delete_note', arguments: { id: 7 } });
  expect(api.requests[1]).toMatchObject({ url: '/notes/7', headers: { 'x-key': 'typed-secret', 'x-tenant': 'blue' } });

  await tab(page, 'Risk').click();
  await expect(region(page, 'Risk')).toContainText('This agent could delete notes.');
  await button(page, 'notes, changes: 1').click();
  await expect(rows(page)).toHaveText([/notes_add_note/]);
  await button(sidebar(page), 'notes 4').click();
  await expect(region(page, 'Risk')).toContainText('This group could delete notes.');
  await button(region(page, 'Risk'), 'not safe to repeat 1').click();
  await expect(rows(page)).toHaveText([/add_note/]);
});

test('a test of the connection sends the secret only to the address that the form shows', async ({ desk }) => {
  const [api, other] = [await desk.listen(), await desk.listen()];
  const paths = { ...notes.paths, '/me': { get: { servers: [{ url: other.url }] } } };
  const { page } = await desk.open(desk.file('notes.json', { ...notes, servers: [{ url: api.url }], paths }));
  await selectAll(page);
  await expect(field(page, 'Base URL')).toHaveAttribute('placeholder', api.url);
  await connectTo(page, '', 'typed-secret');
  await button(page, 'Test the connection').click();
  await expect(page.getByRole('status', { name: 'Test' })).toContainText(`GET ${api.url}/notes`);
  expect(other.requests).toEqual([]);

  await button(page, 'Show the plan').click();
  for (const { url } of [api, other]) await expect(region(page, 'Plan')).toContainText(`sent to ${url}`);
});

test('an import signs in with OAuth, and its review names each origin that gets a secret', async ({ desk }) => {
  const api = await desk.listen();
  const provider = await desk.listen(0, { token_type: 'Bearer', access_token: 'hush-access-1234' });
  const key = { type: 'oauth2', flows: { clientCredentials: { tokenUrl: `${provider.url}/token`, scopes: {} } } };
  const document = { ...notes, components: { securitySchemes: { key } } };
  const { page, electron } = await desk.open(desk.file('notes.json', document));
  await selectAll(page);
  await connectTo(page, api.url);
  await field(page, 'Auth').selectOption('oauth');
  await field(page, 'Flow').selectOption('client-credentials');
  await field(page, 'Client ID').fill('app');
  await field(page, 'Client secret').fill('hush-client-1234');
  await button(page, 'Test the connection').click();
  await expect(page.getByRole('alert')).toContainText(`To confirm it, enter it as the token URL: ${provider.url}`);
  expect(provider.requests).toEqual([]);
  await field(page, 'Token URL').fill(`${provider.url}/token`);
  await button(page, 'Test the connection').click();
  await expect(page.getByRole('status', { name: 'Test' })).toContainText('The API answered');
  expect(api.requests).toMatchObject([{ headers: { authorization: 'Bearer hush-access-1234' } }]);

  if (process.platform !== 'win32') {
    await whilePaused(electron, 'import worker', async () => {
      await button(page, 'Show the plan').click();
      await button(page, 'Cancel').click();
    });
    // The worker answers in order, so the plan that was cancelled has come by now, and has led nowhere.
    await button(page, 'Test the connection').click();
    await expect.poll(() => api.requests).toHaveLength(2);
    await expect(field(page, 'Client ID')).toHaveValue('app');
  }

  await button(page, 'Show the plan').click();
  for (const { url } of [provider, api]) await expect(region(page, 'Plan')).toContainText(`sent to ${url}`);
  await field(page, 'Publish now').check();
  await button(page, 'Save and publish').click();
  await expect(heading(page)).toHaveText('notes');
  await desk.command('call', 'notes/list_notes');
  expect(api.requests.at(-1)).toMatchObject({ headers: { authorization: 'Bearer hush-access-1234' } });
  expect(desk.filesHolding('hush-')).toEqual([]);
});

test('a document opens from a URL, the clipboard, the recent list and the file dialog', async ({ desk }) => {
  const { page, electron } = await desk.open();
  await expect(page.getByText('MCP server running')).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press('ControlOrMeta+k');
  await page.getByLabel('Search commands').fill('url');
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  // The app's own server is a URL on loopback that gives no document.
  const wrong = `http://127.0.0.1:${desk.port}/openapi.json`;
  await field(page, 'URL').fill(wrong);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('cannot be fetched: the server answered 401');
  await expectAccessible(page);
  await button(page, 'Change the URL').click();
  await expect(field(page, 'URL')).toHaveValue(wrong);
  await expectAccessible(page);

  const { url } = await desk.listen(0, notes);
  await field(page, 'URL').fill(`${url}/notes.json`);
  await page.keyboard.press('Enter');
  await expect(heading(page)).toHaveText('Notes');
  await button(page, 'Discard').click();

  await electron.evaluate(({ clipboard }) => clipboard.writeText('openapi: 3.1.0\ninfo: {title: Pasted'));
  await page.keyboard.press('ControlOrMeta+v');
  await expect(page.getByRole('alert')).toContainText('not valid YAML');
  await button(page, 'Change the text').click();
  await expectAccessible(page);
  await field(page, 'Document').press('ControlOrMeta+End');
  await page.keyboard.type('}');
  await button(page, 'Open').click();
  await expect(heading(page)).toHaveText('Pasted');
  await expect(page.getByText('This document has no operations')).toBeVisible();
  await button(page, 'Discard').click();

  await page.reload();
  await expect(region(page, 'Recent')).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('button', { name: /^notes\.json/ }).click();
  await expect(heading(page)).toHaveText('Notes');

  // Its one path is in a file on a private address, and each of the two steps to fetch that is the person's.
  const parts = await desk.listen(0, { item: { get: { summary: 'From afar' } } });
  const paths = { '/a': { $ref: `${parts.url}/parts.json#/item` } };
  await answerDialogs(electron, desk.file('split.json', documentWith(paths, 'Split')));
  await page.keyboard.press('ControlOrMeta+o');
  await button(page, 'Fetch them').click();
  await expect(button(page, 'Fetch from private addresses')).toBeVisible();
  expect(parts.requests).toEqual([]);
  await button(page, 'Fetch from private addresses').click();
  await expect(rows(page)).toHaveText([/From afar/]);
});

test('a download that never ends can be cancelled', async ({ desk }) => {
  const silent = await desk.listen(0, null);
  const { page } = await desk.open(`${silent.url}/openapi.json`);
  await expect(page.getByText('Downloading')).toBeVisible();
  await expect.poll(() => silent.requests).toHaveLength(1);
  await expectAccessible(page);
  await button(page, 'Cancel').click();
  await expect(button(page, 'Try the sample API')).toBeVisible();
  await expect.poll(() => silent.requests[0].socket.destroyed).toBe(true);
});

test('the preview filters, opens schemas, renders descriptions and points into the source', async ({ desk }) => {
  const outside = await desk.listen();
  const tree = { $ref: '#/components/schemas/Tree' };
  const description = `Plants **one**. See [the guide](${outside.url}) ![a tree](${outside.url}/a.png)`;
  const paths = {
    '/trees': {
      get: { tags: ['forest'], summary: 'List trees' },
      post: { tags: ['forest'], description, requestBody: { content: { 'application/json': { schema: tree } } } },
    },
    '/sheds/{id}': { delete: { tags: ['yard'], parameters: [{ $ref: '#/nowhere' }] } },
  };
  const bark = { type: 'object', properties: { colour: { enum: ['grey', 'brown'] } } };
  const components = { schemas: { Tree: { type: 'object', properties: { bark, parent: tree } } } };
  const text = JSON.stringify({ ...documentWith(paths), components }, null, 2);
  const { page } = await desk.open(desk.file('trees.json', text));

  await page.getByRole('radio', { name: 'By tag' }).check();
  await button(region(page, 'Risk'), 'yard').click();
  await rows(page).filter({ hasText: 'unsupported' }).click();
  const line = text.split('\n').findIndex((each) => each.includes('#/nowhere')) + 1;
  const source = page.getByRole('figure', { name: 'Source' });
  await expect(source).toContainText(new RegExp(`Line (${line - 1}|${line}),.*"#/nowhere"`, 's'));
  await expectAccessible(page);
  await button(page.getByRole('group', { name: 'Filters' }), 'yard').click();

  await field(page, 'Tag').selectOption('forest');
  await expect(rows(page)).toHaveCount(2);
  await field(page, 'Method').selectOption('POST');
  await expect(rows(page)).toHaveCount(1);
  await rows(page).click();
  const detail = region(page, 'Detail');
  await expect(detail.locator('strong', { hasText: 'one' })).toBeVisible();
  await detail.getByText('the guide').click();
  await expect(detail.locator('a, img')).toHaveCount(0);
  await expect(detail).not.toContainText('"grey"');
  await button(detail, 'bark').click();
  await expect(detail).toContainText('"grey" · "brown"');
  await button(detail, 'parent').click();
  await expect(detail).toContainText('It has the same fields as above.');
  await expectAccessible(page);
  expect(outside.requests).toEqual([]);
});

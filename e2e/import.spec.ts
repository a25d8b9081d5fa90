import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expectAccessible } from './support/axe.ts';
import { documentWith, notes } from './support/documents.ts';
import { expect, test } from './support/fixtures.ts';
import { button, connectTo, field, heading, httpConfiguration, rows } from './support/steps.ts';

const region = (page, name) => page.getByRole('region', { name, exact: true });
const tab = (page, name) => page.getByRole('tab', { name });

test('an edited import goes through each step to an agent that sees what the preview showed', async ({ desk }) => {
  test.slow();
  const api = await desk.listen();
  const { page } = await desk.open(desk.file('notes.json', notes));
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

  await button(page, 'Continue').click();
  await field(page, 'Base URL').fill(api.url);
  await field(page, 'Secret').fill('typed-secret');
  await button(page, 'Test the connection').click();
  await expect(page.getByRole('status', { name: 'Test' })).toContainText(/which the connection does not allow\.\s+GET/);
  await connectTo(page, api.url);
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
  await button(page, 'Continue').click();
  await expect(field(page, 'Name')).toHaveAccessibleDescription(/cannot name an agent/);
  await expectAccessible(page);
  await field(page, 'Name').fill('scribe');
  await page.keyboard.press('Enter');

  await expect(region(page, 'Risk')).toContainText('scribe can only read notes.');
  await field(page, 'Allow changes').check();
  await expect(region(page, 'Risk')).toContainText('scribe could delete notes.');
  await expectAccessible(page);
  await button(page, 'notes, deletes: 1').click();
  await expect(rows(page)).toHaveText([/delete_note/]);
  await rows(page).first().click();
  await field(page, 'Ask me at each call').uncheck();
  await expect(rows(page)).toContainText(['edited']);

  await button(page, 'Show the plan').click();
  await expect(region(page, 'Plan')).toContainText('The agent scribe is added; is granted notes (writes).');
  await expectAccessible(page);
  await tab(page, 'Manifest').click();
  const manifest = await region(page, 'Manifest').locator('pre').innerText();
  expect(manifest).toContain('read_note');
  expect(manifest).not.toContain('typed-secret');
  await desk.command('validate', desk.file('notes.yaml', manifest));
  await expectAccessible(page);
  expect(existsSync(join(desk.home, 'library.json'))).toBe(false);

  await button(page, 'Save and publish').click();
  await expect(heading(page)).toHaveText('scribe');
  const client = await desk.clientFrom(await httpConfiguration(page));
  expect((await client.listTools()).tools).toContainEqual(listed);
  await client.callTool({ name: 'notes_delete_note', arguments: { id: 7 } });
  expect(api.requests[1]).toMatchObject({ url: '/notes/7', headers: { 'x-key': 'typed-secret', 'x-tenant': 'blue' } });
});

test('a document opens from a URL, from the clipboard and from the recent list', async ({ desk }) => {
  const { page, electron } = await desk.open();
  await expect(heading(page)).toBeVisible();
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
  await field(page, 'Document').press('ControlOrMeta+End');
  await page.keyboard.type('}');
  await button(page, 'Open').click();
  await expect(heading(page)).toHaveText('Pasted');
  await expect(page.getByText('This document has no operations')).toBeVisible();
  await button(page, 'Discard').click();

  await page.reload();
  await page.getByRole('button', { name: /^notes\.json/ }).click();
  await expect(heading(page)).toHaveText('Notes');
});

test('a download that never ends can be cancelled', async ({ desk }) => {
  const silent = await desk.listen(0, null);
  const { page } = await desk.open(`${silent.url}/openapi.json`);
  await expect(page.getByText('Downloading')).toBeVisible();
  await expect.poll(() => silent.requests).toHaveLength(1);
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

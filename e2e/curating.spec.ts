import { expectAccessible } from './support/axe.ts';
import { expect, test } from './support/fixtures.ts';
import { answer, choose, confirm, openShop, openTab, radio, row, shop } from './support/shop.ts';
import { button, field, heading, rows, sidebar } from './support/steps.ts';

const detail = (page) => page.getByRole('region', { name: 'Detail' });
const request = (page) => page.getByRole('figure', { name: 'request' });

async function enter(input, text) {
  await input.fill(text);
  await input.blur();
}

test('edits stand beside the original, and can be reset, undone and redone', async ({ desk }) => {
  const api = await desk.listen();
  const { page } = await openShop(desk, api.url);
  await expect(row(page, 'get_order').getByLabel('missing description')).toBeVisible();
  await expect(row(page, 'delete_order').getByLabel('vague description')).toBeVisible();
  const total = page.getByRole('group', { name: 'Selection' });
  await expect(total).toContainText(/4\s+published\s+· \d+ tokens/);
  const costBefore = await total.innerText();
  await expectAccessible(page);

  await row(page, 'list_orders').click();
  await openTab(page, 'Edit');
  await enter(field(page, 'Description'), 'Every order of the shop that has not been sent yet, newest first');
  await expect(detail(page)).toContainText('Original List orders, newest first');
  await expect(row(page, 'list_orders').getByLabel('edited')).toBeVisible();
  await expect(total).not.toHaveText(costBefore, { useInnerText: true });

  await enter(field(page, 'Name'), 'get_order');
  await expect(field(page, 'Name')).toHaveAccessibleDescription(/already has a tool/);
  await expect(field(page, 'Name')).toHaveValue('get_order');
  await enter(field(page, 'Name'), 'open_orders');
  await expect(detail(page).getByRole('heading', { level: 2 })).toHaveText('open_orders');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(detail(page).getByRole('heading', { level: 2 })).toHaveText('list_orders');
  await page.keyboard.press('ControlOrMeta+Shift+z');
  await expect(detail(page).getByRole('heading', { level: 2 })).toHaveText('open_orders');

  await radio(page, 'Hide').check();
  await openTab(page, 'Try it');
  await expect(detail(page)).toContainText('It takes none.');
  await openTab(page, 'Edit');
  await expect(radio(page, 'Hide')).toBeChecked();
  await radio(page, 'Pin').check();
  await enter(field(page, 'Pinned value of limit'), 'many');
  await expect(field(page, 'Pinned value of limit')).toHaveAccessibleDescription(/does not fit/);
  await enter(field(page, 'Pinned value of limit'), '5');
  await field(page, 'Risk').selectOption('changes');
  await expect(row(page, 'open_orders')).toContainText('changes');
  await expectAccessible(page);
  await button(page, 'Reset description').click();
  await expect(field(page, 'Description')).toHaveValue('List orders, newest first');
  await openTab(page, 'Try it');
  await expect(request(page)).toContainText('/orders?limit=5');

  await openTab(page, 'Edit');
  await button(page, 'Reset all edits').click();
  await expect(row(page, 'list_orders')).toContainText('reads');
  await expect(page.getByLabel('edited')).toHaveCount(0);

  await row(page, 'delete_order').click();
  await expect(detail(page)).toContainText('only repeats its name');
  await field(page, 'Ask me at each call').uncheck();
  await expect(detail(page)).toContainText('Original Yes');
  expect(await desk.command('tools', 'show', 'delete_order', '--json')).toMatch(/"needsApproval":\s*false/);
});

test('tools move between groups by keyboard and by drag, and through their states in bulk', async ({ desk }) => {
  const { page } = await openShop(desk, (await desk.listen()).url);
  await page.getByRole('listbox').press('ArrowDown');
  await page.keyboard.press('ControlOrMeta+g');
  await field(page, 'Name of the new group').fill('support');
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await row(page, 'get_order').dragTo(button(sidebar(page), 'support 1'));
  await expect(button(sidebar(page), 'support 2')).toBeVisible();
  await button(page, 'Undo').click();
  await button(sidebar(page), 'support 1').click();
  await expect(rows(page)).toHaveText([/shop\/list_orders/]);
  await rows(page).click();
  await choose(page, 'Actions on list_orders', 'Take out of support');
  await expect(page.getByText('No tools yet')).toBeVisible();
  await expectAccessible(page);

  await button(sidebar(page), 'shop 4').click();
  await choose(page, 'Actions on the group', 'Rename the group');
  await field(page, 'Name').fill('support');
  await button(page, 'Rename').click();
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('already a group');
  await expectAccessible(page);
  await field(page, 'Name').fill('store');
  await button(page, 'Rename').click();
  await expect(heading(page)).toHaveText('store');
  await openTab(page, 'Options');
  await field(page, 'Argument shape').selectOption('grouped');
  await expect(page.getByText('Changed the argument shape')).toBeVisible();
  await field(page, 'Check responses').check();
  await expect(page.getByText('Changed the response check')).toBeVisible();
  await expectAccessible(page);
  expect(await desk.command('groups', 'export', 'store')).toMatch(/args: grouped\s+checkResponses: true/);
  await button(page, 'Undo').click();
  await expect(field(page, 'Check responses')).not.toBeChecked();
  await page.keyboard.press('ControlOrMeta+z');
  await expect(field(page, 'Argument shape')).toHaveValue('flat');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(heading(page)).toHaveText('shop');

  await row(page, 'get_order').click();
  await choose(page, 'Actions on get_order', 'Deprecate get_order');
  await expect(row(page, 'deprecated')).toHaveCount(1);
  await field(page, 'Select all that are shown').check();
  await button(page, 'Actions on 4 tools').click();
  await expectAccessible(page);
  await page.getByRole('menuitem', { name: 'Retire 4 tools' }).click();
  await expect(row(page, 'retired')).toHaveCount(4);
  await button(page, 'Undo').click();
  await expect(row(page, 'published')).toHaveCount(3);
  await expect(row(page, 'deprecated')).toHaveText([/get_order/]);
  await button(page, 'Redo').click();
  await expect(row(page, 'retired')).toHaveCount(4);
  await choose(page, 'Actions on 4 tools', 'Delete 4 tools');
  await confirm(page, '4 tools', 'Delete');
  await expect(page.getByText('This group has no tools')).toBeVisible();
});

test('a refresh shows what breaks side by side, and an earlier version can be published again', async ({ desk }) => {
  const { page } = await openShop(desk, (await desk.listen()).url);
  await button(page, 'Refresh').click();
  await expect(page.getByText('Nothing has changed')).toBeVisible();
  await button(page, 'Close').click();

  desk.file('shop.json', shop([{ name: 'region', in: 'query', required: true, schema: { type: 'string' } }]));
  await button(page, 'Refresh').click();
  await expect(rows(page)).toHaveText([/list_orders.*breaking/s]);
  await expect(field(page, 'Differences')).toContainText(/breaking.*region/s);
  await expect(field(page, 'Both versions').locator('td:last-child', { hasText: 'region:' })).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Save as drafts').click();
  await button(page, 'Publish 1 draft').click();
  await expect(page.getByText('Published list_orders')).toBeVisible();
  await button(page, 'Refresh').click();
  await expect(page.getByText('Nothing has changed')).toBeVisible();
  await button(page, 'Close').click();

  await row(page, 'list_orders').click();
  await openTab(page, 'Versions');
  const versions = page.getByRole('list', { name: 'Versions' }).getByRole('listitem');
  await expect(versions).toHaveText([/1-2\s+published/, /1\s+retired/]);
  await expect(field(page, 'Differences')).toContainText('breaking');
  await expectAccessible(page);
  await button(page, 'Publish again').click();
  await expect(versions).toHaveText([/1\s+published/, /1-2\s+retired/]);
});

test('a hand-written tool sends a secret variable, which never comes back to the page', async ({ desk }) => {
  test.slow();
  const api = await desk.listen();
  const { page } = await desk.open();
  await button(sidebar(page), 'Variables').click();
  await expect(page.getByText('No variables yet')).toBeVisible();
  await button(page, 'Add a variable').click();
  await field(page, 'Name').fill('key');
  await page.getByRole('radio', { name: 'A secret' }).check();
  await field(page, 'Secret').fill('hush-hush-1234');
  await field(page, 'Origins').fill('https://elsewhere.example');
  await expectAccessible(page);
  await button(page, 'Save').click();
  await expect(page.getByRole('row', { name: /key/ })).toContainText('in the keychain');
  await button(page, 'Change key').click();
  await field(page, 'Origins').fill(api.url);
  await button(page, 'Save').click();
  await expect(page.getByRole('row', { name: /key/ })).toContainText(api.url);
  await expectAccessible(page);

  await choose(page, 'Add a group or a tool', 'Write a tool');
  await field(page, 'Name').fill('get_parcel');
  await field(page, 'Group').fill('post');
  await field(page, 'URL').fill(`${api.url}/parcels/{id}`);
  await field(page, 'Type of argument 1').selectOption('integer');
  await button(page, 'Add an argument').click();
  await field(page, 'Name of argument 2').fill('session');
  await field(page, 'Place of argument 2').selectOption('cookie');
  await button(page, 'Add a header').click();
  await field(page, 'Name of header 1').fill('X-Key');
  await field(page, 'Value of header 1').fill('{{ global.key }}');
  await field(page, 'Allow private addresses').check();
  await radio(page, 'JSON Schema').check();
  const schema = JSON.parse(await field(page, 'Input schema').innerText());
  expect(schema).toEqual({ properties: { id: { type: 'integer' }, session: { type: 'string' } }, required: ['id'] });
  await field(page, 'Input schema').fill('{ broken');
  await button(page, 'Show the plan').click();
  await expect(field(page, 'Arguments').getByRole('alert')).toContainText('must be valid JSON');
  await field(page, 'Input schema').press('Escape');
  await expect(page.getByText('This is not saved')).toBeVisible();
  await expectAccessible(page);
  await radio(page, 'Table').click();
  await expect(radio(page, 'JSON Schema')).toBeChecked();
  schema.properties.lang = { type: 'string', enum: ['de', 'en'] };
  await field(page, 'Input schema').fill(JSON.stringify(schema));
  await radio(page, 'Table').check();
  await field(page, 'Description of argument 3').fill('Of the answer');
  await button(page, 'Show the plan').click();
  await expect(button(page, 'Save the draft')).toBeEnabled();
  await expectAccessible(page);
  await button(page, 'Save the draft').click();
  await expect(heading(page)).toHaveText('post');

  await row(page, 'get_parcel').click();
  await openTab(page, 'Edit');
  await button(page, 'Change the request').click();
  await field(page, 'URL').fill(`${api.url}/v2/parcels/{id}`);
  await button(page, 'Show the plan').click();
  await button(page, 'Save the draft').click();
  await openTab(page, 'Try it');
  await field(page, 'id').fill('7');
  await field(page, 'session').fill('s1');
  await field(page, 'lang').selectOption('de');
  await expect(request(page)).toContainText('/v2/parcels/7?lang=de');
  await button(page, 'Send').click();
  await expect(answer(page)).toContainText('"data": []');
  const headers = { 'x-key': 'hush-hush-1234', cookie: 'session=s1' };
  expect(api.requests).toMatchObject([{ url: '/v2/parcels/7?lang=de', headers }]);
  expect(await page.content()).not.toContain('hush-hush');
  expect(desk.filesHolding('hush-hush')).toEqual([]);

  await button(sidebar(page), 'Variables').click();
  await button(page, 'Remove key').click();
  await confirm(page, 'key', 'Remove');
  await expect(page.getByText('No variables yet')).toBeVisible();
  await button(sidebar(page), 'post 1').click();
  await row(page, 'get_parcel').click();
  await expect(detail(page).getByRole('note')).toHaveText(/It cannot run: the variable key is not set\.?$/);
});

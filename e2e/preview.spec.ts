import { documentWith, notes } from './support/documents.ts';
import { expect, test } from './support/fixtures.ts';
import { button, field, heading, region, rows, tab } from './support/steps.ts';

const selected = (page) => page.getByRole('listbox').getByRole('option', { selected: true });

test('the preview starts with nothing selected, and filters by words and risk', async ({ desk }) => {
  const { page } = await desk.open(desk.file('notes.json', notes));
  await expect(rows(page)).toHaveText([/reads/, /changes/, /reads/, /deletes/, /unsupported/]);
  await expect(selected(page)).toHaveCount(0);
  await expect(button(page, 'Continue')).toBeDisabled();

  await button(page, 'Select all reads').click();
  await expect(selected(page)).toHaveText([/List notes/, /Get a note/]);

  await button(page, 'deletes 1').click();
  await expect(rows(page)).toHaveText([/Delete a note/]);
  await page.getByLabel('Search operations').fill('add');
  await expect(page.getByText('No operations match')).toBeVisible();
  await button(page, 'Show all').click();
  await expect(rows(page)).toHaveCount(5);
  await expect(selected(page)).toHaveCount(2);

  await button(page, 'Show the selected').click();
  await expect(rows(page)).toHaveText([/List notes/, /Get a note/]);
  await expect(button(page, 'deletes 0')).toBeVisible();
});

test('a range is selected with the mouse, and the status filters', async ({ desk }) => {
  const { page } = await desk.open(desk.file('notes.json', notes));
  const box = (index) => rows(page).nth(index).locator('[data-toggle]');
  await box(1).click();
  await box(3).click({ modifiers: ['Shift'] });
  await expect(selected(page)).toHaveText([/Add a note/, /Get a note/, /Delete a note/]);
  await button(page, 'unsupported 1').click();
  await expect(rows(page)).toHaveText([/\/broken/]);
});

test('the risk view follows a risk that is undeclared and a tool that does not reach outside', async ({ desk }) => {
  const { page } = await desk.open(desk.file('notes.json', notes));
  await rows(page).filter({ hasText: 'Add a note' }).click();
  await tab(page, 'Edit').click();
  await page.getByRole('combobox', { name: 'Risk' }).selectOption('undeclared');
  await field(page, 'Reaches outside').uncheck();
  await button(page, 'Close the detail').click();
  const risk = region(page, 'Risk');
  await button(risk, 'reaches outside 3').click();
  await expect(rows(page)).toHaveText([/List notes/, /Get a note/, /Delete a note/]);
  await button(risk, 'notes, undeclared: 1').click();
  await expect(rows(page)).toHaveText([/Add a note/]);
});

test('an unsupported operation shows its reason and its place, and cannot be selected', async ({ desk }) => {
  const { page } = await desk.open(desk.file('notes.json', notes));
  await rows(page).last().click();
  await page.keyboard.press('Space');
  const detail = page.getByRole('region', { name: 'Detail' });
  await expect(detail).toContainText('#/components/parameters/missing');
  await expect(detail).toContainText('/paths/~1broken/get/parameters/0');
  await expect(page.getByText('Nothing selected')).toBeVisible();
});

test('the keyboard alone searches, moves and selects', async ({ desk }) => {
  const { page } = await desk.open(desk.file('notes.json', notes));
  await expect(rows(page)).toHaveCount(5);
  await page.keyboard.type('/{id}');
  await page.keyboard.press('ArrowDown');
  await expect(page.getByRole('region', { name: 'Detail' })).toContainText('Which note');
  await page.keyboard.press('Shift+ArrowDown');
  await expect(selected(page)).toHaveText([/Get a note/, /Delete a note/]);
  await page.keyboard.press('Space');
  await expect(selected(page)).toHaveText([/Get a note/]);
});

test('a dropped file opens, after asking whether to discard a selection', async ({ desk }) => {
  const { page } = await desk.open(desk.file('notes.json', notes));
  await button(page, 'Select all reads').click();
  const input = await page.context().newCDPSession(page);
  const data = { items: [], files: [desk.file('other.json', { ...notes, info: { title: 'Other', version: '1' } })] };
  const drop = async () => {
    for (const type of ['dragEnter', 'dragOver', 'drop']) {
      await input.send('Input.dispatchDragEvent', { type, x: 600, y: 400, data: { ...data, dragOperationsMask: 1 } });
    }
  };

  await drop();
  await button(page.getByRole('dialog'), 'Cancel').click();
  await expect(selected(page)).toHaveCount(2);
  await drop();
  await button(page.getByRole('dialog'), 'Discard').click();
  await expect(heading(page)).toHaveText('Other');
  await expect(page.getByText('Nothing selected')).toBeVisible();
});

test('a long text that is pasted into the dialog opens at once', async ({ desk }) => {
  const { page, electron } = await desk.open();
  await button(page, 'Paste').click();
  const text = JSON.stringify({ ...notes, 'x-filler': 'x'.repeat(300_000) });
  await electron.evaluate(({ clipboard }, long) => clipboard.writeText(long), text);
  await page.getByRole('textbox', { name: 'Document' }).press('ControlOrMeta+v');
  await expect(heading(page)).toHaveText('Notes');
});

test('22,361 operations keep the page small and the main process free', async ({ desk }) => {
  const paths = Array.from({ length: 22_361 }, (_, n) => [`/things/${n}`, { get: { summary: `Thing number ${n}` } }]);
  const file = desk.file('large.json', documentWith(Object.fromEntries(paths)));
  const { page, electron } = await desk.open();
  await expect(page.getByText('MCP server running')).toBeVisible();
  // Time on the processor, unlike time on the clock, does not depend on what else the machine is doing.
  const busyMs = () => electron.evaluate(() => process.cpuUsage().user / 1000);
  const before = await busyMs();

  await desk.command('open', file);
  await expect(page.getByText('22,361 operations')).toBeVisible();
  expect((await busyMs()) - before).toBeLessThan(300);
  await button(page, 'Select all reads').click();
  await expect(page.getByText('22,361 selected')).toBeVisible();
  await page.getByRole('listbox').press('End');
  await expect(rows(page).last()).toContainText('Thing number 22360');
  expect(await page.locator('*').count()).toBeLessThan(5000);
  await page.getByLabel('Search operations').fill('number 12345');
  await expect(rows(page)).toHaveText([/Thing number 12345/]);
});

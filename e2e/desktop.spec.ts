import { notes } from './support/documents.ts';
import { expect, test } from './support/fixtures.ts';
import { chooseInMenu, inWindow, pidOf } from './support/main-process.ts';
import { button, field, heading, rows } from './support/steps.ts';

test('a command is the same in the menu, on the keyboard and in the palette', async ({ desk }) => {
  const { page, electron } = await desk.open(desk.file('notes.json', notes));
  await expect(rows(page)).toHaveCount(5);
  const dialog = page.getByRole('dialog', { name: 'Add an agent' });
  for (const way of [
    () => chooseInMenu(electron, 'addAgent'),
    () => page.keyboard.press('ControlOrMeta+n'),
    async () => {
      await page.keyboard.press('ControlOrMeta+k');
      await page.getByLabel('Search commands').fill('agent add');
      await page.keyboard.press('Enter');
    },
  ]) {
    await way();
    await button(dialog, 'Cancel').click();
    await expect(dialog).toBeHidden();
  }

  // The system draws the menu of a right click, so the test notes what it is asked to draw.
  const offered = await electron.evaluateHandle(({ Menu }) => {
    const roles = [];
    Menu.prototype.popup = function () {
      roles.push(...this.items.map(({ role }) => role));
    };
    return roles;
  });
  await field(page, 'Search operations').click({ button: 'right' });
  await expect.poll(() => offered.jsonValue()).toContain('paste');

  await desk.command('agents', 'add', 'newcomer');
  await page.keyboard.press('ControlOrMeta+k');
  await page.getByRole('option', { name: 'Go to newcomer' }).click();
  await expect(heading(page)).toHaveText('newcomer');
  expect((await page.consoleMessages()).map((message) => message.text())).toEqual([]);
});

test('a closed window keeps serving and keeps its import, and quitting asks first', async ({ desk }) => {
  const { page, electron } = await desk.open(desk.file('notes.json', notes));
  await button(page, 'Select all reads').click();
  await expect(page.getByText('MCP server running')).toBeVisible();
  await inWindow(electron, 'close');
  await expect.poll(() => inWindow(electron, 'isVisible')).toBe(false);
  expect((await fetch(`http://127.0.0.1:${desk.port}/mcp`, { method: 'POST' })).status).toBe(401);

  await desk.command('open');
  await expect.poll(() => inWindow(electron, 'isVisible')).toBe(true);
  await expect(page.getByText('2 selected')).toBeVisible();

  await chooseInMenu(electron, 'quit');
  const closed = electron.waitForEvent('close');
  const discard = button(page.getByRole('dialog'), 'Discard');
  await discard.evaluate((element) => void setTimeout(() => element.click(), 50));
  await closed;
});

test('the window and its panes come back as they were left', async ({ desk }) => {
  const first = await desk.open();
  await inWindow(first.electron, 'setSize', 1100, 700);
  const resizer = (page) => page.getByRole('separator', { name: 'Resize the sidebar' });
  for (let step = 0; step < 3; step++) await resizer(first.page).press('ArrowRight');
  await expect(resizer(first.page)).toHaveAttribute('aria-valuenow', '23');
  await expect.poll(() => first.page.evaluate(() => JSON.stringify(localStorage))).toContain('[23,');
  await first.electron.close();

  const { page, electron } = await desk.open();
  await expect(resizer(page)).toHaveAttribute('aria-valuenow', '23');
  expect(await inWindow(electron, 'getSize')).toEqual([1100, 700]);
});

test('a server that dies is started again, and the tray shows it, opens the window and quits', async ({ desk }) => {
  const { page, electron } = await desk.open();
  await expect(page.getByText('MCP server running')).toBeVisible();
  // The system draws the tray, so the test notes the menu that it is given.
  const tray = await electron.evaluateHandle(({ Tray }) => {
    const given = { items: [] };
    Tray.prototype.setContextMenu = (menu) => void (given.items = menu.items);
    return given;
  });
  const chooseInTray = (wanted) =>
    tray.evaluate(
      ({ items }, name) => void setTimeout(() => items.find(({ label }) => label === name).click()),
      wanted,
    );
  process.kill(await pidOf(electron, 'MCP server'), 'SIGKILL');
  const status = () => fetch(`http://127.0.0.1:${desk.port}/mcp`).then((response) => response.status, String);
  await expect.poll(status).toBe(401);
  const shown = () => tray.evaluate(({ items }) => items[0]?.label);
  await expect.poll(shown).toBe(`MCP server running at http://127.0.0.1:${desk.port}/mcp`);

  await inWindow(electron, 'close');
  await expect.poll(() => inWindow(electron, 'isVisible')).toBe(false);
  await chooseInTray('Open Toolrack');
  await expect.poll(() => inWindow(electron, 'isVisible')).toBe(true);
  await Promise.all([electron.waitForEvent('close'), chooseInTray('Quit Toolrack')]);
  expect(await status()).toContain('fetch failed');
});

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expectAccessible } from './support/axe.ts';
import { expect, test } from './support/fixtures.ts';
import { choose, openShop } from './support/shop.ts';
import { button, field } from './support/steps.ts';

test('a curated group is exported from the window, and never over an earlier export', async ({ desk }) => {
  const api = await desk.listen();
  const { page, electron } = await openShop(desk, api.url);
  await desk.command('tools', 'edit', 'list_orders', '--description', 'Orders that wait', '--yes');
  const out = join(desk.folder, 'tools');
  // Playwright cannot reach the system's own dialog.
  await electron.evaluate(({ dialog }, folder) => {
    dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [folder] });
  }, out);

  await choose(page, 'Actions on the group', 'Export as TypeScript');
  await field(page, 'Only tools that read').check();
  await field(page, 'Add a server').check();
  await button(page, 'Choose a folder…').click();
  await expect(page.getByRole('dialog')).toContainText(/Exported 2 tools[^]*_BASE_URL/);
  await expectAccessible(page, 'export');
  await button(page, 'Done').click();
  expect(readdirSync(out)).toEqual([
    '_shared',
    'get-order.ts',
    'list-orders.ts',
    'package.json',
    'server.mjs',
    'tsconfig.json',
  ]);
  expect(readFileSync(join(out, 'list-orders.ts'), 'utf8')).toContain('description: "Orders that wait"');

  await choose(page, 'Actions on the group', 'Export as TypeScript');
  await button(page, 'Choose a folder…').click();
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('already has get-order.ts');
  expect(readdirSync(out)).toHaveLength(6);
});

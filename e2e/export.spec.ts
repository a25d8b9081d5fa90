import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expectAccessible } from './support/axe.ts';
import { expect, test } from './support/fixtures.ts';
import { choose, confirm, openShop, pickFile, row, runCommand, willChooseFolder } from './support/shop.ts';
import { button, field } from './support/steps.ts';

test('a curated group is exported, never over an earlier export, and comes back from its manifest', async ({
  desk,
}) => {
  const api = await desk.listen();
  const { page, electron } = await openShop(desk, api.url);
  await desk.command('tools', 'edit', 'list_orders', '--description', 'Orders that wait', '--yes');
  const out = join(desk.folder, 'tools');
  await willChooseFolder(electron, out);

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
  await button(page, 'Cancel').click();

  await desk.command('agents', 'add', 'clerk', '--grant', 'shop');
  await choose(page, 'Actions on the group', 'Save as a manifest');
  await field(page, 'Add its agents').check();
  await button(page, 'Choose a folder…').click();
  await button(page, 'Done').click();
  await desk.command('agents', 'remove', 'clerk');
  await choose(page, 'Actions on the group', 'Delete the group');
  await confirm(page, 'shop', 'Delete');
  await expect(page.getByRole('dialog')).toBeHidden();

  await runCommand(page, 'Apply a manifest');
  await pickFile(page, 'Choose a file', desk.file('broken.yaml', 'toolrack: 1\ngroups: none\n'));
  await expect(page.getByRole('alert')).toContainText('broken.yaml, line 2');
  await pickFile(page, 'Choose a file', join(out, 'shop.toolrack.yaml'));
  await expect(page.getByRole('dialog')).toContainText(/The agent clerk is added.*4 create/s);
  await field(page, 'Publish now').check();
  await expectAccessible(page);
  await button(page, 'Save and publish').click();
  await expect(page.getByRole('figure', { name: 'token of clerk' })).toContainText('trk_');
  await button(page, 'Done').click();
  await expect(row(page, 'published')).toHaveCount(4);
  await expect(row(page, 'list_orders').getByLabel('edited')).toBeVisible();
});

// A library in use: bulk actions, a group made by hand, manifests, and the dialogs that ask before a change.
import { join } from 'node:path';
import { ROOT } from '../../build/processes.ts';
import { notes } from '../support/documents.ts';
import { choose, openTab, pickFile, publish, radio, row, runCommand, shop, willChooseFolder } from '../support/shop.ts';
import { button, connectTo, field, heading, selectAll, sidebar } from '../support/steps.ts';

const AGENT = 'an-agent-with-quite-a-long-name';
const MCP_SERVER = join(ROOT, 'node_modules/@modelcontextprotocol/server-everything/dist/index.js');

export default async function tour(desk, screen) {
  const api = await desk.listen();
  await publish(desk, desk.file('shop.json', shop()), api.url);
  await desk.command('connections', 'add', 'shop', 'staging', '--base-url', api.url, '--allow-private');
  await desk.command('variables', 'set', 'account_id', 'acct_20931');
  await desk.command('agents', 'add', AGENT, '--grant', 'shop');
  const { page, electron } = await desk.open(desk.file('notes.json', notes));
  const dialog = page.getByRole('dialog');
  const go = (name) => sidebar(page).getByRole('button', { name }).click();
  const leave = async (name, ready = dialog) => {
    await screen(name, ready);
    await button(dialog, 'Cancel').click();
  };

  await selectAll(page);
  await connectTo(page, api.url, 'hush-hush-1234');
  await button(page, 'Continue').click();
  await screen('access-known', page.getByText('It keeps its token'));
  await button(page, 'Continue').click();
  await screen('permissions-no-agent', row(page, 'add_note'));
  await button(page, 'Show the plan').click();
  await screen('plan-drafts', button(page, 'Save as drafts'));
  await button(page, 'Save as drafts').click();
  await screen('drafts', button(page, 'Publish 4 drafts'));

  await page.getByLabel('Select all that are shown').check();
  await choose(page, /^Actions on 4/, 'Delete');
  await leave('delete-tools');

  await go('shop');
  await row(page, 'get_order').click();
  await openTab(page, 'Versions');
  await screen('one-version', page.getByText('This is its only version'));
  await button(page, 'Close the detail').click();
  await page.getByLabel('Select all that are shown').check();
  await screen('selection', page.getByText('4 selected'));
  await page.keyboard.press('ControlOrMeta+g');
  await field(page, 'Name of the new group').fill('support');
  await page.keyboard.press('Enter');
  await go('support');
  await screen('made-group', row(page, 'shop/get_order'));
  await choose(page, 'Actions on the group', 'Rename the group');
  await field(page, 'Name').fill('shop');
  await button(page, 'Rename').click();
  await leave('rename-refused', dialog.getByRole('alert'));

  await go('shop');
  await openTab(page, 'Connections');
  await button(page, 'Make it the default').click();
  await leave('default-connection');
  await button(page, 'Remove the connection').click();
  await leave('remove-connection');
  await willChooseFolder(electron, desk.folder);
  await choose(page, 'Actions on the group', 'Save as a manifest');
  await field(page, 'Add its agents').check();
  await screen('save-manifest', dialog);
  await button(page, 'Choose a folder…').click();
  await screen('saved-manifest', button(page, 'Done'));
  await button(page, 'Done').click();
  await runCommand(page, 'Apply a manifest');
  await screen('manifest-empty', button(page, 'Choose a file'));
  await pickFile(page, 'Choose a file', join(desk.folder, 'notes.json'));
  await screen('manifest-refused', dialog.getByRole('alert'));
  await desk.command('agents', 'remove', AGENT);
  await pickFile(page, 'Choose a file', join(desk.folder, 'shop.toolrack.yaml'));
  await button(page, 'Save as drafts').click();
  await screen('manifest-applied', button(page, 'Done'));
  await button(page, 'Done').click();

  await go('Variables');
  await button(page, 'Change account_id').click();
  await leave('change-variable');
  await button(page, 'Remove account_id').click();
  await leave('remove-variable');

  await choose(page, 'Add a group or a tool', 'Add an MCP server');
  await field(page, 'Group').fill('everything');
  await radio(page, 'A command on this computer').check();
  await field(page, 'Program').fill(process.execPath);
  await field(page, 'Arguments').fill(MCP_SERVER);
  await button(page, 'Show the command').click();
  await button(page, 'Run it').click();
  await screen('server-plan', button(page, 'Save as drafts'));
  await button(page, 'Save as drafts').click();
  await heading(page).getByText('everything').waitFor();
  await openTab(page, 'Connections');
  await screen('server-group', field(page, 'Connection default'));
}

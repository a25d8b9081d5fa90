import { join } from 'node:path';
import { ROOT } from '../../build/processes.ts';
import {
  choose,
  openTab,
  pickFile,
  publish,
  radio,
  row,
  runCommand,
  shop,
  startApi,
  willChooseFolder,
} from '../support/shop.ts';
import { button, field, sidebar } from '../support/steps.ts';

const GITHUB = join(ROOT, 'node_modules/@octokit/openapi/generated/api.github.com.json');
const region = { name: 'region', in: 'query', required: true, schema: { type: 'string' } };

export default async function tour(desk, screen) {
  const api = await startApi(desk);
  await publish(desk, desk.file('shop.json', shop()), api.url);
  await publish(desk, GITHUB, api.url, ...'--group github --tag issues --auth bearer --secret-env GH_TOKEN'.split(' '));
  const { page, electron } = await desk.open();
  const dialog = page.getByRole('dialog');
  const go = (name) => sidebar(page).getByRole('button', { name }).click();
  const leave = async (name, ready = dialog) => {
    await screen(name, ready);
    await button(dialog, 'Cancel').click();
  };

  await go('Variables');
  await screen('variables-empty', page.getByText('No variables yet'));
  await button(page, 'Add a variable').click();
  await field(page, 'Name').fill('post_key');
  await radio(page, 'A secret').check();
  await field(page, 'Secret').fill('hush-hush-1234');
  await field(page, 'Origins').fill(api.url);
  await screen('variable', dialog);
  await button(page, 'Save').click();
  await desk.command('variables', 'set', 'account_id', 'acct_20931');
  await screen('variables', page.getByText('acct_20931'));

  await go('github');
  await screen('group', page.getByText(/published\s+· .* tokens/));
  await field(page, 'Search tools').fill('comment');
  await row(page, 'issues_create_comment').click();
  await openTab(page, 'Edit');
  await field(page, 'Description').fill('Comment on an issue or a pull request. Everybody who watches it is told.');
  await field(page, 'Name').focus();
  await screen('edit', button(page, 'Reset description'));
  await radio(page, 'Pin').first().check();
  await button(page, 'Reset all edits').scrollIntoViewIfNeeded();
  await screen('arguments', field(page, 'Pinned value of owner'));
  await button(page, 'Dismiss').click();
  await page.getByRole('button', { name: /^Actions on issues/ }).click();
  await screen('actions', page.getByRole('menu'));
  await page.getByRole('menuitem', { name: 'Add to a group' }).click();
  await leave('move');
  await button(page, 'Close the detail').click();
  await field(page, 'Search tools').clear();

  await openTab(page, 'Options');
  await screen('options', field(page, 'Argument shape'));
  await openTab(page, 'Connections');
  await button(page, 'Change the connection').click();
  await screen('connection', dialog);
  await button(page, 'Add another secret').click();
  await button(page, 'Add a header').click();
  await page.getByText('Timeout and TLS').click();
  await field(page, 'Client key').scrollIntoViewIfNeeded();
  await leave('connection-more');
  await button(page, 'Add a connection').click();
  await field(page, 'Name').fill('staging');
  await field(page, 'Base URL').fill('https://staging.example.com');
  await field(page, 'Auth').selectOption('oauth');
  await field(page, 'Client ID').fill('toolrack');
  await field(page, 'Authorization URL').fill('https://id.example.com/authorize');
  await field(page, 'Token URL').fill('https://id.example.com/token');
  await screen('oauth', dialog);
  await button(page, 'Save').click();
  await screen('connections', button(page, 'Sign in'));

  await go('shop');
  await button(page, 'Refresh').click();
  await screen('refresh-empty', page.getByText('Nothing has changed'));
  await button(page, 'Close').click();
  desk.file('shop.json', shop([region]));
  await button(page, 'Refresh').click();
  await screen('refresh', field(page, 'Both versions'));
  await button(page, 'Save as drafts').click();
  await row(page, 'list_orders').click();
  await openTab(page, 'Versions');
  await screen('versions', field(page, 'Both versions'));

  await willChooseFolder(electron, desk.folder);
  await choose(page, 'Actions on the group', 'Export as TypeScript');
  await screen('export', dialog);
  await button(page, 'Choose a folder…').click();
  await screen('exported', button(page, 'Done'));
  await button(page, 'Done').click();
  await choose(page, 'Actions on the group', 'Save as a manifest');
  await button(page, 'Choose a folder…').click();
  await button(page, 'Done').click();
  await choose(page, 'Actions on the group', 'Delete the group');
  await page.getByLabel(/to confirm/).fill('shop');
  await screen('delete', dialog);
  await button(page, 'Delete').click();
  await dialog.waitFor({ state: 'hidden' });
  await runCommand(page, 'Apply a manifest');
  await pickFile(page, 'Choose a file', join(desk.folder, 'shop.toolrack.yaml'));
  await leave('manifest', field(page, 'Planned tools'));

  await button(page, 'Add a group or a tool').click();
  await screen('adding', page.getByRole('menu'));
  await page.getByRole('menuitem', { name: 'Make a group' }).click();
  await screen('make-group', dialog);
  await field(page, 'Name').fill('support');
  await button(page, 'Make the group').click();
  await screen('group-empty', page.getByText('No tools yet'));

  await choose(page, 'Add a group or a tool', 'Add an MCP server');
  await screen('server-url', dialog);
  await radio(page, 'A command on this computer').check();
  await field(page, 'Program').fill('npx');
  await field(page, 'Arguments').fill('-y\n@example/mcp-server');
  await button(page, 'Add a variable').click();
  await field(page, 'Name of variable 1').fill('API_TOKEN');
  await button(page, 'Show the command').click();
  await leave('server-command', button(page, 'Run it'));

  await choose(page, 'Add a group or a tool', 'Write a tool');
  await screen('written-empty', dialog);
  await field(page, 'Name').fill('track_parcel');
  await field(dialog, 'Group').fill('post');
  await field(page, 'Description').fill('Where a parcel is now, and each stop on its way');
  await field(page, 'URL').fill('https://post.example.com/parcels/{id}');
  await field(page, 'Description of argument 1').fill('The tracking number');
  await button(page, 'Add an argument').click();
  await field(page, 'Name of argument 2').fill('language');
  await button(page, 'Show the plan').click();
  await screen('written', button(page, 'Save the draft'));
  await radio(page, 'JSON Schema').check();
  await screen('written-schema', field(page, 'Input schema'));
}

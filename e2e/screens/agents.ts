import { album, answer, openTab, pickFile, PICTURE, publish, radio, row, shop, startApi } from '../support/shop.ts';
import { button, field, sidebar } from '../support/steps.ts';

export default async function tour(desk, screen) {
  desk.env.HOME = desk.env.USERPROFILE = desk.folder;
  const api = await startApi(desk);
  const { page } = await desk.open();
  const dialog = page.getByRole('dialog');
  const go = (name) => sidebar(page).getByRole('button', { name }).click();
  const send = async () => {
    await page.getByLabel('I know that this changes real data').check();
    await button(page, 'Send').click();
  };

  await go('Activity');
  await screen('activity-empty', page.getByText('No calls yet'));
  await button(page, 'Server settings').click();
  await screen('server-settings', dialog);
  await button(page, 'Cancel').click();
  await button(sidebar(page), 'Add an agent').click();
  await field(page, 'Name').fill('claude-code');
  await screen('add-empty', dialog);
  await button(page, 'Add the agent').click();
  await screen('agent-empty', page.getByText('This agent sees no tools'));

  await publish(desk, desk.file('shop.json', shop()), api.url);
  await publish(desk, desk.file('album.json', album()), api.url);
  await desk.command('connections', 'add', 'shop', 'staging', '--base-url', api.url, '--allow-private');
  await button(page, 'Change grants').click();
  await field(page, 'Changes in shop').check();
  await field(page, 'Grant a single tool').fill('add');
  await screen('grants', page.getByRole('button', { name: 'album/add_photo' }));
  await button(page, 'Save').click();
  await radio(page, 'Over HTTP').check();
  await screen('agent', row(page, 'shop_get_order'));
  await button(page, 'Set up Claude Code').click();
  await screen('client', field(page, 'Changes'));
  await button(page, 'Cancel').click();
  await row(page, 'shop_delete_order').click();
  await screen('tool', page.getByRole('heading', { name: 'Inputs' }));
  await button(page, 'Close the detail').click();
  await openTab(page, 'Risk');
  await screen('risk', page.getByRole('region', { name: 'Risk' }));
  await openTab(page, 'Settings');
  await screen('settings', field(page, 'Mode'));

  await openTab(page, 'Connect and test');
  await radio(page, 'Over HTTP').check();
  await screen('connect', field(page, 'Token'));
  await button(page, 'Connect').click();
  await button(page, 'Send').click();
  await screen('tested', answer(page));
  await field(page, 'Tool').selectOption('shop_delete_order');
  await field(page, 'id').fill('1042');
  await send();
  await screen('approval', page.getByRole('alertdialog'));
  await button(page, 'Deny').click();
  await answer(page).waitFor();
  await go('Activity');
  await button(page, 'shop_list_orders').click();
  await screen('activity', page.getByText(/^Over HTTP,/));

  await go('shop');
  await row(page, 'add_order').click();
  await openTab(page, 'Try it');
  await screen('try-empty', field(page, 'item'));
  await field(page, 'item').fill('7');
  await radio(page, 'JSON').check();
  await send();
  await screen('try', answer(page));
  await go('album');
  await row(page, 'add_photo').click();
  await openTab(page, 'Try it');
  await pickFile(page, 'Choose a file for photo', PICTURE);
  await send();
  await screen('try-file', answer(page).getByRole('img'));
}

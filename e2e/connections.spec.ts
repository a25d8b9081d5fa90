import { once } from 'node:events';
import { createServer } from 'node:https';
import { generate } from 'selfsigned';
import { expectAccessible } from './support/axe.ts';
import { expect, test } from './support/fixtures.ts';
import { confirm, openShop, openTab, pickFile } from './support/shop.ts';
import { button, field, httpConfiguration, sidebar } from './support/steps.ts';

/** An API with a certificate of its own making. It never answers for the order 0. */
async function startSecureApi(desk) {
  const extensions = [{ name: 'subjectAltName', altNames: [{ type: 7, ip: '127.0.0.1' }] }];
  const { private: key, cert } = await generate(undefined, { keyType: 'ec', algorithm: 'sha256', extensions });
  const requests = [];
  const server = createServer({ key, cert }, ({ url, headers }, response) => {
    requests.push({ url, headers });
    if (!url.startsWith('/orders/0')) response.end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  desk.undo.push(() => new Promise((resolve) => server.close(resolve).closeAllConnections()));
  return { url: `https://127.0.0.1:${server.address().port}`, requests, authority: desk.file('ca.pem', cert) };
}

test('a connection has several secrets, TLS and a timeout, and a grant or the default leads to it', async ({
  desk,
}) => {
  const [production, staging] = [await desk.listen(), await startSecureApi(desk)];
  const { page } = await openShop(desk, production.url);
  const card = (name) => field(page, `Connection ${name}`);
  const showConnections = () =>
    button(sidebar(page), 'shop 4')
      .click()
      .then(() => openTab(page, 'Connections'));
  const save = async () => {
    await button(page, 'Save').click();
    await expect(page.getByRole('dialog')).toBeHidden();
  };

  await showConnections();
  await button(page, 'Add a connection').click();
  await field(page, 'Name').fill('staging');
  await field(page, 'Base URL').fill(staging.url);
  await field(page, 'Allow private addresses').check();
  await field(page, 'Auth').selectOption('header');
  await field(page, 'Header name').fill('X-Key');
  await field(page, 'Text before the key').fill('key ');
  await field(page, 'Secret').fill('hush-first');
  await button(page, 'Add another secret').click();
  const second = field(page, 'Secret 2');
  await field(second, 'Auth').selectOption('query');
  await field(second, 'Query parameter name').fill('tenant');
  await button(page, 'Add a header').click();
  await field(page, 'Name of header 1').fill('X-Api-Token');
  await field(page, 'Value of header 1').fill('hush-header');
  await page.getByText('Timeout and TLS').click();
  await pickFile(page, 'Choose the certificate authority', staging.authority);
  await field(page, 'Timeout in seconds').fill('100');
  await button(page, 'Save').click();
  await expect(field(second, 'Secret')).toHaveAccessibleDescription('The secret is empty.');
  await field(second, 'Secret').fill('hush-second');
  await button(page, 'Save').click();
  await expect(field(page, 'Timeout in seconds')).toHaveAccessibleDescription(/at most 55/);
  await expectAccessible(page);
  await field(page, 'Timeout in seconds').fill('30');
  await save();
  await expect(card('staging')).toContainText('a key in the header X-Key, after “key ”; a key in the query');

  await button(card('staging'), 'Change the connection').click();
  await field(second, 'Secret').fill('hush-third');
  await save();
  await button(sidebar(page), 'Add an agent').click();
  await field(page, 'Name').fill('tester');
  await field(page, 'Reads in shop').check();
  await field(page, 'Connection for shop').selectOption('staging');
  await button(page, 'Add the agent').click();
  const client = await desk.clientFrom(await httpConfiguration(page));
  const getOrder = (id) => client.callTool({ name: 'shop_get_order', arguments: { id } });
  await getOrder(1);
  const headers = { 'x-key': 'key hush-first', 'x-api-token': 'hush-header' };
  expect(staging.requests).toMatchObject([{ url: '/orders/1?tenant=hush-third', headers }]);
  expect(desk.filesHolding('hush-')).toEqual([]);

  await showConnections();
  await button(card('staging'), 'Remove the connection').click();
  await confirm(page, 'staging', 'Remove');
  await expect(page.getByRole('alert')).toContainText('tester has a grant on the connection');
  await expectAccessible(page);
  await button(page, 'Cancel').click();
  await button(sidebar(page), 'tester').click();
  await button(page, 'Change grants').click();
  await field(page, 'Connection for shop').selectOption('');
  await save();
  await getOrder(2);
  expect(production.requests).toMatchObject([{ url: '/orders/2' }]);

  await showConnections();
  await button(card('staging'), 'Change the connection').click();
  await field(page, 'Timeout in seconds').fill('0.3');
  await save();
  await button(card('staging'), 'Make it the default').click();
  await button(page.getByRole('dialog'), 'Make it the default').click();
  await button(card('default'), 'Remove the connection').click();
  await confirm(page, 'default', 'Remove');
  await expect(card('default')).toBeHidden();
  expect((await getOrder(0)).content[0].text).toContain('0.3 s');
  expect(production.requests).toHaveLength(1);
});

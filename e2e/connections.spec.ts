import { once } from 'node:events';
import { createServer } from 'node:https';
import { generate } from 'selfsigned';
import { expectAccessible } from './support/axe.ts';
import { documentWith } from './support/documents.ts';
import { expect, test } from './support/fixtures.ts';
import { answer, confirm, openShop, openTab, pickFile, row } from './support/shop.ts';
import { button, field, connectTo, httpConfiguration, saveAndPublish, selectAll, sidebar } from './support/steps.ts';

function identity(value) {
  const extensions = [{ name: 'subjectAltName', altNames: [{ type: 7, ip: '127.0.0.1' }] }];
  return generate([{ name: 'commonName', value }], { keyType: 'ec', algorithm: 'sha256', extensions });
}

/** An API with a certificate of its own making. It never answers for the order 0. */
async function startSecureApi(desk, options = {}) {
  const { private: key, cert } = await identity('server');
  const requests = [];
  const server = createServer({ key, cert, ...options }, ({ url, headers, socket }, response) => {
    requests.push({ url, headers, client: socket.getPeerCertificate().subject?.CN });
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

test('an import takes a client certificate, and a secret for each scheme of its document', async ({ desk }) => {
  const client = await identity('clerk');
  const api = await startSecureApi(desk, { ca: client.cert, requestCert: true });
  const paths = {
    '/books': { get: { operationId: 'listBooks', security: [{ reader: [] }] } },
    '/loans': { get: { operationId: 'listLoans', security: [{ staff: [] }] } },
  };
  const securitySchemes = {
    reader: { type: 'apiKey', in: 'header', name: 'X-Reader' },
    staff: { type: 'http', scheme: 'bearer' },
  };
  const { page } = await desk.open(
    desk.file('books.json', { ...documentWith(paths), components: { securitySchemes } }),
  );
  await selectAll(page);
  await connectTo(page, api.url, 'hush-reader');
  await button(page, 'Add another secret').click();
  await expect(field(page, 'Auth').first()).toHaveValue('scheme reader');
  await field(field(page, 'Secret 2'), 'Secret').fill('hush-staff');
  await page.getByText('Timeout and TLS').click();
  await pickFile(page, 'Choose the certificate authority', api.authority);
  await pickFile(page, 'Choose the client certificate', desk.file('client.pem', client.cert));
  await pickFile(page, 'Choose the client key', desk.file('client.key', client.private));
  await saveAndPublish(page);

  for (const name of ['list_books', 'list_loans']) {
    await row(page, name).click();
    await openTab(page, 'Try it');
    await expect(page.getByRole('region', { name: 'Request' })).toContainText(name.replace('list_', '/'));
    await button(page, 'Send').click();
    await expect(answer(page)).toBeVisible();
  }
  const sent = api.requests.map(({ url, client, headers }) => [
    url,
    client,
    headers['x-reader'],
    headers.authorization,
  ]);
  expect(sent).toEqual([
    ['/books', 'clerk', 'hush-reader', undefined],
    ['/loans', 'clerk', undefined, 'Bearer hush-staff'],
  ]);
  expect(desk.filesHolding('hush-')).toEqual([]);
});

import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { documentOf, json, read, record } from '../../test/support/documents.ts';
import { toolsIn } from '../../test/support/toolsets.ts';
import { servedFrom } from '../mcp/document-tools.ts';
import { ToolIndex } from './tool-index.ts';

async function served(summaries, title = 'Notes') {
  const operations = Object.entries(summaries).map(([route, summary]) => [
    route,
    typeof summary === 'string' ? { summary } : summary,
  ]);
  const document = await read(documentOf(Object.fromEntries(operations), { info: { title, version: '1' } }));
  return servedFrom(document, toolsIn(document));
}
const routesOf = (found) => found.map(({ tool: { request } }) => `${request.method} ${request.path}`);

let index;
beforeAll(async () => {
  const tools = await served({
    'GET /me': 'Get the authenticated user',
    'GET /users/{id}': 'Get a user',
    'GET /orders/{id}/comments': 'List order comments',
    'PATCH /orders/{id}/comments/{comment}': 'Update an order comment',
    'POST /orders/{id}/comments': 'Create an order comment',
    'GET /orders/{id}': 'Get an order',
    'GET /orders': 'List orders',
    'POST /orders': 'Create an order',
    'PATCH /orders/{id}': { summary: 'Update an order', requestBody: json(record({ state: { enum: ['closed'] } })) },
    'DELETE /orders/{id}': 'Delete an order',
    'PUT /orders/{id}/pin': 'Pin an order',
    'DELETE /orders/{id}/pin': 'Remove the pin of an order',
    'GET /organizations': 'List organizations',
    'GET /gift_cards': 'List gift cards',
    'POST /gift_cards': 'Create a gift card',
    'POST /invoices.list': { operationId: 'invoicesList' },
    'POST /invoices.create': { operationId: 'invoicesCreate' },
    'GET /v1/stock': { summary: 'List warehouses', deprecated: true },
    'GET /v2/stock': 'List warehouses',
    'GET /zaiko': '在庫の一覧を取得する',
    'GET /sklad': 'Список товаров',
  });
  index = await ToolIndex.of(tools);
});

test.each([
  ['orders', 'GET /orders'],
  ['details of an order', 'GET /orders/{id}'],
  ['How do I place a new order?', 'POST /orders'],
  ['create an order "Gift cards for the warehouse"', 'POST /orders'],
  ['get rid of an order', 'DELETE /orders/{id}'],
  ['order delete', 'DELETE /orders/{id}'],
  ['a tool for deleting an order', 'DELETE /orders/{id}'],
  ['this order should be removed', 'DELETE /orders/{id}'],
  ['I need a new gift card', 'POST /gift_cards'],
  ['close an order', 'PATCH /orders/{id}'],
  ['comment on an order', 'POST /orders/{id}/comments'],
  ['remarks on an order', 'GET /orders/{id}/comments'],
  ['unpin an order', 'DELETE /orders/{id}/pin'],
  ['who am I', 'GET /me'],
  ['organisations', 'GET /organizations'],
  ['giftcards', 'GET /gift_cards'],
  ['new GC', 'POST /gift_cards'],
  ['show invoices', 'POST /invoices.list'],
  ['add an invoce', 'POST /invoices.create'],
  ['warehouses', 'GET /v2/stock'],
  ['在庫一覧', 'GET /zaiko'],
  ['список', 'GET /sklad'],
  ['invoicesCreate', 'POST /invoices.create'],
  ['PATCH /orders/{id}', 'PATCH /orders/{id}'],
])('"%s" finds %s', (query, route) => expect(routesOf(index.search(query, 1))).toEqual([route]));

test('words that no tool has find nothing', () => expect(index.search('zebra xylophone', 5)).toEqual([]));

test("an API's name tells its tools from another's", async () => {
  const apis = await Promise.all(['Kitchen', 'Garden'].map((title) => served({ 'GET /tasks': 'List tasks' }, title)));
  expect((await ToolIndex.of(apis.flat())).search('garden tasks', 1)[0].api).toBe('Garden');
});

test('a name and a description that a person gave are searched too', async () => {
  const [first, second] = await served({
    'GET /a': { operationId: 'a', summary: 'Rows', description: 'No ferns.' },
    'GET /b': { operationId: 'b', summary: 'Rows' },
  });
  const edited = {
    ...second,
    tool: { ...second.tool, name: 'greenhouse', description: 'The ferns.' },
    authored: { description: true },
  };
  const found = await ToolIndex.of([first, edited]);
  for (const query of ['ferns', 'the greenhouse']) expect(routesOf(found.search(query, 1))).toEqual(['GET /b']);
});

test('any text gives the same tools each time, within the limit', () => {
  const word = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.constantFrom('orders', 'un', 'of', 'a', 'constructor', '__proto__'),
  );
  const property = fc.property(fc.array(word), fc.integer({ min: 1, max: 3000 }), (words, times) => {
    const query = words.join(' ').repeat(times);
    expect(index.search(query, 3)).toEqual(index.search(query, 5).slice(0, 3));
  });
  fc.assert(property, { seed: 6, numRuns: 200 });
});

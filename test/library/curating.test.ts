import { expect, test } from 'vitest';
import { toolNames } from '../support/command.ts';
import { documentOf, json, notes, parameter, record, text, whole } from '../support/documents.ts';
import { actionsOf, listed, newDesk, notesWith, rowOf, SECRET } from '../support/library.ts';
import { startUpstream } from '../support/upstream.ts';

test('edits reach agents at once, outlast a new document, and can be reset', async () => {
  const desk = await newDesk();
  await desk.import(notes(), '--publish');
  await desk.ok('agents add bot --grant notes/add_note');
  const client = await desk.stdio(['stdio', '--agent', 'bot']);
  await desk.ok(
    'tools edit add_note --name find --risk reads --safe-to-repeat --no-reaches-outside --description Finds.',
    ['--describe', 'title=What to find'],
  );
  expect(await listed(client)).toMatchObject([
    {
      name: 'notes_find',
      description: 'Finds.',
      inputSchema: { properties: { title: { description: 'What to find' } } },
      annotations: { readOnlyHint: true, idempotentHint: true, openWorldHint: false },
    },
  ]);
  expect(actionsOf(await desk.import()).find).toBe('unchanged');

  const newId = notesWith((paths) => (paths['/notes'].post.operationId = 'createNote'), '2');
  expect(rowOf(await desk.import(newId, '--publish'), 'find')).toMatchObject({ action: 'create', risk: 'reads' });
  const newMethod = notesWith((paths) => {
    paths['/memos'] = { put: { ...paths['/notes'].post, operationId: 'createNote' } };
    delete paths['/notes'].post;
  }, '3');
  expect(rowOf(await desk.import(newMethod, '--publish'), 'find').note).toContain('come from the new method');
  expect(await toolNames(client)).toEqual([]);
  expect((await desk.ok('tools show find')).tools).toMatchObject([
    { description: 'Finds.', risk: 'changes', reachesOutside: true, original: { name: 'add_note' } },
  ]);

  expect((await desk.ok('tools reset find --description')).edits).toEqual({
    arguments: { 'body.title': { description: 'What to find' } },
  });
  expect(await desk.ok('tools reset find')).toEqual({ group: 'notes', name: 'add_note', edits: {} });
  expect(await desk.fails(1, 'tools edit add_note --name get_me')).toContain('already has a tool');
  await desk.fails(2, 'tools edit add_note --name Bad-Name');
});

const orders = (place = 'query') =>
  documentOf({
    'POST /shops/{shop}/orders': {
      operationId: 'order',
      parameters: [
        parameter('path', 'shop'),
        ...(place ? [parameter(place, 'limit', whole)] : []),
        parameter('query', 'debug'),
        parameter('query', 'filter', { type: 'object', additionalProperties: true }),
      ],
      requestBody: json(record({ item: text, owner: { ...whole, format: 'int64' } }, 'item', 'owner')),
    },
  });

test.each(['flat', 'grouped'])('an agent can neither see nor override a pin, in the %s shape', async (shape) => {
  const desk = await newDesk();
  await desk.import(orders(), '--publish --args', shape);
  await desk.ok('tools edit order --pin shop=main --pin limit=5 --pin owner=9007199254740993 --hide debug');
  await desk.ok('agents add bot --grant notes --allow-writes');
  const client = await desk.stdio(['stdio', '--agent', 'bot']);
  expect(JSON.stringify((await listed(client))[0].inputSchema)).not.toMatch(/shop|limit|owner|debug/);

  const call = (query, body) =>
    client.callTool({ name: 'notes_order', arguments: shape === 'flat' ? { ...query, ...body } : { query, body } });
  for (const [query, body] of [[{ limit: 9 }], [{ debug: 'x' }], [{}, { owner: 1 }]]) {
    expect((await call(query, { item: 'a', ...body })).content[0].text).toContain('is not an argument');
  }
  await call({ filter: { limit: 99, debug: 'x', size: 2 } }, { item: 'a' });
  expect(desk.upstream.requests).toMatchObject([
    { url: '/shops/main/orders?size=2&limit=5', body: '{"item":"a","owner":9007199254740993}' },
  ]);
});

test('a pin must fit, follows its argument, and stops publishing once that is gone', async () => {
  const desk = await newDesk();
  await desk.import(orders());
  expect(await desk.fails(1, 'tools edit order --pin limit=many')).toContain('must be of type integer');
  expect(await desk.fails(1, 'tools edit order --hide item')).toContain('is required');
  expect(await desk.fails(1, 'tools edit order --hide colour')).toContain('There are: shop, limit');
  await desk.ok('tools edit order --pin limit=5');
  await desk.import(orders('header'));
  expect((await desk.call('notes/order', { shop: 's', item: 'a', owner: 1 })).headers.limit).toBe('5');

  expect(rowOf(await desk.import(orders(null)), 'order').note).toMatch(/^the pinned argument header.limit no longer/);
  await desk.fails(1, 'tools publish order');
  await desk.ok('tools reset order --argument limit');
  await desk.ok('tools publish order');
});

test('a pin that is made while a draft waits holds for that draft too', async () => {
  const desk = await newDesk();
  await desk.import(orders(), '--publish');
  await desk.import(orders('header'), '--version 2');
  const sent = async () => (await desk.call('notes/order', { shop: 's', item: 'a', owner: 1 }, '--version 2')).headers;
  await desk.ok('tools edit order --pin limit=5');
  expect((await sent()).limit).toBe('5');
  await desk.ok('tools reset order --argument limit');
  expect((await sent()).limit).toBeUndefined();

  await desk.import(orders(null), '--version 2');
  await desk.ok('tools edit order --pin limit=5');
  expect(await desk.fails(1, 'tools publish order')).toContain('query.limit no longer exists');
});

test('a hand-made group holds tools of several APIs, each on its own connection and seen once', async () => {
  const desk = await newDesk();
  const sky = await startUpstream();
  await desk.import(notes(), '--publish --secret-env API_TOKEN');
  const stars = documentOf({ 'GET /stars': {} }, { info: { title: 'Sky', version: '1' } });
  await desk.ok('import', desk.file('sky.json', stars), '--yes --publish --allow-private --base-url', sky.url);
  await desk.ok('groups add desk notes/list_notes');
  await desk.ok('groups include desk get_stars get_me');
  await desk.ok('agents add bot --grant desk --grant sky');
  const client = await desk.stdio(['stdio', '--agent', 'bot']);
  expect(await toolNames(client)).toEqual(['notes_list_notes', 'notes_get_me', 'sky_get_stars']);
  for (const name of ['notes_get_me', 'sky_get_stars']) await client.callTool({ name, arguments: {} });
  expect(desk.upstream.requests.map(({ headers }) => headers.authorization)).toEqual([`Bearer ${SECRET}`]);
  expect(sky.requests.map(({ headers }) => headers.authorization)).toEqual([undefined]);

  expect(await desk.fails(1, 'tools deprecate sky/get_stars --group notes')).toContain('is not in the group notes');
  await desk.ok('groups exclude desk get_me');
  await desk.ok('groups rename notes memo');
  await desk.ok('groups rename desk bench');
  await desk.ok('tools edit list_notes --name all');
  expect(await toolNames(client)).toEqual(['memo_all', 'sky_get_stars']);
  expect(await desk.fails(1, 'groups rename sky memo')).toContain('already a group');

  await desk.fails(1, 'groups delete sky');
  await desk.ok('groups delete sky --yes');
  expect(await toolNames(client)).toEqual(['memo_all']);
  await desk.ok('groups delete bench --yes');
  expect((await desk.ok('groups')).groups).toMatchObject([{ name: 'memo', tools: 4, published: 4 }]);
  expect((await desk.ok('agents list')).agents[0].grants).toEqual([]);
});

test('a hand-written tool places its arguments by its URL, its headers and its method', async () => {
  const desk = await newDesk();
  const schema = JSON.stringify(record({ id: whole, q: text, tenant: text, note: text }));
  const add = (name, method, url, ...more) =>
    desk.ok(
      'tools add',
      [`shop/${name}`, '--method', method, '--url', url, '--input-schema', schema],
      '--yes',
      ...more,
    );
  await add('find', 'get', `${desk.upstream.url}/items/{{id}}?v=2&search={{ q }}`, '--allow-private');
  await add(
    'change',
    'PUT',
    `${desk.upstream.url}/items/{id}`,
    ['--tool-header', 'X-Org: org {{tenant}}'],
    '--place q=query',
  );
  await add('drop', 'DELETE', `${desk.upstream.url}/{{kind}}`);

  expect((await desk.call('shop/find', { id: 1, q: 'a&b', note: 'n' })).url).toBe('/items/1?v=2&search=a%26b&note=n');
  expect((await desk.call('shop/find', { id: 1 })).url).toBe('/items/1?v=2');
  expect(await desk.call('shop/change', { id: '7', q: 'x', tenant: 't', note: 'n' })).toMatchObject({
    method: 'PUT',
    url: '/items/7?q=x',
    headers: { 'x-org': 'org t', 'content-type': 'application/json' },
    body: '{"note":"n"}',
  });
  expect(await desk.call('shop/drop', { kind: 'a/b', id: 2 })).toMatchObject({ url: '/a%2Fb?id=2', body: '' });
  expect(await desk.fails(1, 'call shop/drop --yes --args {"kind":".."}')).toContain('would change the route');
  expect((await desk.ok('tools list')).tools.map(({ risk }) => risk)).toEqual(['reads', 'changes', 'deletes']);
  expect(await desk.fails(2, 'tools add shop/far --url http://{{host}}/x --yes')).toContain('cannot be in the host');
});

test('a hand-written tool beside imported ones signs in as they do, and only at their origin', async () => {
  const desk = await newDesk();
  const other = await startUpstream();
  await desk.import(notes(), '--secret-env API_TOKEN');
  await desk.ok('tools add notes/ping --url /ping --yes --publish');
  expect((await desk.call('notes/ping')).headers.authorization).toBe(`Bearer ${SECRET}`);
  expect(actionsOf(await desk.import())).not.toHaveProperty('ping');
  expect(await desk.fails(1, 'tools add notes/far --yes --publish --url', `${other.url}/x`)).toContain(
    'Write the URL as a path',
  );
  expect(await desk.fails(2, 'tools add notes/key --url /x --tool-header', [`X-Api-Key: ${SECRET}`])).not.toContain(
    SECRET,
  );
});

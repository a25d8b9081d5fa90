// What reaches the upstream, for each kind of parameter and body.
import { describe, expect, test } from 'vitest';
import { toolFor } from './support/calls.ts';
import { content, json, listOf, parameter, record, text, whole } from './support/documents.ts';
import { IS_EXPORTED } from './support/exported.ts';

const SWAGGER = { root: { swagger: '2.0' } };
const V32 = { root: { openapi: '3.2.0' } };
const FORM = 'application/x-www-form-urlencoded';
const file = { type: 'string', format: 'binary' };
const bytes = { filename: 'a.png', base64: 'AP8K', contentType: 'image/png' };
const partsOf = async ({ bytes, headers }) => {
  const form = await new Response(bytes, { headers: { 'content-type': headers['content-type'] } }).formData();
  return [...form].map(
    ([name, part]) => `${name}=${typeof part === 'string' ? part : `${part.name} ${part.type} ${part.size}`}`,
  );
};

test.each(['GET', 'PUT', 'POST', 'DELETE', 'OPTIONS', 'HEAD', 'PATCH', 'QUERY'])('the method %s', async (method) => {
  expect(await (await toolFor(`${method} /a`, {}, V32)).send()).toMatchObject({ method, url: '/a', body: '' });
});

test('the method TRACE, which an export refuses', async () => {
  const tool = toolFor('TRACE /a');
  if (IS_EXPORTED) await expect(tool).rejects.toThrow('fetch cannot send the method TRACE');
  else expect(await (await tool).send()).toMatchObject({ method: 'TRACE', url: '/a' });
});

test('an additional operation keeps its method', async () => {
  const tool = await toolFor(
    'GET /a',
    {},
    { root: { openapi: '3.2.0', paths: { '/a': { additionalOperations: { COPY: {} } } } } },
  );
  expect((await tool.send()).method).toBe('COPY');
  expect(tool.listed.annotations).toMatchObject({ readOnlyHint: false, destructiveHint: true });
});

describe('the URL', () => {
  const id = (more) => [parameter('path', 'id', text, more)];
  test.each([
    ['keeps a value in one segment', '/a/{id}', id(), { id: 'x/y?z#% ü' }, '/a/x%2Fy%3Fz%23%25%20%C3%BC'],
    ['keeps dots inside their segment', '/a/{id}', id(), { id: '../b' }, '/a/..%2Fb'],
    [
      'has a value whose schema is read-only',
      '/a/{id}',
      [parameter('path', 'id', { ...text, readOnly: true })],
      { id: 'x' },
      '/a/x',
    ],
    ['does not read a value as a placeholder', '/{id}/{b}', id(), { id: '{b}', b: '$&' }, '/%7Bb%7D/%24%26'],
    ['lets a greedy value span segments', '/a/{id+}', id(), { id: 'x/y z?' }, '/a/x/y%20z%3F'],
    ['lets a value marked so span segments', '/a/{id}', id({ 'x-multi-segment': true }), { id: 'x/y' }, '/a/x/y'],
    ['encodes what the document left bare', '/my notes/é/a%20b/', [], {}, '/my%20notes/%C3%A9/a%20b/'],
    ['leaves out a fragment', '/a#variant', [], {}, '/a'],
    ['keeps a query in the path', '/a?op=list&n={n}', [parameter('query', 'n', whole)], { n: 2 }, '/a?op=list&n=2'],
    ['reads {id?} as a placeholder', '/a/{id?}', id(), { id: '7' }, '/a/7'],
    ["drops a framework's pattern", '/a/{id:\\d{1,4}}', id(), { id: '7/8' }, '/a/7%2F8'],
    ['lets a resource name span segments', '/{id=shelves/*}:peek', id(), { id: 'shelves/7' }, '/shelves/7:peek'],
    ['reads :id as a placeholder', '/a/:id', id(), { id: '7' }, '/a/7'],
    [
      'has JSON for a content parameter',
      '/a',
      [{ name: 'f', in: 'query', content: { 'application/json': { schema: listOf(whole) } } }],
      { f: [1, 2] },
      '/a?f=%5B1%2C2%5D',
    ],
    [
      'does not let a reserved value add a pair',
      '/a',
      [parameter('query', 'p', text, { allowReserved: true })],
      { p: 'a/b&c#d+' },
      '/a?p=a/b%26c%23d%2B',
    ],
    [
      'has falsy values and no defaults',
      '/a',
      [parameter('query', 'n', whole), parameter('query', 's'), parameter('query', 'd', { ...whole, default: 1 })],
      { n: 0, s: '' },
      '/a?n=0&s=',
    ],
    [
      'has the wire name of an alias',
      '/a',
      [parameter('query', 'page[size]', whole), parameter('query', 'at>')],
      { page_size: 5, at_gt: 'x' },
      '/a?page%5Bsize%5D=5&at%3E=x',
    ],
    [
      'has an exact 64-bit integer',
      '/a/{id}',
      [parameter('path', 'id', { ...whole, format: 'int64' })],
      { id: '9223372036854775807' },
      '/a/9223372036854775807',
    ],
  ])('%s', async (_, path, parameters, args, url) => {
    expect((await (await toolFor(`GET ${path}`, { parameters })).send(args)).url).toBe(url);
  });

  test.each([
    ['/a/{id}', { id: '' }],
    ['/a/{id}', { id: '.' }],
    ['/a/{id+}', { id: '../admin' }],
    ['/a/{id+}', { id: 'x/%2e%2e/admin' }],
    ['/a/{id}{b}', { id: '.', b: '.' }],
  ])('%s refuses %j, which would change the route', async (path, args) => {
    expect(await (await toolFor(`GET ${path}`)).refusal(args)).toMatch(/"id".*route/);
  });

  test('may have one parameter for its whole query', async () => {
    const parameters = [
      { name: 'filter', in: 'querystring', content: { [FORM]: { schema: record({ a: text, b: listOf(whole) }) } } },
    ];
    expect((await (await toolFor('GET /a', { parameters }, V32)).send({ filter: { a: 'x y', b: [1, 2] } })).url).toBe(
      '/a?a=x%20y&b=1&b=2',
    );
  });

  test("has the base URL in place of the document's base path", async () => {
    const connection = ({ url }) => ({ baseUrl: `${url}/staging/` });
    const tool = await toolFor('GET /a', { servers: [{ url: 'http://localhost:1/own' }] }, { connection });
    expect((await tool.send()).url).toBe('/staging/a');
  });
});

describe('headers and cookies', () => {
  test('values are written plainly, other scripts as UTF-8', async () => {
    const parameters = [
      parameter('header', 'X-Tags', listOf(text)),
      parameter('header', 'X-Size', record({ w: whole }), { explode: true }),
    ];
    const { headers } = await (
      await toolFor('GET /a', { parameters })
    ).send({ 'X-Tags': ['a b', '東'], 'X-Size': { w: 1 } });
    expect(Buffer.from(headers['x-tags'], 'latin1').toString()).toBe('a b,東');
    expect(headers['x-size']).toBe('w=1');
  });

  test('an empty list sends no header', async () => {
    const tool = await toolFor('GET /a', { parameters: [parameter('header', 'X-Tags', listOf(text))] });
    expect((await tool.send({ 'X-Tags': [] })).headers).not.toHaveProperty('x-tags');
  });

  test('a cookie cannot add another', async () => {
    const parameters = [parameter('cookie', 'a'), parameter('cookie', 'b', text, { style: 'cookie' })];
    const tool = await toolFor('GET /a', { parameters }, V32);
    expect((await tool.send({ a: '1; c=2', b: 'x%y' })).headers.cookie).toBe('a=1%3B%20c%3D2; b=x%y');
    expect(await tool.refusal({ b: '1; c=2' })).toContain('"b"');
  });

  test('a line break is refused, and the transfer is no argument', async () => {
    const tool = await toolFor('GET /a', {
      parameters: ['X-A', 'Host', 'Content-Length', 'Accept'].map((name) => parameter('header', name)),
    });
    expect(Object.keys(tool.schema.properties)).toEqual(['X-A']);
    expect(await tool.refusal({ 'X-A': 'a\nb' })).toContain('"X-A"');
  });

  test('Accept asks for JSON where it is offered, else for what is', async () => {
    const offering = (...types) => ({
      responses: { 200: { content: Object.fromEntries(types.map((type) => [type, {}])) } },
    });
    expect(
      (await (await toolFor('GET /a', offering('text/xml', 'application/vnd.a+json'))).send()).headers.accept,
    ).toBe('application/vnd.a+json');
    expect((await (await toolFor('GET /a', offering('text/csv', 'image/png'))).send()).headers.accept).toBe(
      'text/csv, image/png',
    );
  });
});

describe('the body', () => {
  test.each([
    [
      'JSON, never expanded',
      json(record({ a: text })),
      { a: '$HOME {{ global.x }}' },
      'application/json',
      '{"a":"$HOME {{ global.x }}"}',
    ],
    ['a bare JSON value', json({ type: 'boolean' }), { body: false }, 'application/json', 'false'],
    [
      'a +json type',
      content('application/vnd.a+json; v=2', record({ a: text })),
      {},
      'application/vnd.a+json; v=2',
      '{}',
    ],
    ['any type, as JSON', content('*/*', record({ a: whole })), { a: 1 }, 'application/json', '{"a":1}'],
    [
      'JSON lines',
      content('application/x-ndjson', listOf(record({ a: whole }))),
      { body: [{ a: 1 }, { a: 2 }] },
      'application/x-ndjson',
      '{"a":1}\n{"a":2}\n',
    ],
    [
      'a form with an object',
      content(FORM, record({ a: record({ b: whole }) })),
      { a: { b: 1 } },
      FORM,
      'a=%7B%22b%22%3A1%7D',
    ],
    [
      'a form with styles',
      content(FORM, record({ a: listOf(text), b: record({ c: whole }) }), {
        encoding: { a: { explode: false }, b: { style: 'deepObject' } },
      }),
      { a: ['x', 'y'], b: { c: 1 } },
      FORM,
      'a=x,y&b%5Bc%5D=1',
    ],
    [
      'XML as given',
      content('application/xml', record({ a: text })),
      { body: '<a> é </a>' },
      'application/xml',
      '<a> é </a>',
    ],
    ['text beyond ASCII', content('text/plain', text), { body: 'é' }, 'text/plain; charset=utf-8', 'é'],
  ])('%s', async (_, requestBody, args, type, body) => {
    expect(await (await toolFor('POST /a', { requestBody })).send(args)).toMatchObject({
      body,
      headers: { 'content-type': type },
    });
  });

  test('base64 is sent as text where the media type is more than bytes', async () => {
    const tool = await toolFor('PUT /a', { requestBody: content('image/jpeg', { type: 'string', format: 'byte' }) });
    expect(await tool.send({ body: 'AP8K' })).toMatchObject({
      body: 'AP8K',
      headers: { 'content-type': 'image/jpeg' },
    });
  });

  test('null in a form is left out of a POST, and clears in a PATCH', async () => {
    const requestBody = content(FORM, record({ a: { ...text, nullable: true }, b: text }));
    expect((await (await toolFor('POST /a', { requestBody })).send({ a: null, b: 'x' })).body).toBe('b=x');
    expect((await (await toolFor('PATCH /a', { requestBody })).send({ a: null, b: 'x' })).body).toBe('a=&b=x');
  });

  test('a file picks among the media types that are offered', async () => {
    const offering = (schema, ...types) => ({
      requestBody: { content: Object.fromEntries(types.map((type) => [type, { schema }])) },
    });
    const image = await toolFor('PUT /a', offering(file, 'image/jpeg', 'image/png'));
    expect((await image.send({ body: { ...bytes, filename: null } })).headers['content-type']).toBe('image/png');
    const either = await toolFor(
      'POST /a',
      offering(record({ a: text, f: file }), 'application/json', 'multipart/form-data'),
    );
    expect((await either.send({ a: 'x' })).body).toBe('{"a":"x"}');
    expect(await partsOf(await either.send({ a: 'x', f: bytes }))).toEqual(['a=x', 'f=a.png image/png 3']);
  });

  test('raw bytes are a file, and never a path', async () => {
    const tool = await toolFor('PUT /a', { requestBody: content('image/*', file) });
    expect(await tool.send({ body: bytes })).toMatchObject({
      bytes: Buffer.from([0, 255, 10]),
      headers: { 'content-type': 'image/png' },
    });
    expect(await tool.refusal({ body: '/etc/hosts' })).toContain('"body" must be of type object');
    expect(await tool.refusal({ body: { base64: 'not base64!' } })).toContain('not base64');
  });

  test('multipart has a part for each file and each item', async () => {
    const schema = record({
      photos: listOf(file),
      tags: listOf(text),
      scan: { contentMediaType: 'image/png' },
      any: {},
    });
    const tool = await toolFor('POST /a', { requestBody: content('multipart/form-data', schema) }, V32);
    const parts = await partsOf(await tool.send({ photos: [bytes, bytes], tags: ['x', 'y'], scan: bytes, any: bytes }));
    expect(parts).toEqual(
      ['photos', 'photos', 'tags=x', 'tags=y', 'scan', 'any'].map((part) =>
        part.includes('=') ? part : `${part}=a.png image/png 3`,
      ),
    );
  });

  test('a part that is labelled JSON holds JSON, whatever style OpenAPI 3.0 gives it', async () => {
    const asJson = { contentType: 'application/json', explode: true };
    const schema = record({ meta: record({ a: whole }), name: text, written: text });
    const encoding = { meta: asJson, name: asJson, written: asJson };
    const tool = await toolFor('POST /a', { requestBody: content('multipart/form-data', schema, { encoding }) });
    const parts = await partsOf(await tool.send({ meta: { a: 1 }, name: 'x', written: '[1]' }));
    expect(parts).toEqual(['meta={"a":1}', 'name="x"', 'written=[1]']);
  });

  test('a part with a media type of text is a file or that text', async () => {
    const schema = record({ rows: { ...text, contentMediaType: 'text/csv' } });
    const tool = await toolFor('POST /a', { requestBody: content('multipart/form-data', schema) }, V32);
    const rows = { filename: 'a.csv', base64: btoa('a,b'), contentType: 'text/csv' };
    expect(await partsOf(await tool.send({ rows }))).toEqual(['rows=a.csv text/csv 3']);
    expect(await partsOf(await tool.send({ rows: 'a,b' }))).toEqual(['rows=a,b']);
  });

  test('a JSON sequence has a separator before each item', async () => {
    const requestBody = { content: { 'application/json-seq': { itemSchema: whole } } };
    const tool = await toolFor('POST /a', { requestBody }, V32);
    expect((await tool.send({ body: [1, 2] })).body).toBe('\x1e1\n\x1e2\n');
  });

  test('an optional body is sent only when something of it is given, and then whole', async () => {
    const tool = await toolFor('POST /a', {
      requestBody: { ...json(record({ a: text, b: text }, 'a')), required: false },
    });
    expect(tool.schema.required).toBeUndefined();
    expect((await tool.send({ b: null })).headers['content-type']).toBeUndefined();
    expect(await tool.refusal({ b: 'x' })).toContain('"a" is required');
  });
});

test('grouped arguments reach their places under their wire names', async () => {
  const parameters = [
    parameter('path', 'id', whole),
    parameter('query', 'id'),
    parameter('query', 'page[size]', whole),
  ];
  const requestBody = content('application/merge-patch+json', record({ id: text, title: text }, 'title'));
  const tool = await toolFor('PATCH /a/{id}', { parameters, requestBody }, { shape: 'grouped' });
  const sent = await tool.send({ path: { id: '1' }, query: { id: 'q', 'page[size]': 2 }, body: { id: null } });
  expect(sent).toMatchObject({ url: '/a/1?id=q&page%5Bsize%5D=2', body: '{"id":null}' });
  expect(await tool.refusal({ query: { size: 2 }, body: { other: 1 } })).toMatch(/query.size[^]*path.id[^]*body.other/);
});

describe('Swagger 2.0', () => {
  const list = (name, place, collectionFormat, items = text) => ({
    name,
    in: place,
    type: 'array',
    items,
    collectionFormat,
  });
  test('collection formats hold in every place', async () => {
    const parameters = [
      list('p', 'path', 'pipes'),
      list('h', 'header', 'ssv'),
      list('c', 'query'),
      list('m', 'query', 'multi'),
      list('f', 'formData', 'tsv'),
      list('n', 'query', 'pipes', listOf(text)),
    ];
    const both = ['1', '2'];
    const request = await (
      await toolFor('POST /{p}', { parameters }, SWAGGER)
    ).send({ p: both, h: both, c: both, m: both, f: both, n: [both, both] });
    expect(request).toMatchObject({
      url: '/1%7C2?c=1,2&m=1&m=2&n=1,2%7C1,2',
      body: 'f=1%092',
      headers: { h: '1 2', 'content-type': FORM },
    });
  });

  test('a file makes the form multipart', async () => {
    const parameters = [{ name: 'upload', in: 'formData', type: 'file', required: true }, list('tags', 'formData')];
    const tool = await toolFor('POST /a', { parameters }, SWAGGER);
    expect(tool.schema.required).toEqual(['upload']);
    expect(await partsOf(await tool.send({ upload: bytes, tags: ['x', 'y'] }))).toEqual([
      'upload=a.png image/png 3',
      'tags=x,y',
    ]);
  });

  test("a body parameter takes the document's media type", async () => {
    const parameters = [{ name: 'note', in: 'body', required: true, schema: record({ a: text }) }];
    const tool = await toolFor(
      'POST /a',
      { parameters },
      { root: { swagger: '2.0', consumes: ['application/xml', 'text/json'] } },
    );
    expect(await tool.send({ a: 'x' })).toMatchObject({ body: '{"a":"x"}', headers: { 'content-type': 'text/json' } });
  });
});

import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { whyClientsRefuse } from '../../bench/client-rules.ts';
import { documentOf, json, named, notes, parameter, read, record, text } from '../../test/support/documents.ts';
import { listDirectly } from '../mcp/offer.ts';
import { openSource } from '../sources/open-source.ts';
import { bindTool } from '../upstream/bound-tool.ts';
import { newConnection } from '../upstream/new-connection.ts';
import { selectOperations } from './select.ts';

const only = async (operation, root, route = 'GET /notes') =>
  (await read(documentOf({ [route]: operation }, root))).operations[0];

describe('what is no API document says so', () => {
  test.each([
    [{ name: 'a package' }, /not an OpenAPI document/],
    [[1, 2], /not an OpenAPI document/],
    [{ asyncapi: '3.0.0' }, /AsyncAPI/],
    [{ openapi: '4.0.0' }, /version 4.0.0/],
    [{ swaggerVersion: '1.2' }, /version 1.2/],
    [{ openapi: '3.1.0', paths: [] }, /at \/paths: /],
  ])('%j', (document, message) => expect(read(document)).rejects.toThrow(message));
});

test.each(['swagger: 2.0', 'openapi: 3.0', 'openapi: 3.1', 'openapi: 3'])(
  '%s, with versions written as numbers',
  async (head) => {
    const document = await read(`${head}\ninfo: {title: 2027, version: 1.10}\npaths: {/a: {get: {operationId: 7}}}`);
    expect(document).toMatchObject({ title: '2027', version: '1.10', operations: [{ name: 'op_7', status: 'ready' }] });
  },
);

test('a version written as a JSON number keeps its digits', async () => {
  expect((await read('{"openapi": 3.1, "info": {"version": 2.0}, "paths": {}}')).version).toBe('2.0');
});

describe('a broken reference affects only the operations that use it', () => {
  const schemas = { Note: record({ tag: named('Gone') }), Loop: named('Loop') };
  test.each([
    ['a parameter', { parameters: [{ $ref: '#/nowhere' }] }, 'unsupported', '/paths/~1a/post/parameters/0/$ref'],
    [
      'the whole body',
      { requestBody: json(named('Gone')) },
      'unsupported',
      '/paths/~1a/post/requestBody/content/application~1json/schema/$ref',
    ],
    [
      'a body that is only itself',
      { requestBody: json(named('Loop')) },
      'unsupported',
      '/paths/~1a/post/requestBody/content/application~1json/schema/$ref',
    ],
    ['a property', { requestBody: json(named('Note')) }, 'degraded', '/components/schemas/Note/properties/tag/$ref'],
  ])('%s', async (_, operation, status, pointer) => {
    const { operations } = await read(documentOf({ 'POST /a': operation, 'GET /b': {} }, { components: { schemas } }));
    expect(operations).toMatchObject([
      { status, diagnostics: [{ pointer }] },
      { status: 'ready', diagnostics: [] },
    ]);
  });

  test('a path item is reported for the document', async () => {
    const { operations, diagnostics } = await read({
      ...notes(),
      paths: { '/a': { $ref: '#/nowhere' }, '/b': { get: {} } },
    });
    expect(operations).toHaveLength(1);
    expect(diagnostics).toMatchObject([{ pointer: '/paths/~1a/$ref', message: expect.stringContaining('/a') }]);
  });
});

test('a path item may be a reference with operations beside it', async () => {
  const components = { pathItems: { Shared: { get: { operationId: 'read' } } } };
  const paths = { '/a': { $ref: '#/components/pathItems/Shared', post: { operationId: 'write' } } };
  expect((await read({ openapi: '3.1.0', components, paths })).operations.map(({ name }) => name)).toEqual([
    'read',
    'write',
  ]);
});

test('an operation that is a reference has the name and the risk of what it names', async () => {
  const root = { 'x-shared': { operationId: 'deleteIt', tags: ['a'] } };
  expect(await only({ $ref: '#/x-shared' }, root)).toMatchObject({ name: 'delete_it', risk: 'deletes', tags: ['a'] });
});

test('a schema is found by its $id and its $anchor', async () => {
  const schemas = {
    Note: {
      $id: 'urn:notes:note',
      ...record({ a: { $ref: '#/$defs/a' }, b: { $ref: '#bee' } }),
      $defs: { a: text, b: { $anchor: 'bee', ...text } },
    },
  };
  const operation = await only(
    { requestBody: json({ $ref: 'urn:notes:note' }) },
    { openapi: '3.1.0', components: { schemas } },
    'POST /a',
  );
  expect(operation).toMatchObject({ status: 'ready', diagnostics: [] });
});

test("a Swagger document's diagnostics point into the document as written", async () => {
  const parameters = [
    { name: 'q', in: 'query', type: 'string' },
    { name: 'f', in: 'formData', type: 'array', items: { type: 'text' } },
  ];
  const { diagnostics } = await only({ parameters }, { swagger: '2.0' }, 'POST /a');
  expect(diagnostics).toMatchObject([{ pointer: '/paths/~1a/post/parameters/1/items/type' }]);
});

test('webhooks and callbacks are reported apart', async () => {
  const callbacks = { done: { '{$request.body#/url}': { post: {} } } };
  const document = await read(
    documentOf({ 'POST /jobs': { callbacks } }, { openapi: '3.1.0', webhooks: { created: { put: {} } } }),
  );
  expect(document.operations).toHaveLength(1);
  expect(document.outgoing).toMatchObject([
    { kind: 'webhook', name: 'created', method: 'PUT', status: 'unsupported' },
    { kind: 'callback', name: 'done', method: 'POST', status: 'unsupported' },
  ]);
});

test('clashes and aliases are reported, and are no repairs', async () => {
  const operations = {
    'GET /a': { operationId: 'getIt', parameters: [parameter('query', '$top')] },
    'GET /b': { operationId: 'get-it' },
  };
  const [first, second] = (await read(documentOf(operations))).operations;
  expect([first.name, second.name]).toEqual([
    expect.stringMatching(/^get_it_\w{6}$/),
    expect.stringMatching(/^get_it_\w{6}$/),
  ]);
  expect(first.status).toBe('ready');
  expect(first.diagnostics.map(({ message }) => message)).toEqual([
    expect.stringContaining('clash'),
    expect.stringContaining('"top"'),
  ]);
});

test('a name stays with the operation whose id is nearest to it', async () => {
  const operations = { 'GET /a': { operationId: 'get_user' }, 'GET /b': { operationId: 'getUser' }, 'GET /user': {} };
  const namesOf = async (from) =>
    (await read(documentOf(Object.fromEntries(Object.entries(operations).slice(from))))).operations.map(
      ({ name }) => name,
    );
  const marked = expect.stringMatching(/^get_user_[\da-f]{6}$/);
  const all = await namesOf(0);
  expect(all).toEqual(['get_user', marked, marked]);
  expect(await namesOf(1)).toEqual(['get_user', all[2]]);
});

test('operations that share a parameter each hear of its repair, and each path has its own way with it', async () => {
  const parameters = [{ $ref: '#/components/parameters/Id' }];
  const root = { components: { parameters: { Id: { name: 'id', in: 'path', schema: { type: 'text' } } } } };
  const { operations } = await read(
    documentOf({ 'GET /a/{id+}': { parameters }, 'GET /b/{id}': { parameters } }, root),
  );
  expect(operations.map(({ status, tool }) => [status, tool.request.parameters[0].allowReserved])).toEqual([
    ['degraded', true],
    ['degraded', undefined],
  ]);
});

test('a method that a path has twice gives one tool', async () => {
  const { operations, diagnostics } = await read(documentOf({}, { paths: { '/a': { get: {}, GET: {} } } }));
  expect([operations.length, diagnostics[0].pointer]).toEqual([1, '/paths/~1a/GET']);
});

describe('the server of an operation', () => {
  const at = (url, variables) => ({ servers: [{ url, variables }] });
  test.each([
    [
      at('https://{region}.example.com/{v}/', { region: { default: 'eu' }, v: { enum: ['v2'] } }),
      'https://eu.example.com/v2',
    ],
    [{ servers: [{ url: 'http://example.com' }, { url: 'https://example.com' }] }, 'https://example.com'],
    [at('example.com/v1'), 'https://example.com/v1'],
    [{ swagger: '2.0', host: 'example.com', basePath: '/v1' }, 'https://example.com/v1'],
    [{ swagger: '2.0', host: 'example.com:81', schemes: ['http'] }, 'http://example.com:81'],
    [at('/v1'), undefined],
    [at('https://{tenant}.example.com'), undefined],
    [at('https://me:pw@example.com'), undefined],
    [at('https://example.com/?key=1'), undefined],
  ])('%j', async (root, server) => expect((await only({}, root)).tool.request.server).toBe(server));

  test("is its own, else its path's, else the document's", async () => {
    const paths = {
      '/a': { ...at('https://path.example'), get: at('https://own.example'), put: {} },
      '/b': { get: {} },
    };
    const { operations } = await read({ ...notes(), ...at('https://root.example'), paths });
    expect(operations.map(({ tool }) => tool.request.server)).toEqual([
      'https://own.example',
      'https://path.example',
      'https://root.example',
    ]);
  });
});

describe('selection', async () => {
  const document = notes();
  document.paths['/broken'] = {
    get: { operationId: 'broken', tags: ['account'], parameters: [{ $ref: '#/nowhere' }] },
  };
  const { operations } = await read(document);
  test.each([
    [{}, 'list_notes add_note delete_note get_me broken'],
    [{ readOnly: true, tags: ['notes'] }, 'list_notes'],
    [{ tags: ['account'] }, 'get_me broken'],
    [{ include: ['/notes*'], exclude: ['delete /notes/{id}'] }, 'list_notes add_note'],
    [{ include: ['*Note'], operations: ['get_me'] }, 'add_note delete_note get_me'],
    [{ exclude: ['GET *'] }, 'add_note delete_note'],
  ])('%j', (selection, names) =>
    expect(
      selectOperations(operations, selection)
        .map(({ name }) => name)
        .join(' '),
    ).toBe(names),
  );

  test.each([
    [{ tags: ['nope'] }, /--tag "nope" matches no operation/],
    [{ exclude: ['/nope'] }, /--exclude "\/nope" matches no operation/],
    [{ operations: ['getMe', 'broken'] }, /GET \/broken \(broken\) is unsupported.*parameters\/0/],
    [{ include: ['GET /broken'] }, /unsupported/],
    [{ readOnly: true, operations: ['addNote'] }, /together/],
  ])('%j fails', (selection, message) => expect(() => selectOperations(operations, selection)).toThrow(message));
});

describe("ReadMe's example documents become tools that every client accepts", () => {
  const root = join(import.meta.dirname, '../../node_modules/@readme/oas-examples');
  const files = readdirSync(root, { recursive: true }).filter((name) =>
    /^[23]\.\d.(json|yaml).[^/\\]+\.(json|yaml)$/.test(name),
  );
  test('there are many', () => expect(files.length).toBeGreaterThan(100));
  test.each(files)('%s', async (name) => {
    const document = await openSource({ kind: 'file', path: join(root, name) });
    const tools = document.operations.flatMap(({ tool }) => tool ?? []);
    for (const shape of ['flat', 'grouped']) {
      const binding = {
        connection: newConnection({}, tools),
        shape,
        definitions: document.definitions,
        outputs: document.outputsOf(tools),
      };
      expect(
        listDirectly(tools.map((tool) => ({ ...bindTool(tool, binding), name: tool.name }))).flatMap(whyClientsRefuse),
      ).toEqual([]);
    }
  });
});

// The export command, and what its files do beyond the cases that they share with the executor.
import { existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { z } from 'zod';
import { newToolrack } from './support/command.ts';
import { content, documentOf, json, notes, parameter, read, record, text, whole } from './support/documents.ts';
import { exportedModule, exportedServer, typeErrorsIn, withPackages } from './support/exported.ts';
import { everythingIn, fileWith, folderWith } from './support/folders.ts';
import { startUpstream } from './support/upstream.ts';

const BASE = ['--base-url', 'http://127.0.0.1:4999'];
const filesIn = (folder) => readdirSync(folder, { recursive: true }).sort();
const exporting = (document, out, ...flags) =>
  newToolrack().run(['export', fileWith(document), '--out', out, ...flags]);
const textOf = (result) => result.content[0].text;
const stubEnv = (variables) => {
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
  onTestFinished(() => void vi.unstubAllEnvs());
};

describe('the command', () => {
  test('writes a file a tool, the same each time, and nothing to the library', async () => {
    const toolrack = newToolrack();
    const [first, second] = [join(folderWith(), 'new/tools'), folderWith()];
    const report = await toolrack.json(['export', fileWith(notes()), '--out', first, ...BASE]);
    await toolrack.json(['export', fileWith(notes()), '--out', second, ...BASE]);
    expect(filesIn(first).filter((name) => name.endsWith('.ts'))).toEqual([
      'add-note.ts',
      'delete-note.ts',
      'get-me.ts',
      'list-notes.ts',
    ]);
    expect(report.variables.map(({ name }) => name)).toEqual(['NOTES_SECRET', 'NOTES_BASE_URL']);
    expect(everythingIn(first)).toBe(everythingIn(second));
    expect(existsSync(toolrack.home)).toBe(false);
  });

  test('--args grouped writes tools of that shape', async () => {
    const out = withPackages(folderWith());
    await exporting(notes(), out, '--args', 'grouped', '--operations', 'deleteNote', ...BASE);
    expect(Object.keys((await import(join(out, 'delete-note.ts'))).schema.path.shape)).toEqual(['id']);
  });

  test('applies the selection, and adds to a folder that holds another export', async () => {
    const out = folderWith();
    expect((await exporting(notes(), out, '--tag', 'notes', '--read-only')).code).toBe(0);
    expect((await exporting(notes(), out, '--operations', 'getMe')).code).toBe(0);
    expect(readdirSync(out)).toEqual(['_shared', 'get-me.ts', 'list-notes.ts']);
  });

  test.each([
    [{ 'list-notes.ts': 'mine' }, [], 'list-notes.ts'],
    [{ 'get-me.tsx': 'mine' }, [], 'get-me.tsx'],
    [{ 'Get-Me.ts': 'mine' }, [], 'Get-Me.ts'],
    [{ '_shared/runtime.mjs': 'mine' }, [], 'runtime.mjs'],
    [{ _shared: 'mine' }, [], '_shared'],
    [{ 'package.json': 'mine' }, ['--server'], 'package.json'],
    [{ 'other.ts': 'mine' }, ['--operations', 'getMe,getYou'], 'getYou'],
    [{ 'other.ts': 'mine' }, ['--operations', 'getMe', '--header', 'Host: other'], 'get_me.*Host'],
  ])('beside %j, with %j, fails and changes nothing', async (files, flags, message) => {
    const out = folderWith(files);
    const before = filesIn(out);
    expect(await exporting(notes(), out, ...flags)).toMatchObject({ code: 1, stderr: expect.stringMatching(message) });
    expect([filesIn(out), everythingIn(out)]).toEqual([before, 'mine']);
  });

  test.each([
    ['_shared', '.'],
    ['get-me.ts', 'missing.ts'],
  ])('does not write through a link named %s', async (name, target) => {
    const [out, elsewhere] = [folderWith(), folderWith()];
    symlinkSync(join(elsewhere, target), join(out, name));
    expect((await exporting(notes(), out)).code).toBe(1);
    expect([readdirSync(out), readdirSync(elsewhere)]).toEqual([[name], []]);
  });

  test('takes back what it wrote when writing fails', async () => {
    const { writeExport } = await import('../src-main/export/write.ts');
    const parent = folderWith();
    const files = new Map(['a.ts', `${'b'.repeat(300)}.ts`].map((name) => [name, 'text']));
    expect(() => writeExport(join(parent, 'new/tools'), { files, shared: new Map() })).toThrow('Nothing was written');
    expect(readdirSync(parent)).toEqual([]);
  });

  test('skips by name what fetch cannot send, and fails if that was asked for', async () => {
    const document = documentOf({
      'GET /a': { operationId: 'con' },
      'TRACE /a': { operationId: 'trace' },
      'GET /b': { operationId: 'search', requestBody: json(record({ q: text })) },
      'GET /c': { operationId: 'browse', requestBody: { ...json(record({ q: text })), required: false } },
    });
    const out = folderWith();
    const named = await exporting(document, out, '--operations', 'con,search');
    expect(named).toMatchObject({ code: 1, stderr: expect.stringMatching(/search.*body with GET/) });
    expect(readdirSync(out)).toEqual([]);
    const { code, stderr } = await exporting(document, out);
    expect(code).toBe(0);
    for (const line of [/Skipped trace.*TRACE/, /Skipped search/, /browse has no body/]) expect(stderr).toMatch(line);
    expect(readdirSync(out)).toEqual(['_shared', 'browse.ts', 'con-tool.ts']);
  });

  test('never writes a secret', async () => {
    const out = folderWith();
    const { stdout } = await exporting(
      notes(),
      out,
      ...BASE,
      '--header',
      'X-Api-Key: hunter2',
      '--header',
      'X-Team: blue',
    );
    expect(stdout).toMatch(/NOTES_X_API_KEY +the header X-Api-Key/);
    expect(everythingIn(out)).not.toContain('hunter2');
    expect(readFileSync(join(out, 'get-me.ts'), 'utf8')).toContain('"blue"');
    expect(await exporting(notes(), folderWith(), '--secret-stdin')).toMatchObject({ code: 2 });
  });
});

test('text from the document stays text', async () => {
  const texts = [
    '"; throw 1; "',
    "'; throw 1; '",
    '`${process.exit(1)}`',
    '*/ throw 1; /*',
    'a\u2028throw 1\r\n',
    '\\',
    '$&',
    '\ud800',
    '__proto__',
  ];
  const all = texts.join(' ');
  const properties = Object.fromEntries(
    texts.map((key) => [key, { ...text, description: all, default: key, title: key }]),
  );
  const pattern = '^[/"`\'*\\\\]+\\${x}$'.replace('{x}', '\\{x\\}');
  const document = documentOf(
    {
      'POST /a': {
        operationId: '../../../up; import',
        description: all.repeat(3),
        parameters: [parameter('query', all, { ...text, enum: texts }), parameter('query', 'p', { ...text, pattern })],
        requestBody: json(record({ inner: record(properties), constructor: text })),
      },
    },
    { info: { title: `../${all}`, version: all } },
  );
  const upstream = await startUpstream();
  const parent = withPackages(folderWith());
  const out = join(parent, 'tools');
  expect((await exporting(document, out, '--server', '--base-url', upstream.url)).code).toBe(0);
  expect(readdirSync(parent)).toEqual(['node_modules', 'tools']);
  expect(await typeErrorsIn(out)).toBe('');

  const { metadata, schema, default: handler } = await import(join(out, 'up-import.ts'));
  expect(metadata.description).toContain(texts[3]);
  const [[alias, choice]] = Object.entries(schema);
  expect(choice.unwrap().options).toEqual(texts);
  const inner = Object.fromEntries(texts.map((key) => [key, key]));
  expect(textOf(await handler({ [alias]: texts[0], p: '/"${x}', inner }))).toContain('"ok"');
  expect(JSON.parse(upstream.requests[0].body)).toEqual({ inner });
  expect(textOf(await handler({ p: 'other' }))).toMatch(/"p".*pattern/);
}, 120_000);

describe('a handler', () => {
  async function handlerOf(route, operation, { reply, root, connection } = {}) {
    const upstream = await startUpstream(reply);
    const document = await read(documentOf({ [route]: operation }, typeof root === 'function' ? root(upstream) : root));
    const module = await exportedModule(document, connection ?? { baseUrl: upstream.url });
    return { ...module, call: module.default, requests: upstream.requests, upstream };
  }
  const secured = (...security) => ({
    security,
    components: {
      securitySchemes: Object.fromEntries(['a', 'b'].map((name) => [name, { type: 'apiKey', in: 'header', name }])),
    },
  });

  test('has a schema that a server can check with first', async () => {
    const id = { ...whole, format: 'int64' };
    const body = record({ id, n: { ...whole, default: 5 }, note: text, more: record({ a: text }) }, 'id');
    const tool = await handlerOf('PATCH /a', { requestBody: content('application/merge-patch+json', body) });
    const checked = z.object(tool.schema);
    await tool.call(checked.parse({ id: '9007199254740993', note: null, more: { b: 1 } }));
    expect(tool.requests[0].body).toBe('{"id":9007199254740993,"note":null,"more":{"b":1}}');
    expect(checked.safeParse({ id: 'x' }).success).toBe(false);
    expect(tool.metadata.annotations).toMatchObject({ readOnlyHint: false, destructiveHint: false });
  });

  test('repairs arguments, names those that are wrong, and cannot be hung by a pattern', async () => {
    const body = record({ n: whole, s: { ...text, pattern: '^(a+)+$' }, e: { enum: ['x', 'y'] } }, 'n');
    const tool = await handlerOf('POST /a', { requestBody: json(body) });
    await tool.call({ n: '5', s: `${'a'.repeat(60)}!`, e: undefined });
    expect(JSON.parse(tool.requests[0].body)).toMatchObject({ n: 5 });
    expect(textOf(await tool.call({ e: 'z', m: 1 }))).toMatch(/"m" is not an[^]*"n" is required[^]*"e" must be one of/);
    expect(tool.requests).toHaveLength(1);
  });

  test.each([
    [{ status: 503, body: '{"message":"try later"}' }, /503[^]*try later/],
    [{ body: '{"a":' }, /not valid JSON/],
    [({ socket }) => void socket.destroy(), /Outcome unknown/],
  ])('makes a tool error of failure %#, and does not retry', async (reply, message) => {
    const tool = await handlerOf('POST /a', {}, { reply });
    expect(await tool.call({})).toMatchObject({ isError: true, content: [{ text: expect.stringMatching(message) }] });
    expect(tool.requests).toHaveLength(1);
  });

  test('reads compressed text in its charset', async () => {
    const { gzipSync } = await import('node:zlib');
    const headers = { 'content-type': 'text/csv; charset=windows-1252', 'content-encoding': 'gzip' };
    const tool = await handlerOf('GET /a', {}, { reply: { headers, body: gzipSync(Buffer.from([0x80, 0xe9])) } });
    expect((await tool.call({})).structuredContent).toEqual({ data: '€é' });
  });

  test('knows that a write to an API that is down did not happen', async () => {
    const tool = await handlerOf('POST /a', {});
    await tool.upstream.close();
    expect(textOf(await tool.call({}))).toMatch(/^Nothing was sent.*refused the connection/);
  });

  test('sends nothing that is cancelled before a connection is made', async () => {
    const tool = await handlerOf('POST /a');
    for (let steps = 0; steps < 30; steps++) {
      const aborter = new AbortController();
      const result = tool.call({}, { signal: aborter.signal });
      for (let step = 0; step < steps; step++) await null;
      aborter.abort();
      expect(textOf(await result)).toContain('cancelled');
    }
    expect(tool.requests).toEqual([]);
  });

  test('passes cancellation on', async () => {
    const tool = await handlerOf('GET /a', {}, { reply: () => undefined });
    const aborter = new AbortController();
    const result = tool.call({}, { signal: aborter.signal });
    await expect.poll(() => tool.requests, { timeout: 20_000 }).toHaveLength(1);
    aborter.abort();
    expect(textOf(await result)).toContain('cancelled');
    await expect.poll(() => tool.requests[0].socket.destroyed, { timeout: 20_000 }).toBe(true);
  });

  test('reads its secrets at each call, and names a variable that is not set', async () => {
    const [both, optional] = [
      await handlerOf('GET /a', {}, { root: secured({ a: [], b: [] }) }),
      await handlerOf('GET /a', {}, { root: secured({}, { a: [] }) }),
    ];
    expect(textOf(await both.call({}))).toMatch(/^Nothing was sent.*NOTES_SECRET_A/);
    await optional.call({});
    stubEnv({ NOTES_SECRET_A: 'first', NOTES_SECRET_B: 'second', NOTES_SECRET: 'third' });
    await both.call({});
    await optional.call({});
    expect(both.requests).toMatchObject([{ headers: { a: 'first', b: 'second' } }]);
    expect(optional.requests.map(({ headers }) => headers.a)).toEqual([undefined, 'third']);
  });

  test('goes to a private address only if a person wrote or allowed it', async () => {
    const root = ({ port }) => ({ servers: [{ url: `http://localhost:${port}` }] });
    const tool = await handlerOf('GET /a', {}, { root, connection: {} });
    expect(textOf(await tool.call({}))).toMatch(/^Nothing was sent.*private/);
    expect(tool.requests).toEqual([]);
    const allowed = await handlerOf('GET /a', {}, { root, connection: { allowPrivate: true } });
    expect((await allowed.call({})).isError).toBeUndefined();
    stubEnv({ NOTES_BASE_URL: `${tool.upstream.url}/staging` });
    await tool.call({});
    expect(tool.requests).toMatchObject([{ url: '/staging/a' }]);
  });

  test('asks for a base URL where the document has none', async () => {
    expect(textOf(await (await handlerOf('GET /a', {}, { connection: {} })).call({}))).toContain('NOTES_BASE_URL');
  });
});

test('an exported server serves only what reads, until it is started with --allow-writes', async () => {
  const upstream = await startUpstream();
  const out = withPackages(folderWith());
  await exporting(notes(), out, '--server', '--base-url', upstream.url, '--secret-env', 'MY_TOKEN');
  const reader = await exportedServer(out, [], { MY_TOKEN: 'abc123' });
  expect((await reader.listTools()).tools.map(({ name }) => name)).toEqual(['get_me', 'list_notes']);
  await expect(reader.callTool({ name: 'delete_note', arguments: { id: 1 } })).rejects.toThrow('no tool');
  expect((await reader.callTool({ name: 'list_notes', arguments: { q: 'a b' } })).structuredContent).toEqual({
    data: { ok: true },
  });
  expect(upstream.requests).toMatchObject([{ url: '/notes?q=a%20b', headers: { authorization: 'Bearer abc123' } }]);
}, 120_000);

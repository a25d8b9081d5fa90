// What makes a start quick must not change what is served.
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { codeFor, compiledFolder, scriptOf } from '../src-main/cli/compiled-code.ts';
import { COMMAND, newToolrack, toolNames } from './support/command.ts';
import { documentOf } from './support/documents.ts';
import { everythingIn, fileWith, folderWith } from './support/folders.ts';
import { CLIENTS, eventually, newGateway } from './support/gateway.ts';
import { startUpstream } from './support/upstream.ts';

test('the engine takes the code that the build compiled, unless it or its source has changed', () => {
  const bundle = dirname(COMMAND);
  const [source, file] = [readFileSync(join(bundle, 'command.cjs')), join(compiledFolder(bundle), 'command.cjs')];
  expect(scriptOf('command.cjs', source, codeFor(source, file)).cachedDataRejected).toBe(false);
  expect(readFileSync(file).includes(bundle)).toBe(false);

  const damaged = join(folderWith(), 'command.cjs');
  expect(codeFor(source, damaged)).toBeUndefined();
  writeFileSync(damaged, readFileSync(file).fill(0, 2000, 3000));
  expect(codeFor(source, damaged)).toBeUndefined();
  expect(codeFor(Buffer.from(source).fill(' ', 0, 1), file)).toBeUndefined();
});

describe('a list that was made before', () => {
  async function setUp() {
    const gateway = await newGateway({ flags: ['--mode', 'direct'] });
    const list = async (client = 'stdio, the older SDK') => (await (await CLIENTS[client](gateway)).listTools()).tools;
    return { ...gateway, list, folder: join(gateway.toolrack.home, 'lists') };
  }

  test('is the same for every client, also where its file is damaged, gone or cannot be written', async () => {
    const { list, folder } = await setUp();
    const [file] = readdirSync(folder).map((name) => join(folder, name));
    const whole = readFileSync(file, 'utf8');
    const tools = JSON.parse(whole.slice(whole.indexOf('[')));
    expect(tools.map(({ name }) => name)).toContain('notes_list_notes');
    for (const client of Object.keys(CLIENTS)) expect(await list(client)).toEqual(tools);

    writeFileSync(file, whole.replace('List notes', 'Lost notes'));
    expect(await list()).toEqual(tools);
    expect(readFileSync(file, 'utf8')).toBe(whole);
    rmSync(folder, { recursive: true });
    writeFileSync(folder, '');
    expect(await list()).toEqual(tools);
  });

  test('gives way to an edit, a variable and a change of grants', async () => {
    const { list, toolrack } = await setUp();
    const described = async () => (await list()).find(({ name }) => name === 'notes_get_me')?.description;
    await toolrack.json(['variables', 'set', 'who', 'Ann']);
    await toolrack.json(['tools', 'edit', 'notes/get_me', '--description', 'Is {{ global.who }}']);
    expect(await described()).toBe('Is Ann');
    await toolrack.json(['variables', 'set', 'who', 'Bo']);
    expect(await described()).toBe('Is Bo');
    await toolrack.json(['agents', 'revoke', 'helper']);
    expect(await list()).toEqual([]);
    await toolrack.json(['groups', 'delete', 'notes', '--yes']);
    expect(everythingIn(toolrack.home)).not.toMatch(/Is Ann|Is Bo|List notes/);
  });
});

describe('run, on a document that is listed before it is read in full', () => {
  const many = Array.from({ length: 150 }, (_, at) => [`GET /things${at}`, { operationId: `getThing${at}` }]);
  const large = (more = {}, root = {}) => fileWith(documentOf({ ...Object.fromEntries(many), ...more }, root));

  test('serves its last operation, and no write unless it is allowed', async () => {
    const api = await startUpstream();
    const run = [
      'run',
      large({ 'GET /things/delete': {}, 'POST /things': {} }),
      '--base-url',
      api.url,
      '--allow-private',
    ];
    const [reader, writer] = await Promise.all(
      [run, [...run, '--allow-writes']].map((args) => newToolrack().stdio(args)),
    );
    const call = (client, name, inner) => client.callTool({ name, arguments: { name: inner } });
    expect(await toolNames(reader)).toEqual(['search_tools', 'describe_tool', 'call_read_tool']);
    expect((await call(reader, 'call_read_tool', 'get_things_delete')).isError).toBe(true);
    await call(reader, 'call_read_tool', 'get_thing149');
    expect((await writer.listTools()).tools.at(-1)).toMatchObject({
      name: 'call_write_tool',
      annotations: { destructiveHint: true },
    });
    await call(writer, 'call_write_tool', 'post_things');
    expect(api.requests.map(({ method, url }) => `${method} ${url}`)).toEqual(['GET /things149', 'POST /things']);
  });

  test('lists no way to write where nothing writes, and corrects a count that was far off', async () => {
    const connection = ['--base-url', 'http://127.0.0.1:9', '--allow-private'];
    expect(await toolNames(await newToolrack().stdio(['run', large(), ...connection, '--allow-writes']))).toHaveLength(
      3,
    );
    const unsupported = Object.fromEntries(many.map((_, at) => [`GET /a/../b${at}`, {}]));
    const client = await newToolrack().stdio(['run', large(unsupported), ...connection]);
    await eventually(async () => expect(JSON.stringify(await client.listTools())).toContain('Holds 150 tools'));
  });

  test('refuses a secret that has no place before it answers, also where the operations first looked at take none', async () => {
    const open = many.map(([route], at) => [route, at === 10 ? {} : { security: [] }]);
    const flags = ['--base-url', 'http://127.0.0.1:9', '--secret-env', 'KEY'];
    const input = '{"jsonrpc":"2.0","id":1,"method":"ping"}\n';
    const refused = await newToolrack({ KEY: 'some-key' }).run(['run', large(Object.fromEntries(open)), ...flags], {
      input,
    });
    expect(refused).toMatchObject({ code: 2, stdout: '' });
  });

  test('still reports what it skips, and refuses a wrong connection before it answers', async () => {
    const toolrack = newToolrack({ KEY: 'some-key' });
    const file = large({ 'GET /a/../b': {} });
    const input = `${JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/list' })}\n`;
    const served = await toolrack.run(['run', file, '--base-url', 'http://127.0.0.1:9', '--allow-private'], { input });
    expect(served).toMatchObject({ code: 0, stdout: expect.stringContaining('about 151 tools of Notes') });
    expect(served.stderr).toMatch(/Skipped: GET \/a\/\.\.\/b[^]*Serving 150 tools/);
    for (const [flags, cause] of [
      [[], 'needs a base URL'],
      [['--base-url', 'http://127.0.0.1:9', '--secret-env', 'KEY'], '--auth'],
      [['--base-url', 'http://127.0.0.1:9', '--auth', 'bearer', '--secret-env', 'NOT_SET'], 'NOT_SET'],
    ]) {
      const refused = await toolrack.run(['run', file, ...flags], { input });
      expect(refused).toMatchObject({ stdout: '', stderr: expect.stringContaining(cause) });
      expect(refused.code).toBeGreaterThan(0);
    }
  });
});

test('over stdio, what is no request is refused, and the next one is served', async () => {
  const { toolrack } = await newGateway();
  const call = (id, params) => JSON.stringify({ jsonrpc: '2.0', id, method: 'tools/call', params });
  const lines = ['{oops', '', 'null', call(1, { name: 7 }), call(2, { name: 'notes_get_me', arguments: [] })];
  lines.push(`{"id":${'['.repeat(20_000)}${']'.repeat(20_000)},"method":"ping"}`, '{"id":5}');
  const input = [...lines, '{"id":4,"method":"ping"}', '{"jsonrpc":"2.0","id":3,"method":"ping"}', ''].join('\r\n');
  const { stdout } = await toolrack.run(['stdio', '--agent', 'helper'], { input });
  const answers = stdout.trim().split('\n');
  const codes = answers.map((line) => JSON.parse(line)).map(({ id, error }) => [id, error?.code]);
  expect(codes[0]).toEqual([null, -32700]);
  expect(Object.fromEntries(codes)).toStrictEqual({
    null: -32600,
    1: -32602,
    2: -32602,
    3: undefined,
    4: -32600,
    5: -32600,
  });
});

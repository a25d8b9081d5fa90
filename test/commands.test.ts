// The commands that store nothing: inspect, run and demo; and call.
import { existsSync } from 'node:fs';
import { encode } from 'gpt-tokenizer/encoding/o200k_base';
import { describe, expect, test } from 'vitest';
import { newToolrack, toolNames } from './support/command.ts';
import { documentOf, notes } from './support/documents.ts';
import { everythingIn, fileWith } from './support/folders.ts';
import { withNotes } from './support/library.ts';
import { startUpstream } from './support/upstream.ts';

const withBroken = () => {
  const document = notes();
  document.paths['/broken'] = { get: { operationId: 'broken', parameters: [{ $ref: '#/nowhere' }] } };
  return fileWith(document);
};

describe('inspect', () => {
  test('lists every operation, from a file, standard input or a URL, and stores nothing', async () => {
    const toolrack = newToolrack();
    const report = await toolrack.json(['inspect', withBroken()]);
    expect(report.title).toBe('Notes');
    expect(report.operations[0]).toMatchObject({
      method: 'GET',
      path: '/notes',
      operationId: 'listNotes',
      tool: 'list_notes',
      risk: 'reads',
      status: 'ready',
      diagnostics: [],
    });
    expect(report.operations[4]).toMatchObject({
      status: 'unsupported',
      diagnostics: [{ pointer: '/paths/~1broken/get/parameters/0/$ref' }],
    });
    const input = JSON.stringify(notes());
    expect((await toolrack.json(['inspect', '-', '--tag', 'account'], { input })).operations).toMatchObject([
      { tool: 'get_me' },
    ]);
    expect((await toolrack.json(['inspect', (await startUpstream({ body: input })).url])).operations).toHaveLength(4);
    expect(existsSync(toolrack.home)).toBe(false);
  });

  test("a document's text cannot drive the terminal", async () => {
    const { stdout } = await newToolrack().run(['inspect', fileWith(documentOf({ 'GET /\u001b[2Ja': {} }))]);
    expect(stdout).toContain('[2Ja');
    expect(stdout).not.toContain('\u001b');
  });
});

test.each([
  [() => ['inspect', fileWith('a: 1\n b: [', 'api.yaml')], 1, /api.yaml, line 2/],
  [() => ['inspect', fileWith({ name: 'other' })], 1, /not an OpenAPI document/],
  [() => ['inspect', withBroken(), '--operations', 'getMe,broken'], 1, /GET \/broken \(broken\) is unsupported/],
  [() => ['run', withBroken(), '--include', 'nothing*'], 1, /matches no operation/],
  [() => ['run', fileWith(notes())], 1, /--base-url/],
  [() => ['run', fileWith(notes()), '--base-url', 'http://localhost', '--secret-env', 'NOT_SET'], 1, /NOT_SET/],
  [() => ['run', fileWith(notes()), '--auth', 'magic', '--secret-env', 'PATH'], 2, /--auth takes/],
  [() => ['run', fileWith(notes()), '--timeout', 'soon'], 2, /timeout/],
  [() => ['stdio', '--agent', 'nobody'], 1, /no agent "nobody"/],
  [() => ['inspect'], 2, /missing required argument/],
  [() => ['unheard-of'], 2, /unknown command/],
])('bad input %# names its cause, with no output and no stack', async (args, code, message) => {
  const result = await newToolrack().run(args());
  expect(result).toMatchObject({ code, stdout: '', stderr: expect.stringMatching(message) });
  expect(result.stderr).not.toMatch(/\n\s+at /);
});

describe('run', () => {
  test('serves reads, and the rest with --allow-writes', async () => {
    const api = await startUpstream();
    const toolrack = newToolrack({ KEY: 'first-key', APP: 'second-key' });
    const args = ['run', withBroken(), '--base-url', api.url, '--allow-private'];
    expect(await toolNames(await toolrack.stdio(args))).toEqual(['list_notes', 'get_me']);
    const auth = [
      '--auth',
      'header:Authorization',
      '--auth-prefix',
      'token ',
      '--secret-env',
      'KEY',
      '--auth',
      'query:app',
      '--secret-env',
      'APP',
    ];
    const writer = await toolrack.stdio([
      ...args,
      '--allow-writes',
      '--args',
      'grouped',
      '--header',
      'X-Team: blue',
      ...auth,
    ]);
    await writer.callTool({ name: 'delete_note', arguments: { path: { id: 3 } } });
    expect(api.requests).toMatchObject([
      {
        method: 'DELETE',
        url: '/notes/3?app=second-key',
        headers: { authorization: 'token first-key', 'x-team': 'blue' },
      },
    ]);
    expect(existsSync(toolrack.home)).toBe(false);
  });

  test('takes a secret from the first line, serves the rest, and ends with its input', async () => {
    const params = { protocolVersion: '2025-06-18', capabilities: {}, clientInfo: { name: 'test', version: '1' } };
    const input = `key\n${JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'initialize', params })}\n`;
    const child = newToolrack().start(['run', fileWith(notes()), '--base-url', 'http://localhost', '--secret-stdin']);
    child.stdin.write(input);
    expect(String(await new Promise((resolve) => child.stdout.once('data', resolve)))).toContain('"toolrack"');
    child.stdin.end();
    expect(await new Promise((resolve) => child.once('exit', resolve))).toBe(0);
  });
});

test('call shows a request with its secret masked, and sends a write only with a yes', async () => {
  const api = await startUpstream(({ method }) => (method === 'GET' ? { status: 500 } : {}));
  const toolrack = await withNotes(api);
  const call = ['call', 'notes/add_note', '--args', '{"title":"a"}'];
  expect(await toolrack.json([...call, '--dry-run'])).toMatchObject({
    method: 'POST',
    url: `${api.url}/notes`,
    body: '{"title":"a"}',
    headers: { Authorization: 'Bearer [secret]' },
  });
  expect(await toolrack.run(call)).toMatchObject({ code: 1, stderr: expect.stringContaining('--yes') });
  expect(api.requests).toEqual([]);
  expect(await toolrack.json([...call, '--yes'])).toEqual({ data: { ok: true } });
  expect(await toolrack.run(['call', 'notes/get_me'])).toMatchObject({
    code: 1,
    stdout: '',
    stderr: expect.stringContaining('500'),
  });
});

test('demo imports and serves the sample API, shows a call, and keeps nothing', async () => {
  const toolrack = newToolrack();
  const { plan, tools, result } = await toolrack.json(['demo']);
  expect(new Set(plan.map(({ risk }) => risk))).toEqual(new Set(['reads', 'changes', 'deletes']));
  expect(tools).toHaveLength(4);
  expect(result.data.map(({ name }) => name)).toEqual(['Boston fern', 'Snake plant']);
  expect(existsSync(toolrack.home)).toBe(false);
});

test('groups, agents and inspect report tokens', async () => {
  const toolrack = newToolrack();
  const file = fileWith(notes());
  // Neither header is a credential, so no keychain is needed.
  const headers = ['--header', 'X-Author: alice', '--header', 'X-Partition-Key: production'];
  await toolrack.json(['import', file, '--base-url', 'http://localhost', ...headers, '--publish', '--yes']);
  await toolrack.json(['agents', 'add', 'all', '--grant', 'notes', '--allow-writes']);
  const agent = await toolrack.stdio(['stdio', '--agent', 'all']);
  const tokens = encode(JSON.stringify((await agent.listTools()).tools)).length;
  const near = expect.toSatisfy((count) => Math.abs(count - tokens) < tokens / 20);
  expect((await toolrack.json(['groups'])).groups).toMatchObject([{ name: 'notes', tokens: near }]);
  expect((await toolrack.json(['agents', 'list'])).agents).toMatchObject([{ tools: 4, tokens: near }]);
  expect((await toolrack.json(['inspect', file, '--exact-tokens'])).tokens).toMatchObject({ isExact: true });
  expect(everythingIn(toolrack.home)).toContain('production');
});

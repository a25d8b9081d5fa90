// The export of a curated group.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { newToolrack } from './support/command.ts';
import { documentOf, json, notes, parameter, record, text, whole } from './support/documents.ts';
import { withPackages } from './support/exported.ts';
import { everythingIn, fileWith, folderWith } from './support/folders.ts';
import { CLIENT_SECRET, startProvider } from './support/provider.ts';
import { startUpstream } from './support/upstream.ts';

async function withNotes(document = notes()) {
  const [toolrack, upstream] = [newToolrack(), await startUpstream()];
  const connection = ['--base-url', upstream.url, '--allow-private', '--secret-stdin'];
  const importAs = (group) =>
    toolrack.json(['import', fileWith(document), '--group', group, ...connection, '--publish', '--yes'], {
      input: 'hunter2\n',
    });
  await importAs('notes');
  const out = join(withPackages(folderWith()), 'tools');
  onTestFinished(() => void vi.unstubAllEnvs());
  return { toolrack, upstream, importAs, out, load: (name) => import(join(out, name)) };
}

test("has a person's edits, sends what the stored tool sends, and holds no secret", async () => {
  const operation = {
    operationId: 'addNote',
    parameters: [parameter('query', 'debug'), parameter('query', 'team', { ...whole, format: 'int64' })],
    requestBody: json(record({ title: text, folder: text }, 'title', 'folder')),
  };
  const { toolrack, upstream, out, load } = await withNotes({
    ...notes(),
    paths: documentOf({ 'POST /notes': operation }).paths,
  });
  const edits = ['--name', 'jot', '--description', 'Jot it down', '--hide', 'debug', '--describe', 'title=Short'];
  await toolrack.json([
    'tools',
    'edit',
    'notes/add_note',
    ...edits,
    '--pin',
    'team=9007199254740993',
    '--pin',
    'folder=inbox',
    '--yes',
  ]);
  const { variables } = await toolrack.json(['export', '--group', 'notes', '--out', out]);
  expect(variables[0].name).toBe('NOTES_SECRET');
  expect(everythingIn(out)).not.toContain('hunter2');

  const { metadata, schema, default: handler } = await load('jot.ts');
  expect([metadata.description, Object.keys(schema), schema.title.description]).toEqual([
    'Jot it down',
    ['title'],
    'Short',
  ]);
  vi.stubEnv('NOTES_SECRET', 'hunter2');
  expect((await handler({ title: 'a', folder: 'other' })).isError).toBe(true);
  await handler({ title: 'a' });
  await toolrack.json(['call', 'notes/jot', '--args', '{"title":"a"}', '--yes']);
  const sent = {
    url: '/notes?team=9007199254740993',
    body: '{"title":"a","folder":"inbox"}',
    headers: { authorization: 'Bearer hunter2' },
  };
  expect(upstream.requests).toMatchObject([sent, sent]);
}, 120_000);

test('takes the selection and another base URL, and leaves out what is retired', async () => {
  const { toolrack, out, load } = await withNotes();
  const staging = await startUpstream();
  await toolrack.json(['tools', 'retire', 'notes/get_me', '--yes']);
  await toolrack.json(['export', '--group', 'notes', '--out', out, '--read-only', '--base-url', staging.url]);
  expect(readdirSync(out)).toEqual(['_shared', 'list-notes.ts']);
  vi.stubEnv('NOTES_SECRET', 'other');
  await (await load('list-notes.ts')).default({});
  expect(staging.requests).toMatchObject([{ url: '/notes' }]);
  for (const [flags, code] of [
    [['--group', 'none'], 1],
    [[], 2],
    [['--group', 'notes', '--secret-env', 'A'], 2],
  ]) {
    expect((await toolrack.run(['export', ...flags, '--out', out])).code).toBe(code);
  }
}, 120_000);

test('of a hand-made group keeps the tools of each home apart, hand-written ones too', async () => {
  const { toolrack, upstream, importAs, out, load } = await withNotes();
  await importAs('copy');
  await toolrack.json([
    'tools',
    'add',
    'status/check',
    '--url',
    `${upstream.url}/health/{part}`,
    '--description',
    'Check',
    '--allow-private',
    '--yes',
  ]);
  await toolrack.json(['groups', 'add', 'mine', 'notes/get_me', 'copy/get_me', 'status/check']);
  const { tools, variables, warnings } = await toolrack.json(['export', '--group', 'mine', '--out', out]);
  expect(tools.map(({ file }) => file)).toEqual(['notes-get-me.ts', 'copy-get-me.ts', 'check.ts']);
  expect(variables.map(({ name }) => name)).toEqual(expect.arrayContaining(['NOTES_SECRET', 'COPY_SECRET']));
  expect(warnings).toEqual([expect.stringContaining('1 draft')]);
  await (await load('check.ts')).default({ part: 'db' });
  expect(upstream.requests).toMatchObject([{ url: '/health/db' }]);
}, 120_000);

test('with OAuth client credentials fetches one token from a real provider, as the export of a document does', async () => {
  const { toolrack, out, load } = await withNotes();
  const provider = await startProvider();
  const source = [fileWith(notes()), '--base-url', provider.api.url, '--allow-private'];
  const oauth = ['--client-id', 'robot', '--token-url', `${provider.url}/token`, '--scope', 'read'];
  const flags = ['--group', 'robot', '--secret-stdin', '--yes'];
  await toolrack.json(['import', ...source, ...oauth, ...flags], { input: `${CLIENT_SECRET}\n` });
  await toolrack.json(['export', '--group', 'robot', '--operations', 'getMe', '--out', out]);
  await toolrack.json([
    'export',
    ...source,
    ...oauth,
    '--secret-env',
    'ROBOT_SECRET',
    '--operations',
    'listNotes',
    '--out',
    out,
  ]);
  expect(everythingIn(out)).not.toContain(CLIENT_SECRET);

  vi.stubEnv('ROBOT_SECRET', CLIENT_SECRET);
  for (const file of ['get-me.ts', 'list-notes.ts']) {
    const { isError, content } = await (await load(file)).default({});
    expect(isError, content[0].text).toBeUndefined();
  }
  expect(provider.grants).toMatchObject([{ grant_type: 'client_credentials', scope: 'read' }]);
}, 120_000);

test("refuses by name another MCP server's tools", async () => {
  const { toolrack, out } = await withNotes();
  const server = join(import.meta.dirname, '../node_modules/@modelcontextprotocol/server-everything/dist/index.js');
  const registered = await toolrack.run([
    'mcp',
    'register',
    '--name',
    'all',
    '--yes',
    '--',
    process.execPath,
    server,
    'stdio',
  ]);
  expect(registered.code, registered.stderr).toBe(0);
  await toolrack.json(['mcp', 'import', 'all', '--operations', 'echo', '--yes']);
  await toolrack.json(['groups', 'add', 'mixed', 'all/echo', 'notes/get_me']);
  const named = await toolrack.run(['export', '--group', 'mixed', '--operations', 'echo,get_me', '--out', out]);
  expect(named).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/echo cannot be exported.*another MCP server/),
  });
  const report = await toolrack.json(['export', '--group', 'mixed', '--out', out]);
  expect(report).toMatchObject({ tools: [{ tool: 'get_me' }], skipped: [{ tool: 'echo' }] });
}, 120_000);

import { symlinkSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { documentOf, read } from '../../test/support/documents.ts';
import { fileWith, folderWith } from '../../test/support/folders.ts';
import { startUpstream } from '../../test/support/upstream.ts';
import { openSource } from './open-source.ts';

const PARAMETER = { name: 'q', in: 'query', schema: { type: 'string' } };
const referring = ($ref, root) => documentOf({ 'GET /a': { parameters: [{ $ref }] } }, root);
const outcome = ({ operations: [{ tool, diagnostics }] }) => tool?.request.parameters[0].name ?? diagnostics[0].message;
const serving = (files) =>
  startUpstream(({ url }) => (url in files ? { body: JSON.stringify(files[url]) } : { status: 404 }));

test('a file refers to files in and below its folder, and those to each other', async () => {
  const folder = folderWith({
    'api.txt': referring('my%20parts/a.yaml#/A'),
    'my parts/a.yaml': 'A: {$ref: "../b.json"}',
    'b.json': PARAMETER,
  });
  expect(outcome(await openSource({ kind: 'file', path: join(folder, 'api.txt') }))).toBe('q');
});

test('any part of a split document may be a reference, and a pointer leads through it', async () => {
  const root = { security: [{ key: [] }], components: { $ref: 'components.yaml' } };
  const folder = folderWith({
    'api.json': referring('#/components/parameters/Q', root),
    'components.yaml': '{parameters: {$ref: parameters.json}, securitySchemes: {key: {type: http, scheme: basic}}}',
    'parameters.json': { Q: PARAMETER },
  });
  const [{ status, tool }] = (await openSource({ kind: 'file', path: join(folder, 'api.json') })).operations;
  expect([status, tool.request.parameters[0].name]).toEqual(['ready', 'q']);
  expect(tool.request.security).toEqual([[{ id: 'key', placement: { kind: 'basic' } }]]);
});

test('a fault in a file that is referred to names that file and the place', async () => {
  const folder = folderWith({
    'api.json': referring('p.json#/P'),
    'p.json': { P: { ...PARAMETER, schema: { type: 'int' } } },
  });
  const { operations } = await openSource({ kind: 'file', path: join(folder, 'api.json') });
  expect(operations[0].diagnostics[0].pointer).toBe('p.json#/P/schema/type');
});

test.each(['../outside.json', 'link.json', 'ABSOLUTE'])('a reference to %s is not read', async (reference) => {
  const folder = folderWith({ 'outside.json': PARAMETER });
  const inner = folderWith({ 'api.json': referring(reference.replace('ABSOLUTE', join(folder, 'outside.json'))) });
  symlinkSync(join(folder, 'outside.json'), join(inner, 'link.json'));
  expect(outcome(await openSource({ kind: 'file', path: join(inner, 'api.json') }))).toContain(
    "outside the document's folder",
  );
});

test("a file's remote reference is fetched only when asked for", async () => {
  const server = await serving({ '/p.json': PARAMETER });
  const source = { kind: 'file', path: fileWith(referring(`${server.url}/p.json`)) };
  expect(outcome(await openSource(source, { allowPrivate: true }))).toContain('--remote-refs');
  expect(outcome(await openSource(source, { remoteRefs: true }))).toContain('--allow-private');
  expect(server.requests).toEqual([]);
  expect(outcome(await openSource(source, { remoteRefs: true, allowPrivate: true }))).toBe('q');
});

test("a URL's document may refer to its own origin, and its servers are relative to it", async () => {
  const other = await serving({ '/p.json': PARAMETER });
  const server = await serving({
    '/docs/own.json': referring('p.json', { servers: [{ url: '../v1' }] }),
    '/docs/p.json': PARAMETER,
    '/other.json': referring(`${other.url}/p.json`),
    '/file.json': referring(`file://${fileWith(PARAMETER)}`),
  });
  const open = (path) => openSource({ kind: 'url', url: server.url + path }, { allowPrivate: true });
  expect(await open('/docs/own.json')).toMatchObject({
    servers: [`${server.url}/v1`],
    operations: [{ status: 'ready' }],
  });
  expect(outcome(await open('/other.json'))).toContain('--remote-refs');
  expect(outcome(await open('/file.json'))).toContain('never read');
  expect(other.requests).toEqual([]);
  await expect(open('/gone.json')).rejects.toThrow(/gone.json cannot be fetched: the server answered 404/);
});

test('a URL with a token in it is not remembered', async () => {
  const server = await serving({ '/api?token=abc': documentOf({}), '/api?format=json': documentOf({}) });
  expect((await openSource({ kind: 'url', url: `${server.url}/api?token=abc` })).location).toBeUndefined();
  expect((await openSource({ kind: 'url', url: `${server.url}/api?format=json` })).location).toContain('format=json');
});

test('pasted text reads no file', async () => {
  expect(outcome(await read(referring('package.json')))).toContain('has no folder');
});

test('a missing file, a folder and a file past the limit each say so', async () => {
  const large = fileWith('{}');
  truncateSync(large, 129 * 1024 * 1024);
  await expect(openSource({ kind: 'file', path: 'gone.yaml' })).rejects.toThrow('gone.yaml does not exist.');
  await expect(openSource({ kind: 'file', path: folderWith() })).rejects.toThrow('is a folder');
  await expect(openSource({ kind: 'file', path: large })).rejects.toThrow('128 MiB');
});

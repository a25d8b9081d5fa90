import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readdirSync, readFileSync, rmSync, watch, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Library } from '../../src-main/library/store.ts';
import { listTools } from '../../src-main/library/tools.ts';
import { COMMAND, connectOverHttp, toolNames } from '../support/command.ts';
import { documentOf, notes } from '../support/documents.ts';
import { everythingIn } from '../support/folders.ts';
import { listed, newDesk, SECRET, straysIn } from '../support/library.ts';

const SIZE = 600;
const large = (summary = '') =>
  documentOf(Object.fromEntries(Array.from({ length: SIZE }, (_, index) => [`GET /things/${index}`, { summary }])));

/** How many tools each group has, read from every object. */
function sizesIn(home) {
  const sizes = {};
  for (const { group } of listTools(new Library(home))) sizes[group] = (sizes[group] ?? 0) + 1;
  return sizes;
}

test('six imports at once all land, and servers that are running are told', async () => {
  const desk = await newDesk();
  await desk.import();
  await desk.ok('agents add bot --grant notes');
  const clients = [await desk.stdio(['stdio', '--agent', 'bot']), await desk.stdio(['stdio', '--agent', 'bot'])];
  const told = clients.map(
    (client) => new Promise((resolve) => client.setNotificationHandler('notifications/tools/list_changed', resolve)),
  );
  const source = desk.file('large.json', large());
  const names = ['a', 'b', 'c', 'd', 'e', 'f'];
  await Promise.all([
    ...names.map((name) => desk.ok('import', source, '--yes --group', name)),
    desk.ok('tools publish get_me --group notes'),
  ]);
  expect(sizesIn(desk.home)).toEqual({ notes: 4, ...Object.fromEntries(names.map((name) => [name, SIZE])) });
  await Promise.all(told);
  for (const client of clients) expect(await toolNames(client)).toEqual(['notes_get_me']);
});

test('imports that are killed while they write leave whole groups and no lock', async () => {
  const desk = await newDesk();
  await desk.import();
  const expected = { notes: 4 };
  const signals = [];
  for (const [round, delay] of [0, ...fc.sample(fc.nat(40), { seed: 4, numRuns: 9 })].entries()) {
    const name = `round${round}`;
    const watcher = watch(join(desk.home, 'objects'));
    const child = desk.start(['import', ...desk.file('large.json', large(name)), '--yes', '--group', name]);
    child.stdout.resume();
    const ended = once(child, 'close');
    await Promise.race([once(watcher, 'change'), ended]);
    watcher.close();
    if (delay > 0) await sleep(delay);
    child.kill('SIGKILL');
    signals.push((await ended)[1]);
    const sizes = sizesIn(desk.home);
    if (name in sizes) expected[name] = SIZE;
    expect(sizes).toEqual(expected);
  }
  expect(signals).toContain('SIGKILL');
  await desk.ok('tools edit get_me --description Mine.');
  expect(straysIn(desk.home)).toEqual([]);
}, 60_000);

// A limit on the size of files fails a write as a full disk does: part of it is written, and then it is refused.
test.each([
  ['an object', large(), ''],
  ['the root', documentOf({ 'GET /one': {} }), 'x'.repeat(20_000)],
])('a disk that fills up in the middle of %s loses nothing, and keeps nothing', async (_, document, padding) => {
  const desk = await newDesk();
  await desk.import();
  const before = everythingIn(desk.home);
  const args = [
    'import',
    ...desk.file('more.json', document),
    '--group',
    'more',
    '--yes',
    '--header',
    `X-Pad: ${padding}`,
  ];
  const limited = ['-c', 'ulimit -f 16 && exec "$@"', 'sh', process.execPath, COMMAND, ...args];
  const { status, stderr } = spawnSync('sh', limited, { env: desk.env, encoding: 'utf8' });
  expect([status, stderr]).toEqual([1, expect.stringContaining('could not be written, and is unchanged')]);
  expect(everythingIn(desk.home)).toBe(before);
  await desk.ok(args);
});

test('a damaged, missing or newer file is reported by name, and never overwritten', async () => {
  const desk = await newDesk();
  await desk.import();
  const root = join(desk.home, 'library.json');
  const sound = readFileSync(root, 'utf8');
  const page = join(desk.home, 'objects', `${JSON.parse(sound).groups[0].pages[0]}.json`);
  const mishaps = [
    [() => writeFileSync(root, sound.slice(0, 200)), `${root} is damaged`],
    [() => writeFileSync(root, sound.replace('"format": 1', '"format": 7')), `${root} has format 7`],
    [() => rmSync(root), `${root} is missing`],
    [() => (writeFileSync(root, sound), writeFileSync(page, '[]')), `${page} is damaged`],
  ];
  for (const [happen, message] of mishaps) {
    happen();
    const before = everythingIn(desk.home);
    expect(await desk.fails(1, 'import', desk.file('api.json'), '--yes')).toContain(message);
    expect(everythingIn(desk.home)).toBe(before);
  }
  await desk.ok('groups delete notes --yes');
  expect(readdirSync(join(desk.home, 'objects'))).toEqual([]);
});

// The fixture is never made again: it is what a person's library looked like when format 1 was new.
test('a library of format 1 opens, serves and takes changes', async () => {
  const desk = await newDesk({ FIXTURE_TOKEN: 'fixture-token-0123456789' });
  cpSync(join(import.meta.dirname, 'format-1'), desk.home, { recursive: true });
  expect(await desk.states()).toEqual([
    'find 1 published',
    'find 2 draft',
    'add_note 1 published',
    'delete_note 1 retired',
    'get_me 1 deprecated',
    'ping 1 published',
  ]);
  await desk.ok('connections set notes staging --secret-env API_TOKEN', desk.at);
  const client = await connectOverHttp(await desk.serve(), 'fixture-token-0123456789');
  expect(await listed(client)).toMatchObject([
    { name: 'notes_find', description: 'Finds the notes of acme.' },
    { name: 'notes_ping' },
  ]);
  await client.callTool({ name: 'notes_find', arguments: {} });
  await client.callTool({ name: 'notes_ping', arguments: { id: 'a' } });
  expect(desk.upstream.requests).toMatchObject([
    { url: '/notes?q=open', headers: { 'x-org': 'acme', authorization: `Bearer ${SECRET}` } },
    { url: '/ping/a' },
  ]);
  const { plan } = await desk.ok('import', desk.file('api.json', notes()), '--operations listNotes --version 3 --yes');
  expect(plan[0]).toMatchObject({ action: 'update', tool: 'find' });
});

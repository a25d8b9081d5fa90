import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { connectOverHttp, toolNames } from '../support/command.ts';
import { notes } from '../support/documents.ts';
import { everythingIn } from '../support/folders.ts';
import { listed, newDesk, SECRET } from '../support/library.ts';
import { large, SIZE, sizesIn } from '../support/large-group.ts';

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

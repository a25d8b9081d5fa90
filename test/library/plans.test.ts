import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { toolNames } from '../support/command.ts';
import { documentOf, notes, parameter, text } from '../support/documents.ts';
import { actionsOf, listed, newDesk, notesWith, rowOf } from '../support/library.ts';
import { startUpstream } from '../support/upstream.ts';

test('an import shows its plan, and stores nothing without a yes', async () => {
  const desk = await newDesk();
  const source = desk.file(
    'api.json',
    notesWith((paths) => (paths['/a/../b'] = { get: { operationId: 'climb' } })),
  );
  const { plan } = await desk.ok('import', source, '--dry-run');
  expect(plan[0]).toEqual({
    action: 'create',
    tool: 'list_notes',
    method: 'GET',
    path: '/notes',
    risk: 'reads',
    note: expect.stringContaining('needs a base URL'),
  });
  expect(plan.at(-1)).toMatchObject({ action: 'skipped', note: expect.stringContaining('".." segment') });

  const unasked = await desk.run(['import', ...source]);
  expect(unasked).toMatchObject({ code: 1, stdout: expect.stringMatching(/create +delete_note +deletes/) });
  expect(existsSync(desk.home)).toBe(false);

  expect(await desk.fails(1, 'import', source, '--yes --publish')).toContain('cannot be published');
  expect((await desk.run(['import', ...source, '--publish', '--dry-run'])).stderr).toContain('this would fail');
  expect(await desk.states()).toEqual([]);
  await desk.ok('import', source, '--yes');
  expect(await desk.fails(1, 'tools publish --all')).toContain('needs a base URL');
});

test('importing again updates drafts, blocks published tools, and deletes nothing', async () => {
  const desk = await newDesk();
  await desk.import();
  await desk.ok('tools publish list_notes get_me');
  await desk.ok('agents add bot --grant notes');
  const plan = await desk.import(
    notesWith((paths) => {
      paths['/notes'].get.summary = paths['/notes'].post.summary = 'Changed';
      paths['/tags'] = { get: { operationId: 'listTags' } };
      delete paths['/me'];
    }),
  );
  expect(actionsOf(plan)).toEqual({
    list_notes: 'blocked',
    add_note: 'update',
    delete_note: 'unchanged',
    list_tags: 'create',
    get_me: 'removed',
  });
  const tools = await listed(await desk.stdio(['stdio', '--agent', 'bot']));
  expect(tools.map(({ name, description }) => [name, description])).toEqual([
    ['notes_list_notes', 'List notes'],
    ['notes_get_me', 'GET /me'],
  ]);
});

test('a new version is a draft beside the published one, and the earlier one can be brought back', async () => {
  const desk = await newDesk();
  await desk.import(notes(), '--publish');
  const second = notesWith((paths) => {
    paths['/notes/purge'] = {
      post: { ...paths['/notes'].get, parameters: [parameter('query', 'owner', text, { required: true })] },
    };
    delete paths['/notes'].get;
  }, '2');
  const row = rowOf(await desk.import(second), 'list_notes');
  expect(row).toMatchObject({ action: 'create', risk: 'deletes' });
  expect(row.note).toMatch(/version 2; risk rises: risk was reads, is deletes; breaks callers: q is gone/);
  const [{ differences }] = (await desk.ok('tools diff list_notes')).diffs;
  expect(differences).toContainEqual({ message: 'owner is new and required', mark: 'breaking' });
  expect(differences).toContainEqual({ message: 'method was GET, is POST' });
  expect((await desk.call('notes/list_notes')).url).toBe('/notes');

  await desk.ok('tools publish list_notes');
  expect(await desk.states('list_notes')).toEqual(['list_notes 2 published', 'list_notes 1 retired']);
  expect((await desk.call('notes/list_notes', { owner: 'a' })).url).toBe('/notes/purge?owner=a');
  await desk.ok('tools publish list_notes --version 1');
  expect(await desk.states('list_notes')).toEqual(['list_notes 1 published', 'list_notes 2 retired']);
  expect(rowOf(await desk.import(second, '--version 3'), 'get_me')).toMatchObject({
    action: 'update',
    note: 'version 3',
  });
});

test('a tool goes from draft to deleted, and a running agent follows', async () => {
  const desk = await newDesk();
  await desk.import();
  const { stderr } = await desk.run(['agents', 'add', 'bot', '--grant', 'notes/list_notes']);
  expect(stderr).toContain('gives no tool before one is published');
  const client = await desk.stdio(['stdio', '--agent', 'bot']);
  expect(await toolNames(client)).toEqual([]);
  expect(await desk.fails(1, 'tools deprecate list_notes')).toContain('it is a draft');
  await desk.fails(2, 'tools publish');
  expect(await desk.fails(2, 'tools pubish --all')).toContain("unknown command 'pubish'");

  await desk.ok('tools publish list_notes get_me');
  expect(await desk.fails(1, 'tools delete add_note list_notes --yes')).toContain('retire it first');
  await desk.ok('tools deprecate list_notes');
  expect((await listed(client))[0].description).toMatch(/^Deprecated/);

  expect(await desk.fails(1, 'tools retire --all')).toContain('--yes');
  const { moves } = await desk.ok('tools retire --all --group notes --yes');
  expect(moves.map(({ name, to }) => `${name} ${to}`)).toEqual([
    'list_notes retired',
    'get_me deprecated',
    'get_me retired',
  ]);
  expect(await toolNames(client)).toEqual([]);
  await desk.import(notes(), '--publish --read-only');
  expect(await desk.states('list_notes add_note')).toEqual(['list_notes 1 retired', 'add_note 1 draft']);

  expect(await desk.fails(1, 'tools delete --all')).toContain('--yes');
  await desk.ok('tools delete --all --yes');
  // A later tool of the same name is another tool, and has no claim to the grant.
  await desk.import(notes(), '--publish');
  expect(await toolNames(client)).toEqual([]);
});

test('a second API never joins the group of the first', async () => {
  const desk = await newDesk();
  await desk.import();
  const other = documentOf({ 'GET /me': {}, 'GET /planets': {}, 'GET /moons': {} });
  expect(await desk.fails(1, 'import', desk.file('other.json', other), '--yes')).toContain('holds another API');
  const third = documentOf({ 'GET /stars': {} }, { info: { title: 'Sky', version: '1' } });
  expect(await desk.fails(1, 'import', desk.file('third.json', third), '--group notes --yes')).toContain('another API');

  const twin = ['import', ...desk.file('twin.json', notes()), '--base-url', 'http://127.0.0.1:9', '--yes'];
  expect(await desk.fails(1, twin)).toContain('another source and address');
  expect((await desk.ok(twin, '--group notes --dry-run')).changes[0]).toContain('moves to http://127.0.0.1:9');

  const moved = await desk.ok('import', desk.file('copy.json', notes()), '--yes');
  expect(new Set(Object.values(actionsOf(moved)))).toEqual(new Set(['unchanged']));
  expect(moved.warnings).toContainEqual(expect.stringContaining('came from'));
});

test('refreshing reads the URL again, with the selection that it had', async () => {
  const desk = await newDesk();
  let document = notes();
  const site = await startUpstream(() => ({ body: JSON.stringify(document) }));
  await desk.ok('import', [`${site.url}/api.json`], desk.at, '--read-only --exclude getMe --yes');
  await desk.ok('groups rename notes memo');
  document = notesWith((paths) => {
    paths['/tags'] = { get: { operationId: 'listTags' }, post: { operationId: 'addTag' } };
    delete paths['/me'];
  });
  expect(actionsOf(await desk.ok('groups refresh memo --yes'))).toEqual({
    list_notes: 'unchanged',
    list_tags: 'create',
  });
  expect((await desk.ok('import', [`${site.url}/api.json`], '--dry-run')).group).toBe('memo');

  await desk.json(['import', '-', '--group', 'piped', '--yes'], { input: JSON.stringify(document) });
  expect(await desk.fails(1, 'groups refresh piped')).toContain('no file or URL');
});

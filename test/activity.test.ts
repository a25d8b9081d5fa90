import { appendFileSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { expect, test } from 'vitest';
import { activityFolder, appendLines } from '../src-main/mcp/activity/log.ts';
import { activityReader } from '../src-main/mcp/activity/read.ts';
import { everythingIn, folderWith } from './support/folders.ts';
import { callOf, CLIENTS, eventually, logged, newGateway, send } from './support/gateway.ts';
import { MARKED_SECRET } from './support/marked-secret.ts';

const caller = (world) => async (name, args) =>
  send(await world.url(), { token: world.token, body: callOf(name, args) });

test.each(['direct', 'search'])('the log says who called what and how it went, in %s mode', async (mode) => {
  const world = await newGateway({
    flags: ['--mode', mode],
    reply: ({ method }) => ({ status: method === 'GET' ? 200 : 409 }),
  });
  const agent = await CLIENTS['stdio, 2026-07-28'](world);
  const calls = {
    notes_list_notes: { q: 'private words' },
    notes_add_note: { title: 'a' },
    notes_delete_note: { id: 1 },
    notes_other: {},
  };
  for (const [name, args] of Object.entries(calls)) {
    const params = { name, arguments: args };
    await agent.callTool(mode === 'direct' ? params : { name: 'call_write_tool', arguments: params }).catch(String);
  }
  await agent.close();

  const common = {
    time: expect.stringMatching(/^\d{4}-.*Z$/),
    agent: 'helper',
    transport: 'stdio',
    durationMs: expect.any(Number),
    bytes: expect.any(Number),
  };
  expect((await world.toolrack.json(['activity'])).activity).toEqual([
    {
      ...common,
      tool: 'notes_list_notes',
      group: 'notes',
      decision: 'allowed',
      outcome: 'ok',
      status: 200,
      bytes: '{"data":{"ok":true}}'.length,
    },
    { ...common, tool: 'notes_add_note', group: 'notes', decision: 'allowed', outcome: 'error', status: 409 },
    { ...common, tool: 'notes_delete_note', group: 'notes', decision: 'unapproved', outcome: 'error' },
    { ...common, tool: 'notes_other', decision: 'refused', outcome: 'error' },
  ]);
  expect(everythingIn(world.toolrack.home)).not.toContain('private words');
  const { stdout } = await world.toolrack.run(['activity', '--limit', '1']);
  expect(stdout).toMatch(/^TIME.*\n.* helper +notes_other +refused +error .*\n$/);
});

test('arguments and results are logged when switched on, and no secret ever is', async () => {
  const reply = ({ headers }) => ({
    body: JSON.stringify({ echo: headers.authorization, access_token: 'issued-by-the-api', n: 1 }),
  });
  const world = await newGateway({ reply });
  await world.toolrack.json(['settings', '--log-bodies', 'on']);
  await caller(world)('notes_add_note', { title: `a ${MARKED_SECRET} b ${world.token}` });
  await caller(world)('notes_delete_note', { id: MARKED_SECRET });
  await caller(world)(world.token, { q: MARKED_SECRET });
  expect((await logged(world.toolrack, 3))[0]).toMatchObject({
    arguments: { title: 'a [secret] b [secret]' },
    result: { data: { echo: 'Bearer [secret]', access_token: '[secret]', n: 1 } },
  });
  for (const secret of [MARKED_SECRET, world.token]) expect(everythingIn(world.toolrack.home)).not.toContain(secret);
});

test("a person's own calls are logged, and so is a token that is refused, but not each time", async () => {
  const world = await newGateway();
  await world.toolrack.json(['call', 'notes/get_me', '--dry-run']);
  await world.toolrack.json(['call', 'notes/get_me']);
  for (const token of [undefined, MARKED_SECRET, 'another']) {
    const { headers } = await send(await world.url(), { token, body: callOf('notes_get_me') });
    expect(headers['www-authenticate']).toBe(token ? 'Bearer error="invalid_token"' : 'Bearer');
  }
  await caller(world)('notes_get_me');
  expect(await logged(world.toolrack, 3)).toMatchObject([
    { agent: '(person)', transport: 'command', tool: 'notes/get_me', group: 'notes', outcome: 'ok', status: 200 },
    { agent: '(unknown)', transport: 'http', decision: 'unauthorized', outcome: 'error' },
    { agent: 'helper' },
  ]);
});

test('--follow shows earlier calls, and then each new one', async () => {
  const world = await newGateway();
  await caller(world)('notes_get_me');
  const tools = [];
  createInterface(world.toolrack.start(['activity', '--follow', '--json']).stdout).on('line', (line) =>
    tools.push(JSON.parse(line).tool),
  );
  await eventually(() => expect(tools).toEqual(['notes_get_me']));
  await caller(world)('notes_list_notes');
  await eventually(() => expect(tools).toEqual(['notes_get_me', 'notes_list_notes']));
});

test('a log that cannot be written does not fail a call', async () => {
  const world = await newGateway();
  writeFileSync(activityFolder(world.toolrack.home), '');
  expect((await caller(world)('notes_get_me')).json.result.isError).toBeFalsy();
  expect(await world.toolrack.run(['activity'])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('cannot be read'),
  });
});

test('the log stays within its size, and a follower misses nothing as files come and go', () => {
  const home = folderWith();
  const folder = activityFolder(home);
  const follow = activityReader(home);
  const [written, followed] = [Array.from({ length: 500 }, (_, count) => String(count)), []];
  for (const time of written) {
    appendLines(folder, `${JSON.stringify({ time })}\n`, 2000);
    if (time.endsWith('9')) followed.push(...follow());
  }
  expect(followed.map(({ time }) => time)).toEqual(written);
  const files = readdirSync(folder).map((name) => join(folder, name));
  expect(files.reduce((bytes, file) => bytes + statSync(file).size, 0)).toBeLessThanOrEqual(2000);

  for (const file of files) appendFileSync(file, '{"time":"cut sh');
  appendLines(folder, '{"time":"next"}\n');
  expect(activityReader(home)().slice(-2)).toEqual([{ time: '499' }, { time: 'next' }]);
});

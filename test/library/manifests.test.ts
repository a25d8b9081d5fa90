import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { mapValues } from '../../src-main/base/json.ts';
import { connectOverHttp, toolNames } from '../support/command.ts';
import { notes } from '../support/documents.ts';
import { actionsOf, listed, newDesk, notesWith, rowOf, SECRET } from '../support/library.ts';
import { startUpstream } from '../support/upstream.ts';

const kindsOf = (plan) => [...new Set(Object.values(actionsOf(plan)))];
const LITERAL = 'Costs $5, ${HOME} or $$ in {braces} and {{ global.x }}';

test.each(['tools.yaml', 'tools.json'])(
  '%s from an import applies, and the document then changes nothing',
  async (name) => {
    const desk = await newDesk();
    const document = notesWith((paths) => (paths['/notes'].get.summary = LITERAL));
    const out = ['--out', ...desk.file(name), '--secret-env', 'API_TOKEN'];
    await desk.import(document, out, ['--header', `X-Api-Key: ${SECRET}`]);
    expect(existsSync(desk.home)).toBe(false);
    const written = desk.text(name);
    expect(written).toMatch(name.endsWith('json') ? /^\{\n {2}"toolrack": 1/ : /^toolrack: 1$/m);
    expect(written).not.toContain(SECRET);
    expect(await desk.fails(1, 'import', desk.file('api.json'), out)).toContain('exists already');
    expect(desk.text(name)).toBe(written);

    expect(await desk.ok('validate --strict', desk.file(name))).toEqual({ valid: true, findings: [] });
    await desk.fails(1, 'apply -f', desk.file(name));
    await desk.ok('variables set x expanded');
    const applied = await desk.ok('apply --yes --publish -f', desk.file(name));
    expect(kindsOf(applied)).toEqual(['create']);
    expect(applied.secrets).toEqual([{ secret: '$API_TOKEN', origin: desk.upstream.url }]);
    expect(kindsOf(await desk.import(document))).toEqual(['unchanged']);
    expect(await desk.ok('apply --dry-run -f', desk.file(name))).toMatchObject({ changes: [], secrets: [] });
    expect((await desk.ok('tools show list_notes')).tools[0]).toMatchObject({ description: LITERAL, edited: false });
    expect((await desk.call('notes/get_me')).headers.authorization).toBe(`Bearer ${SECRET}`);
  },
);

test('what a person changes in a manifest is an edit, which importing again keeps', async () => {
  const desk = await newDesk();
  const { stdout } = await desk.run(['import', ...desk.file('api.json', notes()), ...desk.at, '--out', '-']);
  const edited = stdout.replace('description: List notes', 'description: Mine').replace('name: get_me', 'name: whoami');
  await desk.json(['apply', '-f', '-', '--yes', '--publish'], { input: edited });
  expect(kindsOf(await desk.import())).toEqual(['unchanged']);
  expect((await desk.ok('tools show list_notes')).tools).toMatchObject([
    { description: 'Mine', original: { description: 'List notes' } },
  ]);
  expect(kindsOf(await desk.ok('apply --dry-run -f', desk.file('edited.yaml', edited)))).toEqual(['unchanged']);
  expect(actionsOf(await desk.ok('apply --yes -f', desk.file('first.yaml', stdout)))).toMatchObject({
    list_notes: 'blocked',
    whoami: 'blocked',
  });
  const second = await desk.ok(
    'apply --yes -f',
    desk.file('second.yaml', stdout.replace("version: '1'", 'version: 1.10')),
  );
  expect(rowOf(second, 'list_notes').note).toBe('version 1.10; description changed; resets the edit of description');
});

test('a stored group is written out whole, and comes back the same in another library', async () => {
  const [desk, other] = [await newDesk(), await newDesk()];
  await desk.ok('variables set org acme');
  await desk.import(notes(), '--publish --check-responses', ['--header', 'X-Org: {{ global.org }}']);
  await desk.ok('tools edit list_notes --name find --description Finds. --risk reads --pin q=x');
  await desk.ok('tools add notes/ping --url /ping/{{id}} --description Pings. --yes --publish');
  await desk.ok('tools deprecate get_me');
  await desk.ok('groups add desk find ping');
  await desk.ok('agents add bot --grant desk');
  await desk.ok('groups export desk --agents --out', desk.file('desk.yaml'));
  const again = await desk.ok('apply --dry-run -f', desk.file('desk.yaml'));
  expect([kindsOf(again), again.changes]).toEqual([['unchanged'], []]);

  const { agents } = await other.ok('apply --yes --publish -f', desk.file('desk.yaml'));
  expect(await other.ok('tools list')).toEqual(await desk.ok('tools list'));
  const client = await connectOverHttp(await other.serve(), agents[0].token);
  await client.callTool({ name: 'notes_find', arguments: {} });
  expect(desk.upstream.requests).toMatchObject([{ url: '/notes?q=x', headers: { 'x-org': 'acme' } }]);
  expect(kindsOf(await other.ok('groups refresh notes --dry-run'))).toEqual(['unchanged']);
});

test('a manifest keeps a stored secret where it is, and cannot send it anywhere else', async () => {
  const desk = await newDesk();
  const other = await startUpstream();
  await desk.withSecret('import', desk.file('api.json', notes()), desk.at, '--yes');
  await desk.withSecret('variables set key --origin', desk.upstream.url);
  const manifest = await desk.ok('groups export notes');
  const [group] = manifest.groups;
  expect(group.connections[0].auth).toEqual([{ secret: { stored: true } }]);
  const apply = (changes) => ['apply', '--yes', '-f', ...desk.file('m.json', { ...manifest, ...changes })];
  const connected = (more, name = 'notes') => ({
    groups: [{ ...group, name, connections: [{ ...group.connections[0], ...more }] }],
  });

  await desk.ok(apply({}));
  expect((await desk.call('notes/get_me')).headers.authorization).toBe(`Bearer ${SECRET}`);
  expect(await desk.fails(1, apply(connected({ auth: [{ secret: { keychain: 'x' } }] })))).toContain('{env: VARIABLE}');
  await desk.ok(apply(connected({}, 'copy')));
  expect((await desk.call('copy/get_me')).headers.authorization).toBeUndefined();

  const variables = [{ name: 'key', secret: { stored: true }, origins: [other.url] }];
  const headers = { 'X-Key': '{{ global.key }}' };
  const { warnings } = await desk.ok(apply({ variables, ...connected({ baseUrl: other.url, headers }, 'copy') }));
  expect(warnings[0]).toContain('stays as it is');
  expect(await desk.fails(1, 'call copy/get_me')).toContain('not confirmed');
  await desk.ok(apply(connected({ headers: { ...headers, Host: 'other.example' } }, 'copy')));
  expect(await desk.fails(1, 'call copy/get_me')).toContain('not confirmed for http://other.example');
  const fronted = await desk.ok(apply(connected({ headers: { Host: 'other.example' } })), '--dry-run');
  expect(fronted.warnings[0]).toContain('secret is dropped');
  await desk.ok(apply(connected({ baseUrl: other.url })));
  await desk.call('notes/get_me');
  expect(other.requests.map((request) => request.headers.authorization)).toEqual([undefined]);
});

const SHOP = `toolrack: 1
groups:
  - name: shop
    connections:
      - baseUrl: http://127.0.0.1:9
        headers:
          X-Key: { env: NOT_SET_ANYWHERE }
    tools:
      - name: find
        risk: reads
        http: { method: GET, url: '/items/{{id}}' }
`;

test('validate names the line of each fault, and repeats no secret', async () => {
  const desk = await newDesk();
  const check = async (content, ...flags) => {
    const { code, stdout, stderr } = await desk.run(['validate', ...desk.file('m', content), '--json', ...flags]);
    expect(stdout + stderr).not.toContain(SECRET);
    return [code, ...JSON.parse(stdout).findings.map(({ line, message }) => `${line} ${message}`)];
  };
  const like = (...texts) => texts.map((text) => expect.stringContaining(text));
  expect(await check(SHOP)).toEqual([
    1,
    ...like('7 The environment variable NOT_SET_ANYWHERE', '9 find has no description'),
  ]);
  expect((await check(SHOP, '--no-env'))[0]).toBe(0);
  expect((await check(SHOP, '--no-env', '--strict'))[0]).toBe(1);
  expect(await check(SHOP.replace('reads', 'low').replace('baseUrl', 'baseURL'))).toEqual([
    1,
    ...like('5 "baseURL" is not', '10 Expected one of'),
  ]);
  const wrong = SHOP.replace('{ env: NOT_SET_ANYWHERE }', SECRET)
    .replace('http:/', 'ftp:/')
    .replace('risk: reads', 'arguments: { colour: { pin: 1 } }');
  expect(await check(wrong)).toEqual([
    1,
    ...like('5 The base URL must', '7 This looks like a credential', '10 There is no argument'),
  ]);
  expect(await check(SHOP.replace('    tools:', '   tools:'))).toEqual([
    1,
    ...like('8 The file cannot be read: not valid YAML'),
  ]);
  expect(await check('{\n"toolrack": 1,\n"groups": [\n{}]}')).toEqual([1, '4 "name" is missing.']);
  expect(await check('toolrack: "1"\nserver: { port: "80" }\ngroups:')).toEqual([0]);
  expect(await check(SHOP.replace('GET', 'GET.'), '--no-env')).toEqual([1, '11 "GET." is not an HTTP method.']);
  const bare = SHOP.replace('{ env: NOT_SET_ANYWHERE }', '{{ global.key }}');
  expect(await check(bare)).toEqual([1, '7 Text that starts with {{ must be in quotes.']);
  const blank = `${SHOP}agents: [{ name: bot, grants: [{ group: shop, tool: }] }]`;
  expect(await check(blank)).toEqual([1, '12 "tool" has no value.']);
  const odd = `${SHOP}    source: https://example.com/api.json?token=${SECRET}\n`;
  expect(await check(odd, '--no-env')).toEqual([1, ...like('12 This URL seems to hold a credential')]);
  expect(await check(`${SHOP}    schemas: { __proto__: [] }`)).toEqual([1, ...like('12 Expected object')]);
  const plain = `toolrack: 1\nvariables: [{ name: key, value: ${SECRET} }]`;
  expect(await check(plain)).toEqual([0, ...like('2 If this is a credential')]);
  expect(await check('toolrack: 2')).toEqual([1, ...like('1 The file has format 2')]);
  expect(await desk.fails(1, 'apply --yes -f', desk.file('m', wrong))).toMatch(/m, line 5: /);
  expect(existsSync(desk.home)).toBe(false);
});

test.each(['yaml', 'json'])('a number in %s is pinned as it was written', async (format) => {
  const desk = await newDesk();
  const pins = { v: 'string', n: 'number', id: 'integer' };
  const tool = {
    name: 'find',
    arguments: { v: { pin: 'V' }, n: { pin: 'V' }, id: { pin: 'ID' } },
    http: { method: 'GET', url: '/', inputSchema: { properties: mapValues(pins, (type) => ({ type })) } },
  };
  const connections = [{ baseUrl: desk.upstream.url, allowPrivate: true }];
  const json = JSON.stringify({ toolrack: 1, groups: [{ name: 'shop', version: 'V', connections, tools: [tool] }] });
  const text = json.replaceAll('"V"', '1.10').replace('"ID"', '9007199254740993');
  await desk.ok('apply --yes --publish -f', desk.file('m', format === 'json' ? text : `# YAML\n${text}`));
  expect((await desk.call('shop/find')).url).toBe('/?v=1.10&n=1.1&id=9007199254740993');
  expect(await desk.states()).toEqual(['find 1.10 published']);
});

test('applying deprecates a published tool, and shows a new source', async () => {
  const desk = await newDesk();
  await desk.import(notes(), '--publish');
  const manifest = await desk.ok('groups export notes');
  manifest.groups[0].tools[0].state = 'deprecated';
  manifest.groups[0].source = 'other.json';
  const { changes } = await desk.ok('apply --yes --publish -f', desk.file('m.json', manifest));
  expect(changes).toEqual([`notes: refreshing will read ${desk.file('other.json')}.`]);
  expect(await desk.states('list_notes get_me')).toEqual(['list_notes 1 deprecated', 'get_me 1 published']);
});

const settings = (url) => `toolrack: 1
server: { port: 0, path: /team/mcp }
group: memo
connections:
  - { baseUrl: '${url}', allowPrivate: true, auth: [{ secret: { env: API_TOKEN } }] }
agents:
  - { name: reader, tokenEnv: READER }
  - { name: writer, tokenEnv: WRITER, allowWrites: true }
operations:
  - { operation: listNotes, name: find, description: Finds., grants: [reader, writer] }
  - { operation: post /notes, grants: [writer] }
  - operation: getMe
`;
const TOKENS = { READER: 'reader-token-0123456789', WRITER: 'writer-token-0123456789' };

test('settings make a manifest that is served with no library and no keychain', async () => {
  const desk = await newDesk({ ...TOKENS, DBUS_SESSION_BUS_ADDRESS: 'disabled:' });
  const source = ['import', ...desk.file('api.json', notes()), '--settings'];
  await desk.ok(source, desk.file('settings.yaml', settings(desk.upstream.url)), '--out', desk.file('m.yaml'));
  const url = await desk.serve(['--config', ...desk.file('m.yaml')]);
  expect(url).toMatch(/\/team\/mcp$/);
  const [reader, writer] = [await connectOverHttp(url, TOKENS.READER), await connectOverHttp(url, TOKENS.WRITER)];
  expect(await listed(reader)).toMatchObject([{ name: 'memo_find', description: 'Finds.' }]);
  expect(await toolNames(writer)).toEqual(['memo_find', 'memo_add_note']);
  await writer.callTool({ name: 'memo_add_note', arguments: { title: 'a' } });
  expect(desk.upstream.requests).toMatchObject([{ method: 'POST', headers: { authorization: `Bearer ${SECRET}` } }]);
  expect((await fetch(url, { method: 'POST', headers: { Authorization: 'Bearer READER' } })).status).toBe(401);
  expect(existsSync(desk.home)).toBe(false);

  const unset = await desk.run(['serve', '--config', ...desk.file('m.yaml')], { env: { WRITER: '', READER: 'short' } });
  expect(unset).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/at least 16.*\n.*line \d+: .*WRITER is empty/),
  });
  const wrong = settings(desk.upstream.url).replace('getMe', 'getYou').replace('[writer]', '[reader]');
  expect(await desk.fails(1, source, desk.file('wrong.yaml', wrong))).toMatch(
    /line 11: .*allowWrites.*\n.*line 12: .*no operation/,
  );

  const { changes } = await desk.ok(source, desk.file('settings.yaml'), '--yes --publish');
  expect(changes[0]).toBe('The agent reader is added; takes its token from $READER; is granted memo/find.');
  expect(await toolNames(await connectOverHttp(await desk.serve(), TOKENS.READER))).toEqual(['memo_find']);
});

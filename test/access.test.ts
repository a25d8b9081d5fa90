// Every mix of source, state, grant, risk, mode, transport and a person's answer, judged by what arrives.
import { expect, test } from 'vitest';
import { newToolrack, toolNames } from './support/command.ts';
import { documentOf } from './support/documents.ts';
import { fileWith } from './support/folders.ts';
import { callOf, CLIENTS, personAt, send } from './support/gateway.ts';
import { startMcpServer } from './support/mcp-server.ts';
import { startUpstream } from './support/upstream.ts';
import { addAgent } from '../src-main/library/agents.ts';
import { editTool } from '../src-main/library/edit.ts';
import { Library } from '../src-main/library/store.ts';

const METHODS = { reads: 'GET', changes: 'POST', deletes: 'DELETE', undeclared: 'PUT' };
const TOOLS = ['draft', 'published', 'deprecated', 'retired'].flatMap((state) =>
  Object.keys(METHODS).map((risk, index) => ({ state, risk, name: `${state}_r${index}` })),
);
const each = (tools, writes) => tools.map(({ name }) => ({ group: 'api', tool: name, writes }));
const SOME = TOOLS.filter((_, index) => index % 3 === 0);

/** Each agent's grants, and what they are meant to cover, said without the code under test. */
const AGENTS = {
  other_group: [[{ group: 'other', writes: true }], () => false],
  group: [[{ group: 'api', writes: false }], ({ risk }) => risk === 'reads'],
  group_writes: [[{ group: 'api', writes: true }], () => true],
  made_group_writes: [[{ group: 'made', writes: true }], (tool) => SOME.includes(tool)],
  tools: [each(TOOLS, false), ({ risk }) => risk === 'reads'],
  tools_writes: [each(TOOLS, true), () => true],
  group_and_some_writes: [
    [{ group: 'api', writes: false }, ...each(SOME, true)],
    (tool) => tool.risk === 'reads' || SOME.includes(tool),
  ],
};

const TRANSPORTS = {
  ...CLIENTS,
  'HTTP with no handshake': ({ url, token }) => {
    const ask = async (body) => {
      const { result, error } = (await send(await url(), { token, body })).json;
      return result ?? Promise.reject(new Error(error.message));
    };
    return {
      listTools: () => ask({ jsonrpc: '2.0', id: 1, method: 'tools/list' }),
      callTool: ({ name, arguments: args }) => ask(callOf(name, args)),
      close() {},
    };
  },
};

const ANNOTATIONS = {
  reads: { readOnlyHint: true },
  changes: { destructiveHint: false },
  deletes: { destructiveHint: true },
};

/** Each stores the tools as the drafts of the group `api`, and gives a function that takes the names of those called. */
const SOURCES = {
  async 'an API'(toolrack) {
    const api = await startUpstream();
    const operations = TOOLS.map(({ name, risk }) => [`${METHODS[risk]} /${name}`, { operationId: name }]);
    const source = fileWith(documentOf(Object.fromEntries(operations)));
    await toolrack.json(['import', source, '--group', 'api', '--base-url', api.url, '--allow-private', '--yes']);
    const library = new Library(toolrack.home);
    for (const { name, risk } of TOOLS) if (risk === 'undeclared') await editTool(library, { tool: name }, { risk });
    return () => api.requests.splice(0).map(({ url }) => url.slice(1));
  },
  async 'another MCP server'(toolrack) {
    const server = await startMcpServer(TOOLS.map(({ name, risk }) => ({ name, annotations: ANNOTATIONS[risk] })));
    await toolrack.json(['mcp', 'register', server.url, '--name', 'api', '--allow-private']);
    await toolrack.json(['mcp', 'import', '--yes']);
    return () => server.calls.splice(0).map(({ name }) => name);
  },
};

async function setUp(mode, source) {
  const toolrack = newToolrack();
  const takeCalled = await SOURCES[source](toolrack);
  const connection = ['--base-url', (await startUpstream()).url, '--allow-private', '--yes'];
  await toolrack.json([
    'import',
    fileWith(documentOf({ 'GET /x': {} })),
    '--group',
    'other',
    ...connection,
    '--publish',
  ]);
  const library = new Library(toolrack.home);
  const inState = (...states) => TOOLS.filter(({ state }) => states.includes(state)).map(({ name }) => name);
  await toolrack.json(['tools', 'publish', ...inState('published', 'deprecated', 'retired')]);
  await toolrack.json(['groups', 'add', 'made', ...SOME.map(({ name }) => `api/${name}`)]);
  const tokens = {};
  for (const [name, [grants]] of Object.entries(AGENTS))
    tokens[name] = (await addAgent(library, { name, grants, mode })).token;
  await toolrack.json(['tools', 'deprecate', ...inState('deprecated')]);
  await toolrack.json(['tools', 'retire', ...inState('retired'), '--yes']);
  const served = await toolrack.serve();
  return { takeCalled, toolrack, tokens, url: () => served };
}

const outcome = (agent, [name, args]) => agent.callTool({ name, arguments: args }).then(JSON.stringify, String);
const isRisky = ({ risk }) => risk === 'deletes' || risk === 'undeclared';

/** The ways of either mode, so that each is also tried where it must lead nowhere. */
function waysTo(name) {
  const inner = { name, arguments: {} };
  return { direct: [name, {}], search: ['call_write_tool', inner], read: ['call_read_tool', inner] };
}

async function expectOnlyGranted({ takeCalled, toolrack }, agent, mode, granted, mix) {
  const arrivals = async (ways) => {
    await Promise.all(ways.map((way) => outcome(agent, way)));
    return takeCalled().sort();
  };
  const namesOf = (tools) => tools.map(({ name }) => name).sort();
  const by = (way, tools = TOOLS) => tools.map(({ name }) => waysTo(`api_${name}`)[way]);
  const risky = by(mode, TOOLS.filter(isRisky));

  expect(await arrivals(risky), `${mix}, no app`).toEqual([]);
  let answer = false;
  const person = await personAt(toolrack, () => answer);
  expect(await arrivals(risky), `${mix}, denied`).toEqual([]);
  answer = true;
  const reads = granted.filter(({ risk }) => risk === 'reads');
  const mayWrite = granted.length > reads.length;
  expect(await arrivals(by('direct')), mix).toEqual(mode === 'direct' ? namesOf(granted) : []);
  expect(await arrivals(by('search')), mix).toEqual(mode === 'search' && mayWrite ? namesOf(granted) : []);
  expect(await arrivals(by('read')), mix).toEqual(mode === 'search' ? namesOf(reads) : []);
  expect(person.questions, mix).toHaveLength(2 * granted.filter(isRisky).length);
  person.stop();
}

async function expectOthersAbsent(agent, granted, mix) {
  const query = 'draft published deprecated retired';
  const shown = (await toolNames(agent)).join() + (await outcome(agent, ['search_tools', { query, limit: 50 }]));
  expect(
    TOOLS.filter(({ name }) => shown.includes(`api_${name}`)),
    mix,
  ).toEqual(granted);

  const saidOf = async (name) => {
    const ways = [...Object.values(waysTo(name)), ['describe_tool', { name }]];
    const said = (await Promise.all(ways.map((way) => outcome(agent, way)))).join().replaceAll(name, 'NAME');
    // Which names are suggested depends on the spelling, but they are all the agent's own.
    expect(granted, mix).toEqual(expect.arrayContaining(TOOLS.filter((tool) => said.includes(`api_${tool.name}`))));
    return said.replace(/ The nearest are: [^.]*\./g, '');
  };
  const ofAbsent = await saidOf('api_never_made');
  for (const tool of TOOLS) if (!granted.includes(tool)) expect(await saidOf(`api_${tool.name}`), mix).toBe(ofAbsent);
}

// The source and the transport meet nowhere but in the gate, so a second source takes one transport.
test.each(
  ['direct', 'search'].flatMap((mode) => [
    ['an API', mode, Object.entries(TRANSPORTS)],
    ['another MCP server', mode, Object.entries(TRANSPORTS).slice(0, 1)],
  ]),
)(
  'only what is granted and approved reaches %s, in %s mode',
  { timeout: 300_000 },
  async (source, mode, transports) => {
    const world = await setUp(mode, source);
    for (const [name, [, covers]] of Object.entries(AGENTS)) {
      const granted = TOOLS.filter((tool) => ['published', 'deprecated'].includes(tool.state) && covers(tool));
      for (const [transport, connectAs] of transports) {
        const agent = await connectAs({ ...world, name, token: world.tokens[name] });
        await expectOnlyGranted(world, agent, mode, granted, `${name}, ${transport}`);
        if (transport.endsWith('2026-07-28')) await expectOthersAbsent(agent, granted, `${name}, ${transport}`);
        await agent.close();
      }
    }
  },
);

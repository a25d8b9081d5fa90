import { countTokens } from 'gpt-tokenizer/encoding/o200k_base';
import { expect, test } from 'vitest';
import { Library } from '../src-main/library/store.ts';
import { agentCost, groupCost } from '../src-main/mcp/cost.ts';
import { connectOverHttp, newToolrack, toolNames } from './support/command.ts';
import { notes } from './support/documents.ts';
import { fileWith } from './support/folders.ts';
import { GITHUB } from './support/toolsets.ts';
import { startUpstream } from './support/upstream.ts';

async function setUp(agents) {
  const upstream = await startUpstream({ body: JSON.stringify(Array.from({ length: 20_000 }, (_, id) => id)) });
  const toolrack = newToolrack();
  const connection = ['--base-url', upstream.url, '--allow-private'];
  await toolrack.json(['import', fileWith(notes()), ...connection, '--yes', '--publish']);
  const url = await toolrack.serve();
  const clients = {};
  for (const [name, flags] of Object.entries(agents)) {
    const { token } = await toolrack.json(['agents', 'add', name, ...flags.split(' ')]);
    clients[name] = await connectOverHttp(url, token);
  }
  return { toolrack, upstream, ...clients };
}
const textOf = async (client, name, args) => (await client.callTool({ name, arguments: args })).content[0].text;

test('a tool that is not granted looks the same as one that does not exist', async () => {
  const { reader, upstream } = await setUp({ reader: '--grant notes/list_notes --mode search' });
  expect(await toolNames(reader)).toEqual(['search_tools', 'describe_tool', 'call_read_tool']);
  expect(JSON.stringify(await reader.listTools())).toContain('1 tool of notes');
  for (const query of ['add a note', 'notes_add_note', 'delete note', 'who am I']) {
    expect(await textOf(reader, 'search_tools', { query })).not.toMatch(/add_note|delete_note|get_me/);
  }
  for (const tool of ['describe_tool', 'call_read_tool']) {
    const about = async (name) => (await textOf(reader, tool, { name })).replace(name, 'NAME');
    for (const hidden of ['notes_add_note', 'notes_get_me'])
      expect(await about(hidden)).toBe(await about('notes_no_such'));
  }
  await expect(textOf(reader, 'call_write_tool', { name: 'notes_add_note' })).rejects.toThrow('no tool');
  expect(upstream.requests).toEqual([]);
});

test('a kept result belongs to one agent, outlasts a change of its tools, and goes with its grant', async () => {
  const { toolrack, one, other } = await setUp({ one: '--grant notes', other: '--grant notes' });
  const { id } = JSON.parse(await textOf(one, 'notes_list_notes', {})).shortened;
  const last = (client) => textOf(client, 'query_result', { id, select: '[-1]' });
  expect(await last(other)).toContain('expired');
  await toolrack.json(['tools', 'deprecate', 'get_me', '--group', 'notes']);
  expect(await last(one)).toBe('{"data":19999}');
  await toolrack.json(['tools', 'retire', 'list_notes', '--group', 'notes', '--yes']);
  expect(await last(one)).toContain('expired');
});

test('the costs that are reported are those of the lists that agents get', async () => {
  const { toolrack, direct, search } = await setUp({
    direct: '--grant notes --allow-writes',
    search: '--grant notes --mode search',
  });
  const library = new Library(toolrack.home);
  const tokensOf = async (client) => countTokens(JSON.stringify((await client.listTools()).tools));
  const whole = await agentCost(library, 'direct');
  // A client puts the keys of a tool in its own order.
  expect(whole).toEqual({ mode: 'direct', tools: 4, tokens: expect.closeTo(await tokensOf(direct), -1) });
  expect(await agentCost(library, 'search')).toEqual({
    mode: 'search',
    tools: 2,
    tokens: expect.closeTo(await tokensOf(search), -1),
  });
  expect(await groupCost(library, 'notes')).toEqual(whole);
});

test('inspect estimates tokens, and says that it does', async () => {
  const [toolrack, file] = [newToolrack(), fileWith(notes())];
  const { tokens, operations } = await toolrack.json(['inspect', file]);
  const direct = operations.reduce((sum, operation) => sum + operation.tokens, 0);
  expect(tokens).toEqual({ isExact: false, direct, search: 490, auto: 'direct' });
  expect((await toolrack.run(['inspect', file])).stdout).toMatch(/list_notes .* ~\d+ .*an estimated \d+ tokens/s);
});

test('run serves GitHub in search mode by itself', async () => {
  const upstream = await startUpstream({ body: '{"login":"fern","id":1}' });
  const client = await newToolrack().stdio(['run', GITHUB, '--base-url', upstream.url, '--allow-private']);
  const { name } = JSON.parse(await textOf(client, 'search_tools', { query: 'who am I' })).data.tools[0];
  expect(JSON.parse(await textOf(client, 'describe_tool', { name })).data.answer).toContain('login: string');
  expect(await textOf(client, 'call_read_tool', { name, select: 'login' })).toBe('{"data":"fern"}');
  expect(upstream.requests).toMatchObject([{ method: 'GET', url: '/user' }]);
});

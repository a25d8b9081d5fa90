import { describe, expect, test } from 'vitest';
import { documentOf, json, listOf, notes, record, text, whole } from '../../test/support/documents.ts';
import { toolsetFor } from '../../test/support/toolsets.ts';
import { unguardedCall } from './call.ts';

const many = Array.from({ length: 3000 }, (_, id) => ({ id, title: `Note number ${id}` }));
const replying = (data) => ({ reply: { body: JSON.stringify(data) } });
const ADD = { name: 'add_note', arguments: { title: 'a' } };

describe('search mode', () => {
  test('lists four tools with true annotations, and names its API', async () => {
    expect((await toolsetFor(notes())).toolset.list()).toMatchObject([
      {
        name: 'search_tools',
        description: expect.stringContaining('4 tools of Notes'),
        annotations: { readOnlyHint: true },
      },
      { name: 'describe_tool', annotations: { readOnlyHint: true } },
      { name: 'call_read_tool', annotations: { readOnlyHint: true, destructiveHint: false } },
      { name: 'call_write_tool', annotations: { readOnlyHint: false, destructiveHint: true, idempotentHint: false } },
    ]);
  });

  test('finds tools, and says what to do where it cannot', async () => {
    const { use, error } = await toolsetFor(notes());
    expect(await use('search_tools', { query: 'show notes', limit: '1' })).toEqual({
      data: { tools: [{ name: 'list_notes', method: 'GET', path: '/notes', summary: 'List notes', risk: 'reads' }] },
    });
    expect(await use('search_tools', { query: 'zebra' })).toEqual({
      data: { tools: [] },
      note: expect.stringContaining('Notes'),
    });
    for (const query of ['', ' ', undefined, 5])
      expect(await error('search_tools', { query })).toContain('what you want to do');
    expect(await error('search_tools', { query: 'notes', limit: 0 })).toContain('"limit"');
  });

  test('describes the arguments and the answer, and offers the nearest names', async () => {
    const responses = { 200: { description: '', ...json(listOf(record({ id: whole }))) } };
    const body = record({ title: text }, 'title');
    const { use, error } = await toolsetFor(
      documentOf({ 'POST /notes': { operationId: 'addNote', requestBody: json(body), responses } }),
    );
    const { data } = await use('describe_tool', { name: 'add_note' });
    expect(data).toMatchObject({ callWith: 'call_write_tool', inputSchema: body, answer: '[{id: integer}]' });
    for (const name of ['ad_note', 'addNote', 'create_note']) {
      expect(await error('describe_tool', { name })).toContain('nearest are: add_note');
    }
  });

  test('a schema that no result can hold is folded, and can be read in parts', async () => {
    const fields = (make) => Object.fromEntries(Array.from({ length: 30 }, (_, index) => [`f${index}`, make()]));
    const part = record(fields(() => ({ ...text, description: 'Some words. '.repeat(10).trim() })));
    const { use } = await toolsetFor(documentOf({ 'POST /x': { requestBody: json(record(fields(() => part))) } }));
    const { data, shortened } = await use('describe_tool', { name: 'post_x' });
    expect(Object.keys(data.inputSchema.properties.f29.properties)).toHaveLength(30);
    const rest = { id: shortened.id, select: 'inputSchema.properties.f29' };
    expect(await use('call_read_tool', { name: 'query_result', arguments: rest })).toEqual({ data: part });
  });

  test('a write runs only through call_write_tool', async () => {
    const { toolset, use, error, requests } = await toolsetFor(notes());
    expect(await error('call_read_tool', ADD)).toContain('Call it with call_write_tool');
    expect(await error('call_read_tool', { name: 'call_write_tool', arguments: ADD })).toContain('no tool');
    await expect(toolset.call(ADD.name, ADD.arguments, unguardedCall())).rejects.toThrow('no tool');
    expect(requests).toEqual([]);
    await use('call_write_tool', { name: 'add_note', arguments: '{"title": "a"}' });
    expect(requests).toMatchObject([{ method: 'POST', body: '{"title":"a"}' }]);
  });

  test('wrong arguments get the schema, and nothing is sent', async () => {
    const { error, requests } = await toolsetFor(notes());
    expect(await error('call_write_tool', { name: 'add_note', arguments: { titel: 'a' } })).toMatch(
      /"titel" is not an argument.*"title":\{"type":"string"\}/s,
    );
    expect(await error('call_write_tool', { name: 'add_note', title: 'a' })).toContain('inside "arguments"');
    expect(await error('call_write_tool', { name: 'add_note', arguments: [] })).toContain('of type object');
    expect(requests).toEqual([]);
  });
});

describe('select', () => {
  test('gives only what was asked for', async () => {
    const { use } = await toolsetFor(notes(), replying(many));
    expect(await use('call_read_tool', { name: 'list_notes', select: '[:2].id' })).toEqual({ data: [0, 1] });
  });

  test('that is broken sends nothing', async () => {
    const { error, requests } = await toolsetFor(notes());
    expect(await error('call_write_tool', { ...ADD, select: '[' })).toMatch(/^Nothing was sent.*JMESPath/s);
    expect(requests).toEqual([]);
  });

  test('that fails on the answer of a write leaves it a success', async () => {
    const { use, requests } = await toolsetFor(notes(), replying({ id: 7 }));
    const selectNote = expect.stringContaining('do not repeat');
    expect(await use('call_write_tool', { ...ADD, select: 'length(id)' })).toEqual({ data: { id: 7 }, selectNote });
    expect(await use('call_write_tool', { ...ADD, select: 'number' })).toEqual({ data: null, selectNote });
    expect(requests).toHaveLength(2);
  });

  test('that fails on the answer of a read can be tried again without the API', async () => {
    const { use, error, requests } = await toolsetFor(notes(), replying({ id: 7 }));
    const [, id] = /an object with id.*"id": "(\w+)"/.exec(
      await error('call_read_tool', { name: 'get_me', select: 'length(id)' }),
    );
    expect(await use('call_read_tool', { name: 'query_result', arguments: { id }, select: 'id' })).toEqual({ data: 7 });
    expect(requests).toHaveLength(1);
  });

  test('cannot read a secret out in pieces, from the answer or from what is kept', async () => {
    const { use } = await toolsetFor(notes(), { ...replying({ echo: 'open-sesame', many }), secret: 'open-sesame' });
    const { id } = (await use('call_read_tool', { name: 'get_me' })).shortened;
    for (const call of [{ name: 'get_me' }, { name: 'query_result', arguments: { id } }]) {
      expect(await use('call_read_tool', { ...call, select: 'echo[:4]' })).toEqual({ data: '[sec' });
    }
  });
});

describe('query_result', () => {
  const byId = Object.fromEntries(many.map((note) => [`n${note.id}`, note]));
  const prose = 'Quotes " and 🌿. '.repeat(8000);

  test.each([
    ['a list', many, (data) => data, (parts) => parts.flat()],
    [
      'a list under an odd key',
      { 'the notes': many, next: 'x' },
      (data) => data['the notes'] ?? data,
      (parts) => ({ 'the notes': parts.flat(), next: 'x' }),
    ],
    ['a map', byId, (data) => data, (parts) => Object.assign({}, ...parts)],
    ['a text', prose, (data) => data, (parts) => parts.join('')],
  ])('reads all of %s by following "next", with one call of the API', async (_, answer, partOf, joined) => {
    const { use, requests } = await toolsetFor(notes(), { ...replying(answer), mode: 'direct' });
    const results = [await use('list_notes')];
    while (results.at(-1).shortened) results.push(await use('query_result', results.at(-1).shortened.next));
    expect(results.length).toBeGreaterThan(2);
    for (const result of results) expect(JSON.stringify(result).length).toBeLessThanOrEqual(40_000);
    expect(joined(results.map(({ data }) => partOf(data)))).toEqual(answer);
    expect(requests).toHaveLength(1);
  });

  test('goes on within a select', async () => {
    const { use } = await toolsetFor(notes(), replying({ many }));
    const { data, shortened } = await use('call_read_tool', { name: 'list_notes', select: 'many[].title' });
    const rest = await use('call_read_tool', { name: 'query_result', arguments: shortened.next });
    expect([...data, ...rest.data]).toEqual(many.map(({ title }) => title));
  });

  test('says what to do about a result that is gone', async () => {
    const { error } = await toolsetFor(notes(), { mode: 'direct' });
    expect(await error('query_result', { id: 'r1' })).toMatch(/expired.*call that tool again.*Do not repeat a write/);
  });
});

test.each(['direct', 'search'])("in %s mode, an API's tools may have the names of Toolrack's own", async (mode) => {
  const taken = ['describe_tool', 'query_result', 'search_tools', 'call_read_tool'];
  const document = documentOf(Object.fromEntries(taken.map((operationId) => [`GET /${operationId}`, { operationId }])));
  const { use, names, requests } = await toolsetFor(document, { ...replying(many), mode });
  const call = (name, args) => (mode === 'direct' ? use(name, args) : use('call_read_tool', { name, arguments: args }));
  expect(new Set(names()).size).toBe(names().length);
  for (const name of taken) {
    const { note, id } = (await call(name)).shortened;
    expect(note).toContain('toolrack_query_result');
    expect(await call('toolrack_query_result', { id, select: '[-1].id' })).toEqual({ data: 2999 });
  }
  expect(requests.map(({ url }) => url.slice(1))).toEqual(taken);
});

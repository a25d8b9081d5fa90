// How arguments are laid out, repaired and validated.
import { Ajv } from 'ajv';
import { describe, expect, test, vi } from 'vitest';
import { whyClientsRefuse } from '../bench/client-rules.ts';
import { toolFor } from './support/calls.ts';
import { content, json, listOf, named, parameter, record, text, whole } from './support/documents.ts';

const posting = (schema, schemas, more) =>
  toolFor('POST /a', { requestBody: json(schema) }, { root: { components: { schemas }, ...more } });
const int64 = { type: 'integer', format: 'int64' };

describe('the flat shape', () => {
  test.each([
    ['lifts a plain object', record({ a: text, body: text }), ['id', 'id_query', 'a', 'body']],
    ['lifts merged objects', { allOf: [record({ a: text }), record({ b: text })] }, ['id', 'id_query', 'a', 'b']],
    ['keeps a body that clashes whole', record({ id: text }), ['id', 'id_query', 'body']],
    ['keeps a union whole', { oneOf: [record({ a: text }), record({ b: text })] }, ['id', 'id_query', 'body']],
    ['keeps a map whole', { ...record({ a: text }), additionalProperties: text }, ['id', 'id_query', 'body']],
    ['keeps a nullable body whole', { ...record({ a: text }), nullable: true }, ['id', 'id_query', 'body']],
  ])('%s', async (_, schema, keys) => {
    const tool = await toolFor('PUT /{id}', {
      parameters: [parameter('query', 'id'), parameter('path', 'id')],
      requestBody: json(schema),
    });
    expect(Object.keys(tool.schema.properties)).toEqual(keys);
  });

  test('names that JavaScript treats specially are names like any other', async () => {
    const tool = await posting(
      JSON.parse('{"properties": {"constructor": {"type": "string"}, "__proto__": {"type": "string"}, "@type": {}}}'),
    );
    expect(Object.keys(tool.schema.properties)).toEqual(['constructor', '__proto___body', 'type']);
    expect((await tool.send({ __proto___body: 'a', type: 'b' })).body).toBe('{"__proto__":"a","@type":"b"}');
    expect(await tool.refusal({ toString: 'a' })).toContain('"toString" is not an argument');
  });
});

test('the grouped shape has wire names, and names faults by their group', async () => {
  const parameters = [parameter('path', 'id', whole), parameter('query', 'id'), parameter('query', '$top', whole)];
  const tool = await toolFor(
    'PUT /{id}',
    { parameters, requestBody: json(record({ id: text })) },
    { shape: 'grouped' },
  );
  expect(tool.schema).toMatchObject({ required: ['path'], properties: { query: { properties: { $top: whole } } } });
  expect(await tool.send({ path: { id: 1 }, query: '{"id":"q","$top":"2"}', body: { id: 'b' } })).toMatchObject({
    url: '/1?id=q&%24top=2',
    body: '{"id":"b"}',
  });
  const refusal = await tool.refusal({ query: { top: 1 }, body: { di: 'b' }, other: 1 });
  for (const name of ['path.id', 'query.top', 'body.di', 'other']) expect(refusal).toContain(`"${name}"`);
});

describe('what models get wrong without ambiguity is repaired', () => {
  const either = { oneOf: [record({ n: whole }), record({ s: text })] };
  test.each([
    [whole, '5', '5'],
    [{ type: 'number' }, '-1.5', '-1.5'],
    [{ type: 'boolean' }, 'False', 'false'],
    [text, 7, '"7"'],
    [text, '[1]', '"[1]"'],
    [listOf(whole), '["1", 2]', '[1,2]'],
    [listOf(text), 'one', '["one"]'],
    [{ anyOf: [listOf(text), { type: 'null' }] }, 'one', '["one"]'],
    [{ type: 'object' }, '{"id": 9007199254740993}', '{"id":9007199254740993}'],
    [
      { ...listOf(int64), uniqueItems: true, minItems: 2 },
      ['9007199254740992', '9007199254740993'],
      '[9007199254740992,9007199254740993]',
    ],
    [
      { patternProperties: { '^n': int64 }, additionalProperties: false },
      { n: '9007199254740993' },
      '{"n":9007199254740993}',
    ],
    [{ enum: [1, 2] }, '2', '2'],
    [{ oneOf: [whole, text] }, '5', '"5"'],
    [either, { n: '5' }, '{"n":5}'],
    [either, '{"s":"x"}', '{"s":"x"}'],
    [record({ a: text }), { a: null, other: null }, '{"other":null}'],
    [listOf(int64), ['-9007199254740993', 1], '[-9007199254740993,1]'],
    [{ anyOf: [int64, { type: 'null' }] }, '9007199254740993', '9007199254740993'],
  ])('%j takes %j', async (schema, given, sent) => {
    expect((await (await posting(record({ v: schema }))).send({ v: given })).body).toBe(`{"v":${sent}}`);
  });
});

describe('what is surely wrong is refused by name', () => {
  test.each([
    [whole, '007', /"v" must be of type integer/],
    [whole, 1.5, /"v" must be of type integer/],
    [text, 1.1, /"v" must be of type string/],
    [listOf(text), 'a,b', /"v" must be of type array/],
    [int64, '1'.repeat(23), /"v" does not fit in 64 bits/],
    [{ patternProperties: { '^n': whole }, additionalProperties: false }, { m: 1 }, /"v.m"/],
    [int64, 2 ** 53, /"v".*string/],
    [{ type: 'object' }, { id: 2 ** 60 }, /"v.id".*rounded/],
    [{ ...int64, minimum: 0 }, '-9007199254740993', /"v" must be >= 0/],
    [{ ...text, pattern: '^[a-z\\-]+$' }, 'A', /"v" must match/],
    [{ oneOf: [{ enum: ['a'] }, { enum: ['b'] }] }, 'c', /"v" must be one of: "a", "b"/],
    [{ ...text, not: { enum: ['root'] } }, 'root', /"v"/],
    [
      listOf({ ...record({ sku: text }, 'sku'), additionalProperties: false }),
      [{ sku: 'a' }, { skew: 'b' }],
      /"v\[1\].sku" is required[^]*"v\[1\].skew"/,
    ],
    [{}, JSON.parse('['.repeat(300) + ']'.repeat(300)), /256 levels/],
  ])('case %#', async (schema, given, message) => {
    expect(await (await posting(record({ v: schema }))).refusal({ v: given })).toMatch(message);
  });
});

test('null is omitted in a POST, refused in a PUT or PATCH, and sent in a merge patch', async () => {
  const schema = record({ a: text, b: record({ c: whole }) });
  const args = { a: null, b: { c: null } };
  expect((await (await posting(schema)).send(args)).body).toBe('{"b":{}}');
  for (const method of ['PUT', 'PATCH']) {
    expect(await (await toolFor(`${method} /a`, { requestBody: json(schema) })).refusal(args)).toMatch(
      /"a" cannot be null[^]*"b.c" cannot be null/,
    );
  }
  const patch = await toolFor('PATCH /a', {
    requestBody: content('application/merge-patch+json', { ...schema, required: ['a', 'b'] }),
  });
  expect((await patch.send(args)).body).toBe('{"a":null,"b":{"c":null}}');
  expect(patch.schema.required).toBeUndefined();
  expect((await patch.send({ a: 'x' })).body).toBe('{"a":"x"}');
});

describe('where a document cannot mean what it says, the call goes through', () => {
  const closed = (properties) => ({ ...record(properties), additionalProperties: false });
  test.each([
    ['alternatives that overlap', { oneOf: [record({ a: text }), record({ b: text })] }, { a: 'x' }],
    ['closed objects that are merged', { allOf: [closed({ a: text }), closed({ b: text })] }, { a: 'x', b: 'y' }],
    [
      'closed alternatives with shared properties',
      { ...closed({ a: text }), oneOf: [closed({ b: text }), closed({ c: text })] },
      { a: 'x', b: 'y' },
    ],
    ['a required name that is no property', record({ a: text }, 'ghost'), { a: 'x' }],
    [
      'a property that one half requires and the other makes read-only',
      { allOf: [record({ id: { ...text, readOnly: true } }), { required: ['id'] }] },
      {},
    ],
    ['numbers as the choices of a string', { type: 'string', enum: [1, 2] }, '2'],
    ['strings as the choices of an integer', { type: 'integer', enum: ['1'] }, 1],
    ['choices on a list', { type: 'array', enum: ['a', 'b'] }, ['a']],
    ['no choices', { type: 'string', enum: [] }, 'a'],
    ['a default outside the choices', { type: 'string', enum: ['a'], default: 'b' }, 'b'],
    ['bounds that cross', { type: 'integer', minimum: 5, maximum: 1 }, 3],
    ['a step that doubles cannot hold', { type: 'number', multipleOf: 0.01 }, 19.99],
    ['a type of another language', { type: 'Guid' }, 'a'],
    ['a pattern in slashes', { type: 'string', pattern: '/^a$/i' }, 'A'],
    ['a "not" that had to be loosened', { type: 'string', not: { maxLength: 0 } }, 'abc'],
    ['a pattern for names that cannot be run', { patternProperties: { '^(?!x-)': whole } }, { 'x-a': 'b' }],
    ['a format', { type: 'string', format: 'date-time' }, '2027-01-04'],
    ['a nullable reference', { allOf: [named('Word')], nullable: true }, null],
    ['rules beside a 3.0 reference', { ...named('Word'), maxLength: 1 }, 'abc'],
  ])('%s', async (_, schema, value) => {
    const tool = await posting(record({ v: schema }), { Word: text });
    expect(JSON.parse((await tool.send({ v: value })).body)).toEqual({ v: value });
    expect(whyClientsRefuse(tool.listed)).toEqual([]);
    expect(
      new Ajv({ strict: false, validateFormats: false, multipleOfPrecision: 3 }).validate(tool.schema, { v: value }),
    ).toBe(true);
  });
});

describe('rules of JSON Schema 2020-12 are shown and checked', () => {
  const V31 = { root: { openapi: '3.1.0' } };

  test('contains', async () => {
    const tags = { type: 'array', contains: { const: 'x' } };
    const tool = await toolFor('POST /a', { requestBody: json(record({ tags })) }, V31);
    expect(tool.schema.properties.tags.contains.enum).toEqual(['x']);
    expect((await tool.send({ tags: ['a', 'x'] })).body).toBe('{"tags":["a","x"]}');
    expect(await tool.refusal({ tags: ['a'] })).toMatch(/:\n- "tags" must have an item that fits its "contains".$/);
  });

  test.each(['dependentSchemas', 'dependencies'])('%s', async (keyword) => {
    const schema = { ...record({ card: text, note: text }), [keyword]: { card: record({ zip: whole }, 'zip') } };
    const tool = await toolFor('POST /a', { requestBody: json(schema) }, V31);
    expect(JSON.stringify(tool.schema)).toContain('"zip"');
    expect((await tool.send({ body: { note: 'a' } })).body).toBe('{"note":"a"}');
    expect((await tool.send({ body: { card: 'a', zip: '1' } })).body).toBe('{"card":"a","zip":1}');
    expect(await tool.refusal({ body: { card: 'a' } })).toContain('"body.zip" is required');
  });
});

describe('the cookies of a static header', () => {
  const parameters = [parameter('cookie', 'sid', text, { required: true }), parameter('cookie', 'theme')];
  const withHeader = (header) => toolFor('GET /a', { parameters }, { connection: { headers: [header] } });

  test('are no arguments', async () => {
    const tool = await withHeader({ name: 'Cookie', value: 'a=1; sid=2' });
    expect(Object.keys(tool.schema.properties)).toEqual(['theme']);
    expect((await tool.send({ theme: 'dark' })).headers.cookie).toBe('theme=dark; a=1; sid=2');
  });

  test('win over arguments where the header is a secret, and none of those is required', async () => {
    vi.stubEnv('TEST_COOKIES', 'sid=2');
    const tool = await withHeader({ name: 'Cookie', secret: { env: 'TEST_COOKIES' } });
    expect(tool.schema.required).toBeUndefined();
    expect((await tool.send({ sid: 'other' })).headers.cookie).toBe('sid=2');
  });
});

describe('a discriminator', () => {
  const subtypes = {
    Cat: { allOf: [named('Pet'), record({ lives: whole })] },
    Dog: { allOf: [named('Pet'), record({ bark: text }, 'bark')] },
  };
  const discriminator = { propertyName: 'kind', mapping: { cat: 'Cat', dog: '#/components/schemas/Dog' } };
  test.each([
    ['on a parent', { ...record({ kind: text }, 'kind'), discriminator }],
    [
      'on a union that its members extend',
      { ...record({ kind: text }, 'kind'), discriminator, oneOf: [named('Cat'), named('Dog')] },
    ],
  ])('%s selects the schema', async (_, Pet) => {
    const tool = await posting(named('Pet'), { Pet, ...subtypes });
    expect(JSON.stringify(tool.schema)).toMatch(/"cat".*"lives".*"dog".*"bark"/);
    expect((await tool.send({ body: { kind: 'cat', lives: '9' } })).body).toBe('{"kind":"cat","lives":9}');
    expect(await tool.refusal({ body: { kind: 'dog' } })).toContain('"body.bark" is required');
    expect(Object.keys((await posting(named('Cat'), { Pet, ...subtypes })).schema.properties)).toEqual([
      'kind',
      'lives',
    ]);
  });
});

describe('no schema can flood the list or hang a call', () => {
  const chain = (length, link) =>
    Object.fromEntries(
      Array.from({ length }, (_, index) => [`S${index}`, index === length - 1 ? whole : link(named(`S${index + 1}`))]),
    );
  test.each([
    ['fanned out', chain(40, (next) => record({ a: next, b: next, c: next })), { a: { b: {} } }],
    ['unions of unions', chain(60, (next) => ({ oneOf: [next, { ...next }] })), 1],
    ['merges of merges', chain(60, (next) => ({ allOf: [next, { ...next }] })), 1],
    ['a long chain', chain(20_000, (next) => ({ allOf: [next, {}] })), 1],
    [
      'a large pattern on a long text',
      { S0: { ...text, pattern: `${'[a-z]{1,1000}'.repeat(5)}[0-9]$` } },
      'a'.repeat(99_000),
    ],
    ['a union of itself', { S0: { anyOf: [named('S0'), whole] } }, 1],
    [
      'a pattern that backtracks',
      {
        S0: {
          oneOf: [
            { ...text, pattern: '^(a+)+$' },
            { ...text, pattern: '^(?=(a|a)*$)' },
          ],
        },
      },
      `${'a'.repeat(80)}!`,
    ],
  ])('%s', async (_, schemas, value) => {
    const tool = await posting(record({ v: named('S0') }), schemas);
    expect(JSON.stringify(tool.listed).length).toBeLessThan(50_000);
    expect(JSON.parse((await tool.send({ v: value })).body)).toEqual({ v: value });
  });

  test('a long list of wrong items is refused by the first', async () => {
    const tool = await toolFor('POST /a', { requestBody: json(listOf(record({ id: whole }, 'id'))) });
    expect(await tool.refusal({ body: Array(300_000).fill({}) })).toMatch(/:\n- "body\[0\].id" is required.$/);
  });

  test('thousands of properties, each merged in, are checked', async () => {
    const names = Array.from({ length: 3000 }, (_, index) => `p${index}`);
    const tool = await toolFor('POST /a', {
      requestBody: json({ allOf: names.map((name) => record({ [name]: whole })) }),
    });
    const args = Object.fromEntries(names.map((name) => [name, 1]));
    expect(await tool.refusal({ ...args, p2999: 'x' })).toContain('"p2999" must be of type integer');
  });

  test('a deep value is validated in full against recursive alternatives', async () => {
    const Node = { oneOf: ['a', 'b', 'c'].map((key) => record({ next: named('Node'), n: whole, [key]: text })) };
    const nested = (leaf) => Array.from({ length: 100 }).reduce((next) => ({ next }), leaf);
    const tool = await posting(record({ v: named('Node') }), { Node });
    expect(JSON.parse((await tool.send({ v: nested({ n: '1' }) })).body)).toEqual({ v: nested({ n: 1 }) });
    expect(await tool.refusal({ v: nested({ n: 'x' }) })).toContain('"v"');
  });
});

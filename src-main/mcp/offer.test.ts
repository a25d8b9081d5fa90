import fc from 'fast-check';
import { beforeAll, describe, expect, test } from 'vitest';
import { whyClientsRefuse } from '../../bench/client-rules.ts';
import { documentOf, notes, read } from '../../test/support/documents.ts';
import { GITHUB, toolsetFor, toolsIn } from '../../test/support/toolsets.ts';
import { openSource } from '../sources/open-source.ts';
import { costOfList, documentCost } from './cost.ts';
import { estimateDocument } from './estimate.ts';
import { servedFrom } from './document-tools.ts';
import { describeTool } from './listing.ts';
import { listDirectly, offerOf } from './offer.ts';
import { estimateTokens, SMALL_TOOL } from './tokens.ts';

const apiOf = (count, description = 'Reads.') =>
  documentOf(Object.fromEntries(Array.from({ length: count }, (_, index) => [`GET /r${index}`, { description }])));

test.each([
  ['direct', '40 tools', apiOf(40)],
  ['search', '41 tools', apiOf(41)],
  ['search', 'few tools of many tokens', apiOf(10, 'Some words. '.repeat(1000))],
])('auto is %s for %s', async (mode, _, document) => {
  expect(offerOf((await toolsetFor(document)).served, 'auto').mode()).toBe(mode);
});

test('a small API is listed with nothing left out, however long its descriptions are', async () => {
  const { served, toolset } = await toolsetFor(apiOf(30, 'Some words. '.repeat(100)), { mode: 'direct' });
  expect(toolset.list()).toEqual([
    ...served.map((tool) => describeTool(tool)),
    expect.objectContaining({ name: 'query_result' }),
  ]);
});

test('the list of search mode costs at most 490 tokens, whatever the APIs are called', async () => {
  const document = await read(notes());
  const tools = servedFrom(document, toolsIn(document));
  const names = fc.array(fc.oneof(fc.string({ unit: 'binary', size: '+1' }), fc.string()), {
    minLength: 1,
    maxLength: 200,
    size: 'max',
  });
  const property = fc.asyncProperty(names, async (apis) => {
    const served = apis.flatMap((api) => tools.map((tool) => ({ ...tool, api })));
    expect((await costOfList(served, 'search')).tokens).toBeLessThanOrEqual(490);
  });
  await fc.assert(property, { seed: 6, numRuns: 60 });
});

describe('GitHub, listed directly,', () => {
  let document;
  beforeAll(async () => void (document = await openSource({ kind: 'file', path: GITHUB })));

  test('costs at most 183,000 tokens, and the estimates are near', async () => {
    const [rough, exact] = [
      estimateDocument(document, toolsIn(document)),
      await documentCost(document, toolsIn(document)),
    ];
    expect(exact.direct).toBeLessThanOrEqual(183_000);
    expect(rough.direct / exact.direct).toBeCloseTo(1, 1);
    const near = [...exact.each].filter(([name, tokens]) => Math.abs(rough.each.get(name) / tokens - 1) < 0.2);
    expect(near.length / exact.each.size).toBeGreaterThan(0.9);
  });

  test.each(['flat', 'grouped'])('keeps every %s argument with its type, and small tools whole', (shape) => {
    const served = servedFrom(document, toolsIn(document), { shape });
    const typesOf = ({ type, anyOf = [] }) => (type ? [type].flat() : anyOf.flatMap(typesOf));
    const outline = ({ properties = {}, required }, levels) => ({
      required,
      each: Object.entries(properties).map(([key, schema]) => [
        key,
        new Set(typesOf(schema)),
        levels > 1 && outline(schema, 1),
      ]),
    });
    const [list, levels] = [offerOf(served, 'direct').list(), shape === 'flat' ? 1 : 2];
    expect(list.slice(served.length).map(({ name }) => name)).toEqual(['describe_tool', 'query_result']);
    expect(list.flatMap(whyClientsRefuse)).toEqual([]);
    const whole = served.map((tool) => describeTool(tool));
    expect(list.slice(0, -2).map(({ inputSchema }) => outline(inputSchema, levels))).toEqual(
      whole.map(({ inputSchema }) => outline(inputSchema, levels)),
    );
    const small = [...whole.keys()].filter((index) => estimateTokens(JSON.stringify(whole[index])) <= SMALL_TOOL);
    expect(small.length).toBeGreaterThan(100);
    expect(small.map((index) => list[index])).toEqual(small.map((index) => whole[index]));
  });

  test.each(['flat', 'grouped'])('never cuts what a person wrote, with %s arguments', (shape) => {
    const served = servedFrom(document, toolsIn(document), { shape });
    const index = served.findIndex(({ name }) => name === 'issues_create');
    const texts = ({ description, inputSchema: { properties: all } }) => [
      description.replace(/\nFull arguments.*/, ''),
      (all.path?.properties ?? all).owner.description,
      (shape === 'flat' ? all : all.body.properties).labels.description,
    ];
    const whole = texts(describeTool(served[index]));
    for (const text of texts(listDirectly(served)[index])) expect(whole).not.toContain(text);
    served[index].authored = { description: true, arguments: ['owner', 'labels'] };
    expect(texts(listDirectly(served)[index])).toEqual(whole);
  });
});

// Real documents with a few values replaced at random end in tools or in a clear error, never in a crash.
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { whyClientsRefuse } from '../bench/client-rules.ts';
import { Fault } from '../src-main/base/fault.ts';
import { describeTool } from '../src-main/mcp/listing.ts';
import { bindTool } from '../src-main/upstream/bound-tool.ts';
import { previewRequest } from '../src-main/upstream/execute.ts';
import { newConnection } from '../src-main/upstream/new-connection.ts';
import { read } from './support/documents.ts';

const RUNS = Number(process.env.MUTATION_RUNS ?? 60);
const ODD = [
  null,
  '',
  ' ',
  0,
  -1,
  true,
  false,
  [],
  [null],
  [[]],
  ['a'],
  {},
  { a: null },
  { $ref: '#' },
  { $ref: '#/paths' },
  { $ref: 7 },
  '{',
  'a\nb',
  '__proto__',
  'path',
  'body',
  'array',
  '\ud800',
];
const SAMPLES = { string: 'a', integer: 1, number: 1.5, boolean: true, array: ['a'], object: { a: 'b' } };

function placesIn(holder, places = []) {
  for (const [key, value] of Object.entries(holder)) {
    places.push([holder, key]);
    if (value && typeof value === 'object') placesIn(value, places);
  }
  return places;
}

const orFault = (promise) => promise.catch((error) => (error instanceof Fault ? undefined : Promise.reject(error)));

test.each([
  '2.0/json/petstore',
  '3.0/json/petstore',
  '3.0/json/parameters-style',
  '3.0/json/discriminators',
  '3.0/json/server-variables',
  '3.0/json/file-uploads',
  '3.1/json/train-travel',
  '3.1/json/security',
])(
  '%s',
  async (name) => {
    const original = readFileSync(
      new URL(`../node_modules/@readme/oas-examples/${name}.json`, import.meta.url),
      'utf8',
    );
    const edits = fc.array(fc.tuple(fc.noBias(fc.nat()), fc.constantFrom(...ODD), fc.nat(4)), {
      minLength: 10,
      maxLength: 20,
    });
    const property = fc.asyncProperty(edits, async (changes) => {
      const value = JSON.parse(original);
      const places = placesIn(value);
      for (const [at, odd, kind] of changes) {
        const [holder, key] = places[at % places.length];
        if (kind > 0) holder[key] = structuredClone(odd);
        else if (!Array.isArray(holder)) holder[`${key}${typeof odd === 'string' ? odd : '?'}`] = holder[key];
      }
      const document = await orFault(read(value));
      const tools = document?.operations.flatMap(({ tool }) => tool ?? []) ?? [];
      const binding = {
        connection: newConnection({ baseUrl: 'http://localhost' }, tools),
        shape: 'flat',
        definitions: document?.definitions,
        outputs: document?.outputsOf(tools),
      };
      for (const tool of tools) {
        const bound = bindTool(tool, binding);
        const listed = describeTool({ ...bound, name: tool.name });
        expect(whyClientsRefuse(listed)).toEqual([]);
        const args = Object.entries(listed.inputSchema.properties).map(([key, schema]) => [
          key,
          schema.enum?.[0] ?? SAMPLES[[schema.type].flat()[0]] ?? 'a',
        ]);
        const request = await orFault(previewRequest(bound, Object.fromEntries(args)));
        if (request) expect(request.target).toMatch(/^\/[!-"$-~]*$/);
      }
    });
    await fc.assert(property, { seed: 2027, numRuns: RUNS, endOnFailure: true });
  },
  600_000,
);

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
import { changesOf, check, mutated, ODD, orFault, PATIENCE } from './support/mutations.ts';
import { toolsIn } from './support/toolsets.ts';

const ODD_PARTS = [...ODD, { $ref: '#' }, { $ref: '#/paths' }, { $ref: 7 }, 'path', 'body', 'array'];
const SAMPLES = { string: 'a', integer: 1, number: 1.5, boolean: true, array: ['a'], object: { a: 'b' } };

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
    const file = new URL(`../node_modules/@readme/oas-examples/${name}.json`, import.meta.url);
    const original = JSON.parse(readFileSync(file, 'utf8'));
    const property = fc.asyncProperty(changesOf(ODD_PARTS, { minLength: 10, maxLength: 20 }), async (changes) => {
      const document = await orFault(() => read(mutated(original, changes)));
      if (document instanceof Fault) return;
      const tools = toolsIn(document);
      const binding = {
        connection: newConnection({ baseUrl: 'http://localhost' }, tools),
        shape: 'flat',
        definitions: document.definitions,
        outputs: document.outputsOf(tools),
      };
      for (const tool of tools) {
        const bound = bindTool(tool, binding);
        const listed = describeTool({ ...bound, name: tool.name });
        expect(whyClientsRefuse(listed)).toEqual([]);
        const args = Object.entries(listed.inputSchema.properties).map(([key, schema]) => [
          key,
          schema.enum?.[0] ?? SAMPLES[[schema.type].flat()[0]] ?? 'a',
        ]);
        const request = await orFault(() => previewRequest(bound, Object.fromEntries(args)));
        if (!(request instanceof Fault)) expect(request.target).toMatch(/^\/[!-"$-~]*$/);
      }
    });
    await check(property, 60);
  },
  PATIENCE,
);

// Properties that hold for any schema.
import { Ajv } from 'ajv';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { whyClientsRefuse } from '../bench/client-rules.ts';
import { toolFor } from './support/calls.ts';
import { json, named, record, text, whole } from './support/documents.ts';

const names = ['A', 'B', 'C'];
const key = fc.constantFrom('a', 'b', 'c d');
const scalar = fc.constantFrom(0, 1, 2.5, 'a', 'b', '1', '', true, null);
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 2 },
    scalar,
    fc.array(tie('value'), { maxLength: 2 }),
    fc.dictionary(key, tie('value'), { maxKeys: 2 }),
  ),
}));

/** Runs `check` on the tool whose one argument is the first of three schemas that may refer to each other. */
function forAll(schema, values, numRuns, check) {
  const property = fc.asyncProperty(
    fc.tuple(schema, schema, schema),
    fc.array(value, { minLength: values, maxLength: values }),
    async ([A, B, C], given) => {
      const components = { schemas: { A, B, C } };
      const tool = await toolFor(
        'POST /a',
        { requestBody: json(record({ v: named('A') }, 'v')) },
        { root: { openapi: '3.1.0', components } },
      );
      await check(tool, given, components).finally(tool.upstream.close);
    },
  );
  return fc.assert(property, { seed: 2027, numRuns, endOnFailure: true });
}

test('whatever a document puts in a schema, clients accept the tool and a call gets a result', async () => {
  const { schema } = fc.letrec((tie) => ({
    schema: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(...names.map(named), text, whole, true, 'junk'),
      fc.record(
        {
          type: fc.constantFrom('string', 'integer', 'array', 'object', 'file', ['string', 'null'], 7),
          enum: fc.array(scalar, { maxLength: 3 }),
          nullable: fc.boolean(),
          minimum: scalar,
          exclusiveMinimum: scalar,
          maxLength: scalar,
          default: scalar,
          pattern: fc.constantFrom('^a', '(', '\\-', '(?i)a'),
          required: fc.oneof(fc.array(key, { maxLength: 2 }), fc.boolean()),
          properties: fc.dictionary(key, tie('schema'), { maxKeys: 2 }),
          additionalProperties: fc.oneof(fc.boolean(), tie('schema')),
          items: fc.oneof(tie('schema'), fc.array(tie('schema'), { maxLength: 2 })),
          allOf: fc.array(tie('schema'), { maxLength: 2 }),
          oneOf: fc.array(tie('schema'), { maxLength: 2 }),
        },
        { requiredKeys: [] },
      ),
    ),
  }));
  await forAll(schema, 3, 60, async (tool, values) => {
    expect(whyClientsRefuse(tool.listed)).toEqual([]);
    for (const v of values) expect((await tool.call({ v })).content[0].text).toMatch(/^Nothing was sent|"ok":true/);
  });
});

test('what a sound schema allows is allowed by what is shown, and is sent unchanged', async () => {
  const optional = (fields, ...requiredKeys) => fc.record(fields, { requiredKeys });
  const { schema } = fc.letrec((tie) => {
    const inner = fc.oneof(tie('schema'), fc.constantFrom(...names.map(named)));
    const several = fc.array(tie('schema'), { minLength: 1, maxLength: 2 });
    return {
      schema: fc.oneof(
        { maxDepth: 3 },
        optional(
          {
            type: fc.subarray(['string', 'integer', 'number', 'boolean', 'null'], { minLength: 1 }),
            minimum: fc.constant(1),
            pattern: fc.constant('^a'),
          },
          'type',
        ),
        optional({ enum: fc.uniqueArray(scalar, { minLength: 1 }) }, 'enum'),
        optional({ type: fc.constant('array'), items: inner, minItems: fc.constant(1) }, 'type'),
        optional(
          {
            type: fc.constantFrom('object', ['object', 'null']),
            properties: fc.dictionary(key, inner, { maxKeys: 2 }),
            required: fc.uniqueArray(key, { maxLength: 1 }),
            additionalProperties: fc.oneof(fc.boolean(), inner),
          },
          'type',
        ),
        fc.oneof(...['allOf', 'anyOf', 'oneOf'].map((keyword) => fc.record({ [keyword]: several }))),
      ),
    };
  });
  const compile = (root) => new Ajv({ strict: false, meta: false, validateSchema: false }).compile(root);
  let sent = 0;
  await forAll(schema, 30, 150, async (tool, values, components) => {
    const [isAllowed, isShownAllowed] = [compile({ ...named('A'), components }), compile(tool.schema)];
    for (const v of values.filter((candidate) => isAllowed(candidate))) {
      expect(isShownAllowed({ v }), JSON.stringify([v, tool.schema])).toBe(true);
      expect((await tool.send({ v })).body).toBe(JSON.stringify({ v }));
      sent++;
    }
  });
  expect(sent).toBeGreaterThan(300);
});

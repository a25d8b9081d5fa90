import { Ajv } from 'ajv';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { whyClientsRefuse } from '../../../bench/client-rules.ts';
import { Checker } from './checker.ts';
import { leanSchema } from './lean.ts';
import { outlineOf } from './outline.ts';
import { portableSchema } from './portable.ts';
import { SchemaView } from './view.ts';

// Few keys and few values, so that many of the values suit the schemas.
const key = fc.constantFrom('a', 'b', 'c');
const scalar = fc.constantFrom('x', 'yy', 0, 5, true, null);
const { value } = fc.letrec((tie) => ({
  value: fc.oneof({ maxDepth: 3 }, scalar, fc.array(tie('value'), { maxLength: 2 }), tie('object')),
  object: fc.dictionary(key, tie('value'), { noNullPrototype: true }),
}));
const { schema } = fc.letrec((tie) => ({
  schema: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(
      {},
      { type: 'string', maxLength: 1 },
      { type: 'integer', minimum: 1 },
      { enum: ['x', 5] },
      { $ref: 'node' },
    ),
    fc.record({ type: fc.constant('array'), items: tie('schema') }),
    fc.record({ anyOf: fc.array(tie('schema'), { minLength: 1, maxLength: 3 }) }),
    fc.record({ allOf: fc.array(tie('schema'), { minLength: 1, maxLength: 2 }) }),
    fc.record(
      {
        type: fc.constant('object'),
        properties: fc.dictionary(key, tie('schema')),
        patternProperties: fc.record({ '^c': tie('schema') }),
        additionalProperties: fc.oneof(fc.constant(false), tie('schema')),
        required: fc.uniqueArray(key, { minLength: 1, maxLength: 1 }),
        nullable: fc.constant(true),
        description: fc.constant('One. Two.'),
      },
      { requiredKeys: ['type', 'properties'] },
    ),
  ),
}));
const detail = fc.record({
  depth: fc.nat(3),
  argumentText: fc.nat(10),
  fieldText: fc.nat(10),
  choices: fc.nat(12),
  hints: fc.boolean(),
});
const definitions = { node: { type: 'object', properties: { a: { $ref: 'node' }, b: { type: 'string' } } } };
const view = SchemaView.of(definitions, 'input');

test('however far a schema is folded, clients accept it, its arguments stay, and it refuses nothing valid', () => {
  const ajv = new Ajv({ strict: false });
  let valid = 0;
  const values = fc.array(value, { minLength: 30, maxLength: 30 });
  const property = fc.property(schema, fc.nat(600), detail, values, (argument, budget, leaning, candidates) => {
    const root = { type: 'object', properties: { it: argument, other: { type: 'string' } }, required: ['it'] };
    const portable = portableSchema(root, view, { budget, levels: 1 });
    const check = Checker.of(view).start();
    const allowed = candidates.map((it) => ({ it })).filter((args) => check.violations(root, args).length === 0);
    valid += allowed.length;
    for (const shown of [portable, leanSchema(portable, { ...leaning, levels: 1 }).schema]) {
      expect(whyClientsRefuse({ name: 'tool', inputSchema: shown })).toEqual([]);
      expect(shown).toMatchObject({ properties: { it: {}, other: { type: 'string' } }, required: ['it'] });
      expect(shown.properties.it.type).toEqual(view.flatten(argument).type ?? shown.properties.it.type);
      const allows = ajv.compile(shown);
      expect(allowed.filter((args) => !allows(args))).toEqual([]);
    }
  });
  fc.assert(property, { seed: 6, numRuns: 300 });
  expect(valid).toBeGreaterThan(1000);
});

test('with room, nothing is folded but what recurs', () => {
  const size = { type: 'integer', description: 'In cm.', minimum: 1, default: 5, enum: [1, 5] };
  const pot = { type: 'object', properties: { sizes: { type: 'array', items: size } }, required: ['sizes'] };
  const root = { type: 'object', properties: { pot, tree: { $ref: 'node' } } };
  const { properties } = portableSchema(root, view, { budget: 10_000, levels: 1 });
  expect(properties.pot).toEqual(pot);
  expect(properties.tree.properties.a).toEqual({ type: 'object', description: expect.stringContaining('same fields') });
});

test('an outline names fields and types, and ends where a schema recurs', () => {
  const properties = { state: { enum: ['open', 'done'] }, tree: { $ref: 'node', nullable: true } };
  expect(outlineOf({ type: 'array', items: { properties } }, view)).toBe(
    '[{state: "open" | "done", tree: {a: {a: …, b: string}, b: string} | null}]',
  );
});

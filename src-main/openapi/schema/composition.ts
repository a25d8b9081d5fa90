// The keywords that combine schemas.
import { asArray, isObject } from '../../base/json.ts';
import { childrenOf, type Schema } from '../../tools/schema/schema.ts';
import type { Node } from '../node.ts';
import type { Conversion } from './converter.ts';

/** Keywords that conversion neither drops nor loosens. */
const EXACT = new Set(
  'type enum const required properties minimum maximum minLength maxLength minItems maxItems anyOf allOf not title description'.split(
    ' ',
  ),
);

export function addComposition(schema: Schema, node: Node, conversion: Conversion): void {
  const { fields } = node;
  const dependents = fields.dependentSchemas ?? fields.dependencies;
  if (!(fields.allOf ?? fields.oneOf ?? fields.anyOf ?? fields.discriminator ?? fields.not ?? fields.if ?? dependents))
    return;
  const { convert, discriminators } = conversion;
  const members = node.at('allOf').items.map(convert);

  // `oneOf` is read as `anyOf`: the alternatives of real documents overlap, and a value that fits two is not wrong.
  const [union, ...others] = ['oneOf', 'anyOf']
    .filter((key) => asArray(fields[key]).length > 0)
    .map((key) => node.at(key).items.map(convert));
  const alternatives = fields.discriminator ? discriminators.alternatives(node, union, conversion) : union;
  if (alternatives?.length === 1) members.push(...alternatives);
  else if (alternatives) schema.anyOf = alternatives;
  members.push(...others.map((anyOf) => ({ anyOf })));
  // The drafts write this differently, and both can say "either the schema holds, or the property is absent".
  for (const [name, rule] of node.at(fields.dependentSchemas ? 'dependentSchemas' : 'dependencies').entries) {
    if (isObject(rule.value)) members.push({ anyOf: [convert(rule), { not: { required: [name] } }] });
  }

  // A lone reference is wrapped in `allOf` only so that something may stand beside it.
  const [first, second] = members;
  if (first && !second && schema.$ref === undefined && Object.keys(first).join() === '$ref') schema.$ref = first.$ref;
  else if (first) schema.allOf = members;

  const not = condition(node.at('not'), conversion);
  if (not) schema.not = not;
  const test = condition(node.at('if'), conversion);
  if (test) {
    for (const key of ['then', 'else'] as const) if (isObject(fields[key])) schema[key] = convert(node.at(key));
    if (schema.then ?? schema.else) schema.if = test;
  }
}

/** A loosened `not` or `if` would refuse more, so one that cannot be kept exactly is left to the API. */
function condition(node: Node, { convert, repaired, repairCount }: Conversion): Schema | undefined {
  if (!isObject(node.value)) return undefined;
  if (isExact(node.value)) {
    const before = repairCount();
    const schema = convert(node);
    if (repairCount() === before && !hasNullable(schema)) return schema;
  }
  repaired(node, `This "${node.key}" is too involved to be checked here, so the API decides.`);
  return undefined;
}

function isExact(value: unknown): boolean {
  if (!isObject(value) || !Object.keys(value).every((key) => EXACT.has(key))) return false;
  const inner = [...Object.values(value.properties ?? {}), ...asArray(value.anyOf), ...asArray(value.allOf)];
  return inner.every(isExact) && (value.not === undefined || isExact(value.not));
}

function hasNullable(schema: Schema): boolean {
  return schema.nullable ?? childrenOf(schema).some(hasNullable);
}

import { unique } from '../../base/collections.ts';
import { own, setOwn } from '../../base/json.ts';
import { allowsType, typeFrom, typesOf, type Schema } from './schema.ts';

export const LOWER_BOUNDS = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems', 'minProperties'] as const;
export const UPPER_BOUNDS = ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems', 'maxProperties'] as const;

const both = (a: Schema, b: Schema): Schema => (a === b ? a : { allOf: [a, b] });

/**
 * One schema for what `first` and `second` say together; neither may have a `$ref` of its own. Where the two cannot
 * both hold, their authors meant the second to override the first. A closed object is closed around the properties of
 * both, for the same reason. `allOf` in the result holds only further unions.
 */
export function merge(first: Schema, second: Schema): Schema {
  const merged = { ...first, ...second };
  if (first.type && second.type) {
    const [a, b] = [typesOf(first), typesOf(second)];
    const shared = unique([...a.filter((type) => allowsType(b, type)), ...b.filter((type) => allowsType(a, type))]);
    if (shared.length > 0) merged.type = typeFrom(shared);
    else if (!second.enum) delete merged.enum;
  }
  if (first.enum && second.enum) {
    const allowed = new Set(first.enum.map((value) => JSON.stringify(value)));
    const shared = second.enum.filter((value) => allowed.has(JSON.stringify(value)));
    if (shared.length > 0) merged.enum = shared;
  }
  for (const key of LOWER_BOUNDS) if (first[key]! > second[key]!) merged[key] = first[key];
  for (const key of UPPER_BOUNDS) if (first[key]! < second[key]!) merged[key] = first[key];

  if (first.items && second.items) merged.items = both(first.items, second.items);
  if (first.required && second.required) merged.required = unique([...first.required, ...second.required]);
  for (const key of ['properties', 'patternProperties'] as const) {
    if (!first[key] || !second[key]) continue;
    const all = (merged[key] = { ...first[key] });
    for (const [name, schema] of Object.entries(second[key])) {
      const earlier = own(all, name);
      setOwn(all, name, earlier ? both(earlier, schema) : schema);
    }
  }
  if (second.if) Object.assign(merged, { then: second.then, else: second.else });

  if (first.anyOf && second.anyOf) {
    const [anyOf, ...more] = unique([...unionsOf(first), ...unionsOf(second)]);
    merged.anyOf = anyOf;
    if (more.length > 0) merged.allOf = more.map((union) => ({ anyOf: union }));
  }
  return merged;
}

/** Many are merged by halves: one by one, each would copy the properties of all before it. */
export function mergeAll(schemas: Schema[]): Schema {
  if (schemas.length <= 32) return schemas.reduce(merge);
  const half = schemas.length >> 1;
  return merge(mergeAll(schemas.slice(0, half)), mergeAll(schemas.slice(half)));
}

/** Each union that a merged schema must satisfy. */
export function unionsOf({ anyOf, allOf = [] }: Schema): Schema[][] {
  return anyOf ? [anyOf, ...allOf.map((member) => member.anyOf!)] : [];
}

export function withUnions(schema: Schema, [anyOf, ...more]: Schema[][]): Schema {
  const { anyOf: _, allOf: __, ...rest } = schema;
  return {
    ...rest,
    ...(anyOf && { anyOf }),
    ...(more.length > 0 && { allOf: more.map((union) => ({ anyOf: union })) }),
  };
}

const NULL: Schema = { type: 'null' };

export function withNull(schema: Schema): Schema {
  const types = typesOf(schema);
  const nullable = withUnions(
    schema,
    unionsOf(schema).map((union) => (union.includes(NULL) ? union : [...union, NULL])),
  );
  if (types.length > 0 && !types.includes('null')) nullable.type = [...types, 'null'];
  if (schema.enum && !schema.enum.includes(null)) nullable.enum = [...schema.enum, null];
  return nullable;
}

// The keywords that speak of a value itself: its type, its choices, its bounds, and the words about it.
import { unique } from '../../base/collections.ts';
import { asArray, isObject } from '../../base/json.ts';
import { allowsType, typeFrom, typeOfValue, typesOf, type JsonType, type Schema } from '../../tools/schema/schema.ts';
import type { Node } from '../node.ts';
import type { Conversion } from './converter.ts';
import { addPattern } from './pattern.ts';

const TYPES = new Set(['null', 'boolean', 'integer', 'number', 'string', 'array', 'object']);
/** What authors write when they think of another language. */
const MEANT = new Map<string, JsonType>([
  ...['int', 'int32', 'int64', 'long'].map((name) => [name, 'integer'] as const),
  ...['float', 'double', 'decimal'].map((name) => [name, 'number'] as const),
  ...['date', 'datetime', 'date-time', 'text', 'uuid', 'file'].map((name) => [name, 'string'] as const),
  ['bool', 'boolean'],
  ['list', 'array'],
]);
const BOUNDS = [
  ['minimum', 'maximum'],
  ['minLength', 'maxLength'],
  ['minItems', 'maxItems'],
  ['minProperties', 'maxProperties'],
] as const;
const EXAMPLE_LENGTH = 300;

export function addValueRules(schema: Schema, node: Node, conversion: Conversion): void {
  const { fields } = node;
  if (fields.type !== undefined) addType(schema, node, conversion);
  if (fields.enum !== undefined || fields.const !== undefined) addChoices(schema, node, conversion);
  addBounds(schema, node, conversion);
  if (typeof fields.pattern === 'string' && !schema.enum) addPattern(schema, node.at('pattern'), conversion);
}

function addType(schema: Schema, node: Node, { repaired }: Conversion): void {
  const { type, items, properties } = node.fields;
  const types: JsonType[] = [];
  for (const written of Array.isArray(type) ? type : [type]) {
    // Unquoted in YAML, the type "null" is the value null.
    const name = String(written).toLowerCase();
    const meant = TYPES.has(name) ? (name as JsonType) : MEANT.get(name);
    if (!meant || type === null) {
      return repaired(node.at('type'), `${JSON.stringify(written)} is not a type, so any type is allowed.`);
    }
    if (name === 'file') schema.format = 'binary';
    else if (name === 'long' || name === 'int64') schema.format = 'int64';
    if (meant !== String(written) && name !== 'file')
      repaired(node.at('type'), `The type "${written}" is read as ${meant}.`);
    types.push(meant);
  }
  const hasItems = isObject(items) && Object.keys(items).length > 0;
  const hasProperties = isObject(properties) && Object.keys(properties).length > 0;
  const implied = hasItems === hasProperties ? undefined : hasItems ? 'array' : 'object';
  if (implied && !allowsType(types, implied)) {
    repaired(
      node.at('type'),
      `The type is ${types.join(' or ')}, but the rest describes an ${implied}. Both are allowed.`,
    );
    types.push(implied);
  }
  if (types.length > 0) schema.type = typeFrom(unique(types));
}

/** A value from the document in one of `types`, where it is plainly that: `1` for the string "1", and the reverse. */
function inType(node: Node, types: JsonType[]): unknown {
  const { value, text } = node;
  if (allowsType(types, typeOfValue(value)) || text === undefined) return value;
  if (types.includes('string')) return text;
  if (text.trim() !== '' && allowsType(types, typeOfValue(Number(text))) && Number.isFinite(Number(text)))
    return Number(text);
  return types.includes('boolean') ? (node.flag ?? value) : value;
}

function addChoices(schema: Schema, node: Node, conversion: Conversion): void {
  const place = node.at(node.fields.const === undefined ? 'enum' : 'const');
  const written = place.key === 'const' ? [place] : place.items;
  const types = typesOf(schema);
  // Choices that are not lists, on a list, are the choices of its items: `addStructure` puts them there.
  if (choicesAreForItems(node)) return;
  const values = written.map((choice) => inType(choice, types));
  if (values.length === 0 || values.some((value) => value !== null && !allowsType(types, typeOfValue(value)))) {
    return conversion.repaired(place, 'The choices do not fit the type, so they are not enforced.');
  }
  if (values.some((value) => Number.isInteger(value) && !Number.isSafeInteger(value))) {
    return conversion.repaired(place, 'A choice is too large to be read exactly, so the choices are not enforced.');
  }
  if (values.some((value, index) => value !== written[index]!.value)) {
    conversion.repaired(place, `The choices are read as ${types.join(' or ')}, which is the stated type.`);
  }
  const usual = inType(node.at('default'), types);
  if (typeof usual !== 'object' && usual !== undefined && usual !== '' && !values.includes(usual)) {
    if (place.key === 'enum' && types.length > 0 && allowsType(types, typeOfValue(usual))) {
      conversion.repaired(node.at('default'), 'The default is not among the choices, so it is allowed too.');
      values.push(usual);
    }
  }
  if (values.includes(null) || types.includes('null')) schema.nullable = true;
  schema.enum = [...new Map(values.map((value) => [JSON.stringify(value), value])).values()];
}

export function choicesAreForItems({ fields }: Node): boolean {
  const choices = asArray(fields.enum);
  return fields.type === 'array' && choices.length > 0 && !choices.some(Array.isArray);
}

function numberAt(node: Node, key: string): number | undefined {
  const value = node.fields[key];
  const number = typeof value === 'string' && value.trim() !== '' ? Number(value) : value;
  return typeof number === 'number' && Number.isFinite(number) ? number : undefined;
}

function addBounds(schema: Schema, node: Node, { repaired }: Conversion): void {
  const { fields } = node;
  for (const [lowKey, highKey] of BOUNDS) {
    if (fields[lowKey] === undefined && fields[highKey] === undefined) continue;
    const [low, high] = [numberAt(node, lowKey), numberAt(node, highKey)];
    const isCount = lowKey !== 'minimum';
    const valid = (bound?: number): bound is number =>
      bound !== undefined && (!isCount || (Number.isSafeInteger(bound) && bound >= 0));
    // Generators write a maximum of 0 for "none".
    const leavesNothing = high !== undefined && (high < (low ?? -Infinity) || (high === 0 && (isCount || low === 0)));
    if (leavesNothing && !(highKey === 'maxProperties' && high === 0)) {
      repaired(node.at(highKey), `A ${highKey} of ${high} leaves no useful value, so the bounds are not enforced.`);
      continue;
    }
    if (valid(low)) schema[lowKey] = low;
    if (valid(high)) schema[highKey] = high;
  }
  if (fields.exclusiveMinimum !== undefined) addExclusive(schema, node, 'exclusiveMinimum', 'minimum');
  if (fields.exclusiveMaximum !== undefined) addExclusive(schema, node, 'exclusiveMaximum', 'maximum');
  const step = numberAt(node, 'multipleOf');
  if (step !== undefined && step > 0) schema.multipleOf = step;
}

/** Before OpenAPI 3.1 an exclusive bound is a flag on the inclusive one. */
function addExclusive(
  schema: Schema,
  node: Node,
  key: 'exclusiveMinimum' | 'exclusiveMaximum',
  inclusive: 'minimum' | 'maximum',
): void {
  const flagged = node.at(key).flag;
  const bound = flagged ? schema[inclusive] : numberAt(node, key);
  if (flagged) delete schema[inclusive];
  if (bound !== undefined) schema[key] = bound;
}

export function addAnnotations(schema: Schema, node: Node): void {
  const { fields } = node;
  for (const key of ['title', 'description', 'format', 'contentMediaType', 'contentEncoding'] as const) {
    const text = fields[key];
    if (typeof text === 'string' && text.trim() !== '') schema[key] ??= text.trim();
  }
  for (const key of ['deprecated', 'readOnly', 'writeOnly', 'nullable'] as const) {
    if (fields[key] !== undefined && node.at(key).flag) schema[key] = true;
  }
  if (fields['x-nullable'] === true) schema.nullable = true;
  // A value that the schema itself would refuse could only mislead a model.
  const fitting = (given: Node): unknown[] => {
    const value = inType(given, typesOf(schema));
    const isExact = !Number.isInteger(value) || Number.isSafeInteger(value);
    return given.exists && isExact && allowsType(typesOf(schema), typeOfValue(value)) ? [value] : [];
  };
  if (fields.default !== undefined) for (const value of fitting(node.at('default'))) schema.default = value;
  if (fields.example !== undefined || fields.examples !== undefined) {
    addExamples(schema, [node.at('example'), ...node.at('examples').items].flatMap(fitting));
  }
}

export function addExamples(schema: Schema, examples: unknown[]): void {
  const short = examples.slice(0, 3).filter((example) => JSON.stringify(example).length <= EXAMPLE_LENGTH);
  if (short.length > 0) schema.examples = short;
}

import { mapValues } from '../../base/json.ts';

export type JsonType = 'null' | 'boolean' | 'integer' | 'number' | 'string' | 'array' | 'object';

/** The part of JSON Schema 2020-12 that tools use. `$ref` is a key of the catalog's definitions. */
export interface Schema {
  $ref?: string;
  type?: JsonType | JsonType[];
  enum?: unknown[];
  /** Adds `null` to whatever the rest comes to, references included. Gone once the schema is flattened. */
  nullable?: true;

  title?: string;
  description?: string;
  default?: unknown;
  examples?: unknown[];
  format?: string;
  contentMediaType?: string;
  contentEncoding?: string;
  deprecated?: true;
  readOnly?: boolean;
  writeOnly?: true;

  minimum?: number;
  maximum?: number;
  exclusiveMinimum?: number;
  exclusiveMaximum?: number;
  multipleOf?: number;
  minLength?: number;
  maxLength?: number;
  pattern?: string;

  items?: Schema;
  prefixItems?: Schema[];
  contains?: Schema;
  minItems?: number;
  maxItems?: number;
  uniqueItems?: true;

  properties?: Record<string, Schema>;
  patternProperties?: Record<string, Schema>;
  additionalProperties?: Schema | boolean;
  propertyNames?: Schema;
  required?: string[];
  dependentRequired?: Record<string, string[]>;
  minProperties?: number;
  maxProperties?: number;

  allOf?: Schema[];
  anyOf?: Schema[];
  not?: Schema;
  if?: Schema;
  then?: Schema;
  else?: Schema;
}

export type Definitions = Record<string, Schema>;

const SINGLE = ['items', 'contains', 'propertyNames', 'not', 'if', 'then', 'else'] as const;
const LISTS = ['prefixItems', 'allOf', 'anyOf'] as const;
const MAPS = ['properties', 'patternProperties'] as const;

/** A copy of `schema` with each schema directly inside it replaced. */
export function mapChildren(schema: Schema, map: (child: Schema) => Schema): Schema {
  const copy = { ...schema };
  for (const key of MAPS) if (schema[key]) copy[key] = mapValues(schema[key], (child) => map(child));
  for (const key of SINGLE) if (schema[key]) copy[key] = map(schema[key]);
  for (const key of LISTS) if (schema[key]) copy[key] = schema[key].map((child) => map(child));
  if (typeof schema.additionalProperties === 'object') copy.additionalProperties = map(schema.additionalProperties);
  return copy;
}

export function childrenOf(schema: Schema): Schema[] {
  const children: Schema[] = [];
  mapChildren(schema, (child) => (children.push(child), child));
  return children;
}

/** The stated types; none stated means any. */
export function typesOf(schema: Schema): JsonType[] {
  return typeof schema.type === 'string' ? [schema.type] : (schema.type ?? []);
}

export function typeFrom(types: JsonType[]): Schema['type'] {
  return types.length > 1 ? types : types[0];
}

export function typeOfValue(value: unknown): JsonType {
  if (value === null) return 'null';
  if (Array.isArray(value)) return 'array';
  return Number.isInteger(value) || typeof value === 'bigint' ? 'integer' : (typeof value as JsonType);
}

export function allowsType(types: JsonType[], type: JsonType): boolean {
  return types.length === 0 || types.includes(type) || (type === 'integer' && types.includes('number'));
}

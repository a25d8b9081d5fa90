// What a document said about a tool, as a manifest holds it.
import * as z from 'zod';
import { LOCATIONS, RISKS, type Body, type Parameter } from '../../tools/model.ts';
import type { Schema } from '../../tools/schema/schema.ts';

const text = z.string();
const maybe = { text: text.optional(), flag: z.boolean().optional(), yes: z.literal(true).optional() };
const number = z.number().optional();
const count = z.number().nonnegative().optional();
const type = z.enum(['null', 'boolean', 'integer', 'number', 'string', 'array', 'object']);

const inner = z.lazy(() => schema);
const one = inner.optional();
const list = z.array(inner).optional();
/** The importer leaves out a name with half a character in it, which the validator cannot compile. */
const name = text.refine((key) => key.isWellFormed());
const map = z.record(name, inner).optional();

const schema: z.ZodType<Schema> = z
  .strictObject({
    $ref: maybe.text,
    type: z.union([type, z.array(type)]).optional(),
    enum: z.array(z.unknown()).optional(),
    nullable: maybe.yes,
    title: maybe.text,
    description: maybe.text,
    default: z.unknown().optional(),
    examples: z.array(z.unknown()).optional(),
    format: maybe.text,
    contentMediaType: maybe.text,
    contentEncoding: maybe.text,
    deprecated: maybe.yes,
    readOnly: maybe.flag,
    writeOnly: maybe.yes,
    minimum: number,
    maximum: number,
    exclusiveMinimum: number,
    exclusiveMaximum: number,
    multipleOf: z.number().positive().optional(),
    minLength: count,
    maxLength: count,
    pattern: maybe.text,
    items: one,
    prefixItems: list,
    contains: one,
    minItems: count,
    maxItems: count,
    uniqueItems: maybe.yes,
    properties: map,
    patternProperties: map,
    additionalProperties: z.union([inner, z.boolean()]).optional(),
    propertyNames: one,
    required: z.array(text).optional(),
    dependentRequired: z.record(text, z.array(text)).optional(),
    minProperties: count,
    maxProperties: count,
    allOf: list,
    anyOf: list,
    not: one,
    if: one,
    then: one,
    else: one,
  })
  .meta({ id: 'schema', description: 'Part of JSON Schema 2020-12. A $ref is a key of "schemas".' });

export const definitions = z.record(text, schema);

const style = z.enum([
  'simple',
  'label',
  'matrix',
  'form',
  'cookie',
  'spaceDelimited',
  'pipeDelimited',
  'tabDelimited',
  'deepObject',
]);
const reserved = { allowReserved: maybe.flag, innerDelimiters: z.array(text).optional() };
const serialization = z.strictObject({ style, explode: z.boolean(), ...reserved });
const encoding = z
  .record(text, z.strictObject({ contentType: maybe.text, serialization: serialization.optional() }))
  .optional();

const parameter = z.strictObject({
  name: text,
  in: z.enum(LOCATIONS),
  required: maybe.flag,
  schema,
  style: style.optional(),
  explode: maybe.flag,
  ...reserved,
  mediaType: maybe.text,
  wholeQuery: maybe.flag,
  encoding,
});

const body = z.strictObject({
  kind: z.enum(['json', 'jsonLines', 'form', 'multipart', 'text', 'bytes']),
  mediaType: text,
  required: z.boolean(),
  schema,
  otherTypes: z.array(text).optional(),
  encoding,
});

const flow = z
  .strictObject({ tokenUrl: text, refreshUrl: text, authorizationUrl: text, offline: z.boolean() })
  .partial();
const scheme = z.strictObject({
  id: text,
  sentAs: maybe.text,
  prefix: maybe.text,
  oauth: z.strictObject({ clientCredentials: flow, authorizationCode: flow }).partial().optional(),
  scopes: z.array(text).optional(),
});

export const imported = z
  .strictObject({
    operationId: maybe.text,
    method: text,
    path: text,
    name: maybe.text.describe("The document's name for the tool, where it was renamed."),
    description: maybe.text.describe("The document's description, where it was edited."),
    fingerprint: maybe.text.describe("Tells whether the tool's description is still the document's."),
    summary: maybe.text,
    risk: z.enum(RISKS),
    safeToRepeat: z.boolean(),
    reachesOutside: maybe.flag,
    deprecated: maybe.flag,
    tags: z.array(text).optional(),
    server: maybe.text,
    template: maybe.text,
    accept: maybe.text,
    mcp: maybe.text.describe('The fingerprint of its definition on its MCP server. A call is held if that differs.'),
    security: z.array(z.array(scheme)).optional(),
    parameters: z.array(parameter).optional(),
    body: body.optional(),
    output: one,
    schemas: maybe.text.describe("The one of the group's otherSchemas that goes over its schemas."),
    outputSchemas: maybe.text.describe('The same for its outputSchemas.'),
  })
  .describe('What the document said. Importing again replaces it, so make edits outside it.');

export type Imported = z.infer<typeof imported>;

type None<Keys extends never> = Keys;
/** Fails to compile when the tool model gains a field that a manifest would be refused for. */
export type Unlisted = None<
  Exclude<keyof Body, keyof typeof body.shape> | Exclude<keyof Parameter, keyof typeof parameter.shape>
>;

import { generateSync, type JsonSchema } from 'json-schema-faker';
import type { JsonObject } from '../src-main/base/json.ts';
import { inputSchemaOf } from '../src-main/tools/arguments/input-schema.ts';
import { mapChildren, typeFrom, typesOf, type Schema } from '../src-main/tools/schema/schema.ts';
import type { BoundTool } from '../src-main/upstream/bound-tool.ts';
import { previewRequest } from '../src-main/upstream/execute.ts';

const BASE64: Schema = { enum: ['aGVsbG8='] };

/** Narrows a schema to what its words ask for and its rules do not. */
function narrowed(schema: Schema): Schema {
  const narrow = mapChildren(schema, narrowed);
  const types = typesOf(schema).filter(
    (type) => type !== 'null' && !(type === 'string' && typesOf(schema).includes('integer')),
  );
  if (types.length > 0) narrow.type = typeFrom(types);
  else if (!narrow.enum && !narrow.anyOf && !narrow.not && !narrow.required) narrow.type = 'string';
  if (narrow.properties?.base64)
    narrow.properties = { ...narrow.properties, base64: BASE64, contentType: { enum: ['image/png'] } };
  if (narrow.properties) narrow.additionalProperties ??= false;
  if (narrow.type === 'array') narrow.minItems ??= 1;
  if (narrow.type === 'string' && !narrow.enum) {
    if (narrow.format === 'byte' || narrow.format === 'base64') return BASE64;
    if (narrow.format === 'url') narrow.format = 'uri';
    narrow.minLength ??= 1;
  }
  return narrow;
}

/** Seeded arguments, made from what an agent is shown, that Toolrack accepts. Later attempts leave more out. */
export async function generateArguments(bound: BoundTool, seed: number): Promise<JsonObject | undefined> {
  const schema = narrowed(inputSchemaOf(bound.layout(), bound.shape, 200_000)) as JsonSchema;
  for (const [attempt, optionalsProbability] of [0.8, 0.6, 0.4, 0.2, 0, 0].entries()) {
    try {
      const args = generateSync(schema, {
        seed: seed * 10 + attempt,
        optionalsProbability,
        maxDepth: 12,
        maxDefaultItems: 2,
      }) as JsonObject;
      await previewRequest(bound, args);
      return args;
    } catch {
      // The generator gave up on the schema, or made a value that it does not allow.
    }
  }
  return undefined;
}

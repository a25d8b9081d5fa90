import type { z } from 'zod';
import { mapValues } from '../../base/json.ts';
import type { Schema } from '../../tools/schema/schema.ts';
import { FILE } from '../../tools/schema/view.ts';
import { digits, file } from './values.ts';

/** As much of a schema as repairing needs, with the Zod schema that judges its values. */
export interface Judged extends Schema {
  judge?: z.core.$ZodType;
}

export function isRequired(type: z.core.$ZodType): boolean {
  return type._zod.optin === undefined;
}

/** The members of an object, which may be optional. */
export function shapeInside(type: z.core.$ZodType | undefined): z.core.$ZodShape {
  const def = (type as z.core.$ZodTypes | undefined)?._zod.def;
  return def?.type === 'optional' ? shapeInside(def.innerType) : def?.type === 'object' ? def.shape : {};
}

export function schemaFrom(type: z.core.$ZodType): Judged {
  return { ...structureOf(type), judge: type };
}

function structureOf(type: z.core.$ZodType): Schema {
  const { def } = (type as z.core.$ZodTypes)._zod;
  switch (def.type) {
    case 'optional':
      return structureOf(def.innerType);
    case 'nullable':
      return { ...structureOf(def.innerType), nullable: true };
    case 'string':
    case 'boolean':
    case 'null':
      return { type: def.type };
    case 'number':
      return { type: 'format' in def && String(def.format).includes('int') ? 'integer' : 'number' };
    case 'enum':
    case 'literal':
      return { enum: [...type._zod.values!] };
    case 'array':
      return { type: 'array', items: schemaFrom(def.element) };
    case 'object':
      return def.shape.base64 === file.shape.base64 ? FILE : objectFrom(def);
    case 'intersection':
      return { allOf: [schemaFrom(def.left), schemaFrom(def.right)] };
    case 'union': {
      // Without this branch, a string of digits is repaired into the integer that it stands for.
      const branches = def.options.filter((option) => option !== digits);
      return branches.length === 1 ? structureOf(branches[0]!) : { anyOf: branches.map(schemaFrom) };
    }
    default:
      return {};
  }
}

function objectFrom({ shape, catchall }: z.core.$ZodObjectDef): Schema {
  return {
    type: 'object',
    properties: mapValues(shape, schemaFrom),
    required: Object.keys(shape).filter((key) => isRequired(shape[key]!)),
    ...(catchall && { additionalProperties: catchall._zod.def.type !== 'never' && schemaFrom(catchall) }),
  };
}

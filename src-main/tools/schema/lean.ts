import { unique } from '../../base/collections.ts';
import { mapValues } from '../../base/json.ts';
import { firstSentence, plainText } from '../../base/prose.ts';
import { typeFrom, typesOf, type JsonType, type Schema } from './schema.ts';

/** How much of a schema is shown. */
export interface Detail {
  /** Levels of fields that are shown inside an argument. */
  depth: number;
  /** The most characters for the description of an argument, and of a field inside one. */
  argumentText: number;
  fieldText: number;
  /** The most characters for a list of choices. */
  choices: number;
  /** Whether defaults, formats and bounds are shown. */
  hints: boolean;
}

export interface Leaning extends Detail {
  /** The level at which arguments stand: 1, or 2 where they are grouped. */
  levels: number;
  /** Whether so many tools have this description that it tells nothing about one. */
  isRepeated?(description: string): boolean;
}

const HINTS = ['default', 'format', 'minimum', 'maximum', 'deprecated'] as const;

/**
 * A portable schema with less in it, which allows all that the given one does. Every argument keeps its type and
 * whether it is required. `hidesInput` tells that fields or choices are gone, which a caller may need.
 */
export function leanSchema(root: Schema, leaning: Leaning): { schema: Schema; hidesInput: boolean } {
  const { levels, depth, argumentText, fieldText, choices, hints, isRepeated } = leaning;
  let hidesInput = false;

  const lean = (schema: Schema, level: number): Schema => {
    const shown: Schema = {};
    const isOpen = level < levels + depth;
    const showsAlternatives = schema.anyOf && isOpen;
    const types = showsAlternatives ? typesOf(schema) : typesWithin(schema);
    if (types.length > 0) shown.type = typeFrom(types);

    const room = level <= levels ? argumentText : fieldText;
    if (room > 0 && schema.description && !isRepeated?.(schema.description)) {
      shown.description = firstSentence(plainText(schema.description.slice(0, 4 * room)), room);
    }
    if (schema.enum && JSON.stringify(schema.enum).length <= choices) shown.enum = schema.enum;
    else if (schema.enum) hidesInput = true;
    if (hints) for (const key of HINTS) if (key in schema) Object.assign(shown, { [key]: schema[key] });

    if (types.includes('array')) shown.items = schema.items ? lean(schema.items, level) : {};
    if (showsAlternatives) shown.anyOf = schema.anyOf!.map((branch) => lean(branch, level));
    if (!isOpen) {
      hidesInput ||= holdsInput(schema);
      return shown;
    }
    if (schema.properties) shown.properties = mapValues(schema.properties, (field) => lean(field, level + 1));
    if (schema.required) shown.required = schema.required;
    // Without the patterns, what holds for other fields would hold for those that they name too.
    if (typeof schema.additionalProperties === 'object' && !schema.patternProperties) {
      shown.additionalProperties = lean(schema.additionalProperties, level + 1);
    }
    return shown;
  };
  return { schema: lean(root, 0), hidesInput };
}

/** None means any. */
function typesWithin(schema: Schema): JsonType[] {
  if (schema.type || !schema.anyOf) return typesOf(schema);
  const each = schema.anyOf.map(typesWithin);
  return each.some(({ length }) => length === 0) ? [] : unique(each.flat());
}

function holdsInput({ properties, anyOf = [] }: Schema): boolean {
  const holds = (branch: Schema): boolean =>
    holdsInput(branch) || (branch.enum?.length ?? 0) > 1 || (branch.items !== undefined && holds(branch.items));
  return properties !== undefined || anyOf.some(holds);
}

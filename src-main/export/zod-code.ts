import { isDeepStrictEqual } from 'node:util';
import { unique } from '../base/collections.ts';
import { own } from '../base/json.ts';
import { merge, unionsOf, withUnions } from '../tools/schema/merge.ts';
import { typeOfValue, typesOf, type JsonType, type Schema } from '../tools/schema/schema.ts';
import { FILE } from '../tools/schema/view.ts';
import { listCode, objectCode, proseCode, quoted, valueCode } from './code.ts';

/** Shown to agents, and left to the API to judge. A default in particular is never filled in. */
const ONLY_SHOWN = [
  'title',
  'format',
  'default',
  'examples',
  'deprecated',
  'contentMediaType',
  'contentEncoding',
  'multipleOf',
  'uniqueItems',
  'minProperties',
  'maxProperties',
] as const;

/** Writes portable schemas as Zod. What Zod cannot say is left out, so it allows more, never less. */
export class ZodWriter {
  /** The names from the shared module that the code uses. */
  readonly imports = new Set<string>();

  /** Where `nullRemoves` holds for a property, as in a merge patch, it and all inside it may be `null` or absent. */
  shape({ properties = {}, required = [] }: Schema, nullRemoves: (key: string) => boolean): string {
    const members = unique([...Object.keys(properties), ...required]).map((key): [string, string] => {
      const ending = required.includes(key) ? '' : nullRemoves(key) ? '.nullish()' : '.optional()';
      return [key, this.#described(own(properties, key) ?? {}, nullRemoves(key), ending)];
    });
    return objectCode(members, 0);
  }

  #described(schema: Schema, nullRemoves: boolean, ending = ''): string {
    const shown = ONLY_SHOWN.filter((key) => schema[key] !== undefined).map((key) => [key, schema[key]]);
    const meta = shown.length > 0 ? `.meta(${valueCode(Object.fromEntries(shown))})` : '';
    const description = schema.description ? `.describe(${proseCode(schema.description)})` : '';
    return this.#type(schema, nullRemoves) + ending + meta + description;
  }

  #type(schema: Schema, nullRemoves: boolean): string {
    if (schema.anyOf) return this.#union(schema, nullRemoves);
    const { enum: choices } = schema;
    const types = choices?.length ? unique(choices.map(typeOfValue)) : typesOf(schema);
    const others = types.filter((type) => type !== 'null');
    if (others.length === 0) return types.length > 0 ? 'z.null()' : 'z.unknown()';
    const nullable = others.length < types.length ? '.nullable()' : '';
    if (choices?.length && !others.includes('object') && !others.includes('array')) {
      const values = valueCode(unique(choices.filter((choice) => choice !== null)));
      return `z.${others.join() === 'string' ? 'enum' : 'literal'}(${values})${nullable}`;
    }
    // A portable schema has this string only for the digits of a large integer.
    const isWide = others.includes('integer') && /^u?int64$/.test(schema.format ?? '');
    const each = others.map((type) =>
      isWide && type === 'string' ? this.#imported('digits') : this.#single(type, schema, nullRemoves),
    );
    return unionCode(each) + nullable;
  }

  #union(schema: Schema, nullRemoves: boolean): string {
    const shared = withUnions(schema, []);
    for (const key of ['description', ...ONLY_SHOWN] as const) delete shared[key];
    // Shared properties are written once, beside the alternatives, and not again inside each.
    const standsApart = shared.properties !== undefined && typesOf(shared).every((type) => /object|null/.test(type));
    const inherited: Schema = standsApart ? { type: shared.type ?? 'object' } : shared;
    const unions = unionsOf(schema).map((union) =>
      unionCode(union.map((branch) => this.#described(opened(merge(inherited, branch), schema), nullRemoves))),
    );
    const parts = standsApart ? [this.#type(shared, nullRemoves), ...unions] : unions;
    return parts.reduce((code, part) => `${code}.and(${part})`);
  }

  #single(type: JsonType, schema: Schema, nullRemoves: boolean): string {
    switch (type) {
      case 'string': {
        const pattern = schema.pattern ? `.regex(${this.#imported('pattern')}(${quoted(schema.pattern)}))` : '';
        return `z.string()${bounds({ min: schema.minLength, max: schema.maxLength })}${pattern}`;
      }
      case 'integer':
      case 'number': {
        const { minimum: min, maximum: max, exclusiveMinimum: gt, exclusiveMaximum: lt } = schema;
        return type === 'integer'
          ? `z.int()${bounds({ min, max, gt, lt }, true)}`
          : `z.number()${bounds({ min, max, gt, lt })}`;
      }
      case 'array': {
        const items = this.#described(schema.items ?? {}, nullRemoves);
        return `z.array(${items})${bounds({ min: schema.minItems, max: schema.maxItems })}`;
      }
      case 'object':
        return this.#object(schema, nullRemoves);
      default:
        return 'z.boolean()';
    }
  }

  #object(schema: Schema, nullRemoves: boolean): string {
    if (isDeepStrictEqual(schema.properties, FILE.properties)) return this.#imported('file');
    const shape = this.shape(nullRemoves ? { properties: schema.properties } : schema, () => nullRemoves);
    const others = schema.patternProperties ? true : (schema.additionalProperties ?? true);
    // `z.object` would drop the properties that it does not know.
    if (typeof others === 'boolean') return `z.${others ? 'looseObject' : 'strictObject'}(${shape})`;
    return `z.object(${shape}).catchall(${this.#described(others, nullRemoves, nullRemoves ? '.nullable()' : '')})`;
  }

  #imported(name: string): string {
    this.imports.add(name);
    return name;
  }
}

/** An alternative that is one of several parts of a value cannot be closed around its own properties. */
function opened(branch: Schema, whole: Schema): Schema {
  const isPart = whole.properties !== undefined || whole.allOf !== undefined;
  return isPart && branch.additionalProperties === false ? { ...branch, additionalProperties: true } : branch;
}

function unionCode(branches: string[]): string {
  const different = unique(branches);
  if (different.length === 0) return 'z.unknown()';
  return different.length === 1 ? different[0]! : `z.union(${listCode(different)})`;
}

/** Zod's integers end at 2^53 - 1, so with `isInteger` a bound past that is left to the API. */
function bounds(limits: Record<string, number | undefined>, isInteger = false): string {
  return Object.entries(limits)
    .filter(([, limit]) => Number.isFinite(limit) && !(isInteger && Math.abs(limit!) >= Number.MAX_SAFE_INTEGER))
    .map(([method, limit]) => `.${method}(${limit})`)
    .join('');
}

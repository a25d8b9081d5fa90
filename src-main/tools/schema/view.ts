import { cached, unique } from '../../base/collections.ts';
import { own, setOwn } from '../../base/json.ts';
import { merge, mergeAll, unionsOf, withNull, withUnions } from './merge.ts';
import { allowsType, typeFrom, typeOfValue, typesOf, type Definitions, type Schema } from './schema.ts';

/** `upload` is input in which binary values are files. */
export type Direction = 'input' | 'upload' | 'output';

export const FILE: Schema = {
  type: 'object',
  properties: {
    filename: { type: 'string' },
    base64: { type: 'string', description: "The file's content." },
    contentType: { type: 'string' },
  },
  required: ['base64'],
  additionalProperties: false,
};

/** Past this many combinations, what a union demands is left to the API. */
const MOST_BRANCHES = 2000;
/** References that follow one another on the same value. Only a document made to do harm has more. */
const LONGEST_CHAIN = 200;

export function isBinary({ type, format, contentMediaType, contentEncoding }: Schema): boolean {
  if (contentEncoding !== undefined || !allowsType(typesOf({ type }), 'string')) return false;
  return (
    format === 'binary' ||
    format === 'file' ||
    (contentMediaType !== undefined && !/json|^text\//.test(contentMediaType))
  );
}

const views = new WeakMap<Definitions, Map<Direction, SchemaView>>();

/**
 * Reads schemas one level at a time, with references followed and `allOf` merged. What agents are shown, what is
 * repaired and what is validated all come from here, so they cannot disagree.
 */
export class SchemaView {
  readonly #definitions: Definitions;
  readonly #merged = new WeakMap<Schema, Schema>();
  readonly #named = new Map<string, Schema>();
  readonly #flat = new WeakMap<Schema, Schema>();
  readonly #branches = new WeakMap<Schema, Schema[]>();
  readonly #following = new Set<string>();

  static of(definitions: Definitions, direction: Direction): SchemaView {
    const byDirection = cached(views, definitions, () => new Map());
    return cached(byDirection, direction, () => new SchemaView(definitions, direction));
  }

  private constructor(
    definitions: Definitions,
    readonly direction: Direction,
  ) {
    this.#definitions = definitions;
  }

  /** `schema` with no `$ref` and no `nullable` at its top, and `allOf` only where it has several unions. */
  flatten(schema: Schema): Schema {
    return this.#finished(this.#merge(schema));
  }

  /** What a schema says of its value in words and choices, for much less than flattening it costs. */
  about(schema: Schema): Pick<Schema, 'description' | 'enum'> {
    return this.#merge(schema);
  }

  /** Whether a property of this schema has no place in this direction. */
  leavesOut(schema: Schema): boolean {
    return this.#merge(schema)[this.direction === 'output' ? 'writeOnly' : 'readOnly'] ?? false;
  }

  /** The alternatives of a union, each flat and whole: none is a union, and each has what the union said for all. */
  branchesOf(schema: Schema): Schema[] {
    const whole = this.#merge(schema);
    return cached(this.#branches, whole, () => {
      const branches: Schema[] = [];
      let steps = 0;
      const expand = (partial: Schema, chosen: Schema[][]): void => {
        const [union, ...later] = unionsOf(partial).filter((candidate) => !chosen.includes(candidate));
        const rest = withUnions(partial, later);
        if (!union) return void branches.push(this.#finished(rest));
        if (chosen.length > LONGEST_CHAIN) steps = Infinity;
        for (const branch of union) {
          if (++steps > MOST_BRANCHES) return;
          expand(merge(rest, this.#merge(branch)), [...chosen, union]);
        }
      };
      expand(whole, []);
      return steps > MOST_BRANCHES ? [withUnions(this.flatten(schema), [])] : branches;
    });
  }

  #merge(schema: Schema): Schema {
    const { $ref, allOf, nullable } = schema;
    if ($ref === undefined && !allOf && !nullable) return schema;
    return cached(this.#merged, schema, () => {
      const { $ref: _, allOf: __, nullable: ___, ...rest } = schema;
      const parts = (allOf ?? []).map((member) => this.#merge(member));
      if ($ref !== undefined) parts.unshift(this.#definition($ref));
      if (parts.length === 0 || Object.keys(rest).length > 0) parts.push(rest);
      const merged = mergeAll(parts);
      return nullable ? withNull(merged) : merged;
    });
  }

  #definition(name: string): Schema {
    if (this.#following.has(name) || this.#following.size > LONGEST_CHAIN) return {};
    return cached(this.#named, name, () => {
      this.#following.add(name);
      const definition = own(this.#definitions, name) ?? {};
      const merged = this.#merge(definition);
      this.#following.delete(name);
      // A subtype inherits its parent's list of subtypes, among which it has already been chosen.
      const listsThis = (union: Schema[]): boolean =>
        union !== definition.anyOf && union.some((branch) => (branch.allOf?.at(-1) ?? branch).$ref === name);
      const unions = unionsOf(merged);
      return unions.some(listsThis)
        ? withUnions(
            merged,
            unions.filter((union) => !listsThis(union)),
          )
        : merged;
    });
  }

  #finished(merged: Schema): Schema {
    return cached(this.#flat, merged, () => {
      const flat = this.direction === 'upload' && isBinary(merged) ? asFile(merged) : this.#finish(merged);
      this.#flat.set(flat, flat);
      if (flat.allOf) this.#merged.set(flat, flat);
      return flat;
    });
  }

  #finish(merged: Schema): Schema {
    const { readOnly: _, writeOnly: __, ...flat }: Schema = merged;
    if (!flat.type && !flat.anyOf) {
      if (flat.enum) flat.type = typeFrom(unique(flat.enum.map(typeOfValue)));
      else if (flat.properties) flat.type = 'object';
      else if (flat.items ?? flat.prefixItems) flat.type = 'array';
    }
    if (flat.anyOf) {
      // The alternatives bring properties of their own, and override a type or choices that they contradict.
      if (flat.additionalProperties === false) delete flat.additionalProperties;
      if (
        unionsOf(flat)
          .flat()
          .some((branch) => hasOwnChoices(this.#merge(branch)))
      )
        delete flat.enum;
      if (
        unionsOf(flat)
          .flat()
          .some((branch) => mayContradict(this.#merge(branch), flat))
      )
        delete flat.type;
    }
    if (!merged.properties) return flat;

    const properties: Record<string, Schema> = (flat.properties = {});
    for (const [name, property] of Object.entries(merged.properties)) {
      if (!this.leavesOut(property)) setOwn(properties, name, property);
    }
    const isClosedList =
      Object.keys(merged.properties).length > 0 && !flat.additionalProperties && !flat.patternProperties;
    const required = (flat.required ?? []).filter((name) => {
      if (Object.hasOwn(merged.properties!, name)) return Object.hasOwn(properties, name);
      // A required name that is no property is most often a slip. It may be given, and need not be.
      if (isClosedList && !flat.anyOf) setOwn(properties, name, {});
      return !isClosedList;
    });
    if (required.length > 0) flat.required = required;
    else delete flat.required;
    return flat;
  }
}

function asFile({ description, contentMediaType }: Schema): Schema {
  const about = [description, contentMediaType && `Type: ${contentMediaType}.`].filter(Boolean).join(' ');
  return { ...FILE, ...(about && { description: about }) };
}

function hasOwnChoices(branch: Schema): boolean {
  return Boolean(branch.enum ?? branch.type ?? branch.anyOf);
}

function mayContradict(branch: Schema, whole: Schema): boolean {
  return branch.anyOf !== undefined || typesOf(branch).some((type) => !allowsType(typesOf(whole), type));
}

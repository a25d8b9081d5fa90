import { cached, unique } from '../../base/collections.ts';
import { clip } from '../../base/text.ts';
import { childrenOf, mapChildren, typeFrom, typesOf, type Schema } from './schema.ts';
import type { SchemaView } from './view.ts';

export interface Showing {
  /** About how many characters of JSON the schema may take. */
  budget: number;
  /** Levels that are unfolded whatever they cost, so that every argument stays. */
  levels: number;
}

/** A schema that is shown so far without what is inside it. */
interface Folded {
  source: Schema;
  flat: Schema;
  shown: Schema;
  parent?: Folded;
  level: number;
}

export const FOLDED = 'Its inner fields are not shown.';

/**
 * A schema that every client accepts: valid under draft-07 and 2020-12, with no `$ref`. It unfolds level by level until
 * the budget is spent, and stops where a schema recurs. What stays folded allows more, never less.
 */
export function portableSchema(root: Schema, view: SchemaView, { budget, levels }: Showing): Schema {
  const queue: Folded[] = [];
  let left = budget;
  const show = (source: Schema, parent?: Folded): Schema => {
    const flat = view.flatten(source);
    const { surface, size, isLeaf } = surfaceOf(flat, view);
    const own = size > left ? lean(surface) : surface;
    left -= size;
    if (isLeaf) return own;
    const shown = { ...own };
    queue.push({ source, flat, shown, parent, level: (parent?.level ?? 0) + 1 });
    return shown;
  };

  const shownRoot = show(root);
  // An array's iterator also visits what is added on the way.
  for (const folded of queue) {
    const { flat, shown, level } = folded;
    const isFree = level <= levels;
    const recurs = !isFree && recurrenceOf(folded);
    const inside = insideOf(flat);
    const cost = (): number =>
      childrenOf(inside).reduce((sum, child) => sum + surfaceOf(view.flatten(child), view).size, keysLength(inside));
    if (isFree || (!recurs && level < 32 && left > 0 && cost() <= left)) {
      left -= keysLength(inside);
      Object.assign(
        shown,
        mapChildren(inside, (child) => show(child, folded)),
        conditionsOf(flat),
      );
      // An alternative is shown apart from the properties that it shares with the others, so it cannot be closed.
      if (shown.additionalProperties === false && folded.parent?.flat.anyOf) delete shown.additionalProperties;
    } else {
      fold(folded, view, recurs || FOLDED);
    }
  }
  return shownRoot;
}

interface Surface {
  surface: Schema;
  size: number;
  isLeaf: boolean;
}

const SHOWN_INSIDE = [
  'properties',
  'required',
  'patternProperties',
  'additionalProperties',
  'propertyNames',
  'items',
  'contains',
  'anyOf',
  'allOf',
  'then',
  'else',
] as const;
const INNER_KEYWORDS = new Set<string>([...SHOWN_INSIDE, 'prefixItems', 'dependentRequired', 'not', 'if']);

const surfaces = new WeakMap<Schema, Surface>();

/** What a flat schema says about the value itself, and nothing about what is inside it. */
function surfaceOf(flat: Schema, view: SchemaView): Surface {
  return cached(surfaces, flat, () => {
    const surface: Schema = {};
    for (const key in flat) if (!INNER_KEYWORDS.has(key)) Object.assign(surface, { [key]: flat[key as keyof Schema] });
    const types = typesOf(flat);
    if (types.includes('array')) surface.items = {};
    if (mayPassSafeIntegers(flat) && !types.includes('string')) surface.type = [...types, 'string'];
    if (surface.title !== undefined && surface.title === surface.description) delete surface.title;
    if (view.direction === 'output') {
      // Clients check formats in answers, and throw away those that differ.
      delete surface.format;
      delete surface.examples;
    }
    const isLeaf = Object.keys({ ...insideOf(flat), ...conditionsOf(flat) }).length === 0;
    return { surface, size: JSON.stringify(surface).length + (isLeaf ? 0 : FOLDED.length + 20), isLeaf };
  });
}

/** Such an integer travels as a string of digits, which a client that checks the schema must let through. */
function mayPassSafeIntegers(flat: Schema): boolean {
  const isWide = typesOf(flat).includes('integer') && /^u?int64$/.test(flat.format ?? '');
  return isWide && !flat.enum && !(flat.maximum !== undefined && flat.maximum <= Number.MAX_SAFE_INTEGER);
}

/** The keywords that hold other schemas, in the forms that both drafts share. */
function insideOf(flat: Schema): Schema {
  const inside: Schema = {};
  for (const key of SHOWN_INSIDE) {
    if (flat[key] !== undefined) Object.assign(inside, { [key]: flat[key] });
  }
  // The drafts write tuples differently.
  if (flat.prefixItems) {
    const isClosed = flat.maxItems !== undefined && flat.maxItems <= flat.prefixItems.length;
    inside.items = { anyOf: [...flat.prefixItems, ...(isClosed ? [] : [flat.items ?? {}])] };
  }
  return inside;
}

/** Shown as they are: the importer keeps only those that need no flattening. */
function conditionsOf(flat: Schema): Schema {
  const withItems = (schema: Schema): Schema => ({
    ...mapChildren(schema, withItems),
    ...(typesOf(schema).includes('array') && { items: {} }),
  });
  return { ...(flat.not && { not: withItems(flat.not) }), ...(flat.if && { if: withItems(flat.if) }) };
}

function keysLength({ properties = {}, required = [] }: Schema): number {
  return [...Object.keys(properties), ...required].reduce((sum, key) => sum + key.length + 4, 0);
}

/** For an argument that must stay although the budget is spent. */
function lean({ type, items, description, enum: choices }: Schema): Schema {
  return {
    ...(type && { type }),
    ...(items && { items }),
    ...(description && { description: clip(description, 120) }),
    ...(choices && choices.length <= 20 && JSON.stringify(choices).length <= 300 && { enum: choices }),
  };
}

function recurrenceOf({ source, parent }: Folded): string | undefined {
  for (let outer = parent; outer; outer = outer.parent) {
    if (outer.source === source || (source.$ref !== undefined && outer.source.$ref === source.$ref)) {
      const name = source.$ref?.split('/').at(-1);
      return `Has the same fields as the ${name ?? 'value'} that holds it.`;
    }
  }
  return undefined;
}

function fold({ flat, shown }: Folded, view: SchemaView, note: string): void {
  shown.description = shown.description ? `${shown.description} ${note}` : note;
  if (shown.type || !flat.anyOf) return;
  const types = flat.anyOf.map((branch) => typesOf(surfaceOf(view.flatten(branch), view).surface));
  if (types.some(({ length }) => length === 0)) return;
  shown.type = typeFrom(unique(types.flat()));
  if (typesOf(shown).includes('array')) shown.items = {};
}

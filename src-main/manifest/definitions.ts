// A manifest holds each definition once for its group. A tool repeats only those that differ, as between versions.
import { groupBy } from '../base/collections.ts';
import { Fault } from '../base/fault.ts';
import { own, setOwn } from '../base/json.ts';
import { isSameJson } from '../library/plan/compare.ts';
import { definitionsFor, referencesOf } from '../tools/schema/references.ts';
import type { Definitions, Schema } from '../tools/schema/schema.ts';

interface Use {
  schemas: Schema[];
  definitions: Definitions;
}

/** `own` has an item for each of `uses`. */
export function shareDefinitions(uses: (Use | undefined)[]): {
  shared?: Definitions;
  own: (Definitions | undefined)[];
} {
  const shared: Definitions = {};
  const differing = new Map<Definitions, Set<string>>();
  const sets = groupBy(
    uses.filter((use) => use !== undefined),
    ({ definitions }) => definitions,
  );
  // What most tools use goes first, so that the fewest repeat anything.
  for (const [definitions, users] of [...sets].sort(([, a], [, b]) => b.length - a.length)) {
    const names = new Set<string>();
    const schemas = users.flatMap((use) => use.schemas);
    for (const [name, schema] of Object.entries(definitionsFor(schemas, definitions))) {
      const present = own(shared, name);
      if (!present) setOwn(shared, name, schema);
      else if (!isSameJson(present, schema)) names.add(name);
    }
    differing.set(definitions, names);
  }
  const ownOf = (use: Use | undefined): Definitions | undefined => {
    const names = use && differing.get(use.definitions);
    if (!names?.size) return undefined;
    return sorted(Object.entries(definitionsFor(use!.schemas, use!.definitions)).filter(([name]) => names.has(name)));
  };
  return { shared: sorted(Object.entries(shared)), own: uses.map(ownOf) };
}

/** By name, so that a diff of two manifests shows only what changed. */
function sorted(entries: [string, Schema][]): Definitions | undefined {
  return entries.length > 0 ? Object.fromEntries(entries.sort(([a], [b]) => (a < b ? -1 : 1))) : undefined;
}

/** The definitions of one tool. The references among the `shared` ones are checked once, for the group. */
export function definitionsOf(
  schemas: Schema[],
  shared: Definitions,
  its: Definitions | undefined,
  key: string,
): Definitions {
  const all = its ? { ...shared, ...its } : shared;
  checkReferences([...schemas, ...Object.values(its ?? {})], all, key);
  return all;
}

export function checkReferences(schemas: Schema[], definitions: Definitions, key: string): void {
  const missing = [...referencesOf(schemas)].find((name) => !Object.hasOwn(definitions, name));
  if (missing !== undefined)
    throw new Fault(`A $ref names ${JSON.stringify(missing)}, which is not among the "${key}".`);
}

// A manifest holds each definition once for its group. Tools of another version name a set of those that differ.
import { cached, groupBy } from '../base/collections.ts';
import { Fault } from '../base/fault.ts';
import { own, setOwn } from '../base/json.ts';
import { isSameJson } from '../library/plan/compare.ts';
import { definitionsFor, referencesOf } from '../tools/schema/references.ts';
import type { Definitions, Schema } from '../tools/schema/schema.ts';
import type { GroupSpec } from './schema/manifest.ts';

type Kind = 'schemas' | 'outputSchemas';

interface Use {
  schemas: Schema[];
  definitions: Definitions;
}

interface Sharing {
  shared?: Definitions;
  others: Record<string, Definitions>;
  /** For each use, the one of `others` that it needs. */
  names: (string | undefined)[];
}

export function shareDefinitions(uses: (Use | undefined)[], kind: Kind): Sharing {
  const shared: Definitions = {};
  const others: Sharing['others'] = {};
  const names = new Map<Definitions | undefined, string>();
  const sets = groupBy(
    uses.filter((use) => use !== undefined),
    ({ definitions }) => definitions,
  );
  // What most tools use goes first, so that the fewest name another set.
  for (const [definitions, users] of [...sets].sort(([, a], [, b]) => b.length - a.length)) {
    const differing: Definitions = {};
    const schemas = users.flatMap((use) => use.schemas);
    for (const [name, schema] of Object.entries(definitionsFor(schemas, definitions))) {
      const present = own(shared, name);
      if (!present) setOwn(shared, name, schema);
      else if (!isSameJson(present, schema)) setOwn(differing, name, schema);
    }
    const set = sorted(differing);
    if (!set) continue;
    names.set(definitions, `${kind}-${names.size + 1}`);
    others[names.get(definitions)!] = set;
  }
  return { shared: sorted(shared), others, names: uses.map((use) => names.get(use?.definitions)) };
}

/** By name, so that a diff of two manifests shows only what changed. */
function sorted(definitions: Definitions): Definitions | undefined {
  const entries = Object.entries(definitions).sort(([a], [b]) => (a < b ? -1 : 1));
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

/** Gives the definitions that a tool's `schemas` need. Tools that name the same set get the same object. */
export type DefinitionsOf = (schemas: Schema[], kind: Kind, set: string | undefined) => Definitions;

/** The references among the group's own are left to `checkReferences`, so that each fault is found once. */
export function definitionsIn(group: GroupSpec): DefinitionsOf {
  const merged = new Map<string, Definitions>();
  return (schemas, kind, set) => {
    const all = cached(merged, JSON.stringify([kind, set]), () => {
      const other = set === undefined ? {} : own(group.otherSchemas, set);
      if (!other) throw new Fault(`${JSON.stringify(set)} is not among the "otherSchemas".`);
      const both = { ...group[kind], ...other };
      checkReferences(Object.values(other), both, kind);
      return both;
    });
    checkReferences(schemas, all, kind);
    return all;
  };
}

export function checkReferences(schemas: Schema[], definitions: Definitions, kind: Kind): void {
  const missing = [...referencesOf(schemas)].find((name) => !Object.hasOwn(definitions, name));
  if (missing !== undefined)
    throw new Fault(`A $ref names ${JSON.stringify(missing)}, which is not among the "${kind}".`);
}

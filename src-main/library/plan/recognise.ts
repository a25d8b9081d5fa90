import { groupBy } from '../../base/collections.ts';
import type { Group } from '../model.ts';
import { entryOf, newestAmong, versionsByName } from '../records.ts';
import type { Snapshot } from '../store.ts';
import type { Identity } from './proposal.ts';

/** A stored tool's name, with what its operation was when it was last seen, and before. */
export interface Known {
  name: string;
  identities: Identity[];
}

export function routeOf({ method, path }: Identity): string {
  return `${method} ${path}`;
}

export function importedIn(snapshot: Snapshot, group: Group): Known[] {
  return [...versionsByName(snapshot, group)].flatMap(([name, versions]) => {
    const entries = [newestAmong(versions), ...versions].map((record) => entryOf(snapshot, record));
    const identities = entries.map(({ tool: { operationId, request } }) => {
      return { operationId, method: request.method, path: request.path };
    });
    return entries[0]!.written ? [] : [{ name, identities }];
  });
}

const KEYS: ((identity: Identity) => string | undefined)[] = [
  (identity) => `${routeOf(identity)} ${identity.operationId}`,
  ({ operationId }) => operationId,
  routeOf,
  // All that an operation with no id has left, once a path parameter is renamed.
  (identity) => routeOf(identity).replace(/\{[^{}]*\}/g, '{}'),
];

/** The stored name of each operation that a group already has: by id and route, else by id, else by route. */
export function recognise<T extends Identity>(operations: T[], stored: Known[]): Map<T, string> {
  const found = new Map<T, string>();
  const claimed = new Set<string>();
  // What a tool was last counts before what it once was.
  const latest = stored.map(({ name, identities }) => ({ name, identity: identities[0]! }));
  const earlier = stored.flatMap(({ name, identities }) => identities.map((identity) => ({ name, identity })));
  for (const known of [latest, earlier]) {
    for (const keyOf of KEYS) {
      if (found.size === operations.length || claimed.size === stored.length) return found;
      const candidates = groupBy(known, ({ identity }) => keyOf(identity));
      candidates.delete(undefined);
      for (const operation of operations) {
        if (found.has(operation)) continue;
        const name = candidates.get(keyOf(operation))?.find((candidate) => !claimed.has(candidate.name))?.name;
        if (name === undefined) continue;
        found.set(operation, name);
        claimed.add(name);
      }
    }
  }
  return found;
}

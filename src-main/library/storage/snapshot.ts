import { createHash } from 'node:crypto';
import { emptyRoot, type ObjectId, type Root } from '../model.ts';

/** The library at one moment. The same `root` object comes back for as long as nothing has changed. */
export interface Snapshot {
  readonly root: Root;
  /** The value is shared: do not change it. */
  get<T>(id: ObjectId): T;
}

/** All that serving needs of a library. */
export interface LibraryView {
  read<T>(look: (snapshot: Snapshot) => T): T;
  /** Calls `listener` soon after any process commits. Returns the function that stops it. */
  watch(listener: () => void): () => void;
}

export function sha256(data: string | Buffer): string {
  return createHash('sha256').update(data).digest('hex');
}

/** A private copy of a library to change, in memory. A plan is one that is thrown away. */
export class Change implements Snapshot {
  readonly root: Root;
  readonly added = new Map<ObjectId, { value: unknown; json: string }>();
  readonly #base?: Snapshot;

  /** With no `base`, it starts empty. */
  constructor(base?: Snapshot) {
    this.#base = base;
    this.root = base ? structuredClone(base.root) : emptyRoot();
  }

  get<T>(id: ObjectId): T {
    return this.added.has(id) ? (this.added.get(id)!.value as T) : this.#base!.get(id);
  }

  put(value: unknown): ObjectId {
    const json = JSON.stringify(value);
    const id = sha256(json);
    this.added.set(id, { value, json });
    return id;
  }
}

export function objectsOf(root: Root): Set<ObjectId> {
  return new Set(root.groups.flatMap(({ pages, objects }) => [...pages, ...objects]));
}

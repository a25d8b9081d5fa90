import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, unwatchFile, watchFile } from 'node:fs';
import { join, resolve } from 'node:path';
import envPaths from 'env-paths';
import { cached } from '../base/collections.ts';
import { codeOf, Fault, messageOf } from '../base/fault.ts';
import { damaged, parseRoot, printRoot } from './format.ts';
import { withLock } from './lock.ts';
import { FORMAT, type ObjectId, type Root } from './model.ts';

/** The library at one moment. The same `root` object comes back for as long as nothing has changed. */
export interface Snapshot {
  readonly root: Root;
  /** The value is shared: do not change it. */
  get<T>(id: ObjectId): T;
}

/** A private copy of the root to change. Nothing reaches the disk before the change returns. */
export interface Change extends Snapshot {
  put(value: unknown): ObjectId;
}

export function libraryHome(): string {
  return resolve(process.env.TOOLRACK_HOME || envPaths('toolrack', { suffix: '' }).data);
}

export function sha256(data: string | Buffer): string {
  return createHash('sha256').update(data).digest('hex');
}

function objectsOf(root: Root): Set<ObjectId> {
  return new Set(root.groups.flatMap(({ tools, catalogs }) => [tools, ...catalogs]));
}

/**
 * The library's files: `library.json`, and the unchanging objects that it names. A change writes its objects first and
 * then swaps `library.json`, so it is all or nothing, and readers need no lock.
 */
export class Library {
  readonly home: string;
  readonly #file: string;
  readonly #objects = new Map<ObjectId, unknown>();
  #current?: { stamp: string; root: Root };

  constructor(home: string = libraryHome()) {
    this.home = home;
    this.#file = join(home, 'library.json');
  }

  read<T>(look: (snapshot: Snapshot) => T): T {
    for (;;) {
      const root = this.#root();
      try {
        return look({ root, get: (id) => this.#object(id) });
      } catch (error) {
        // Another process may have committed, and cleared away objects that the older root named.
        if (this.#root() === root) throw error;
      }
    }
  }

  async change<T>(edit: (change: Change) => T): Promise<T> {
    try {
      mkdirSync(join(this.home, 'objects'), { recursive: true, mode: 0o700 });
      return await withLock(join(this.home, 'lock'), () => this.#commit(edit));
    } catch (error) {
      if (codeOf(error) === undefined) throw error;
      throw new Fault(`The library in ${this.home} could not be written, and is unchanged: ${messageOf(error)}`);
    }
  }

  /** Calls `listener` soon after any process commits. Returns the function that stops it. */
  watch(listener: () => void): () => void {
    // Polling also works before the folder exists, and on file systems that send no events.
    watchFile(this.#file, { interval: 200, persistent: false }, listener);
    return () => unwatchFile(this.#file, listener);
  }

  async #commit<T>(edit: (change: Change) => T): Promise<T> {
    const { writeFileSync } = await import('atomically');
    this.#current = undefined;
    const root = structuredClone(this.#root());
    const fresh = new Map<ObjectId, string>();
    const result = edit({
      root,
      get: (id) => this.#object(id),
      put: (value) => {
        const json = JSON.stringify(value);
        const id = sha256(json);
        fresh.set(id, json);
        this.#objects.set(id, value);
        return id;
      },
    });
    const rootJson = printRoot(root);
    const kept = objectsOf(root);
    for (const [id, json] of fresh) if (kept.has(id)) writeFileSync(this.#objectFile(id), json, { mode: 0o600 });
    writeFileSync(this.#file, rootJson, { mode: 0o600 });
    this.#current = undefined;
    this.#sweep(kept);
    return result;
  }

  /** Removes objects that nothing names any more, and what a killed writer left. */
  #sweep(kept: Set<ObjectId>): void {
    const folder = join(this.home, 'objects');
    try {
      for (const name of readdirSync(folder)) {
        if (/^[0-9a-f]{64}\.json/.test(name) && !kept.has(name.replace(/\.json$/, ''))) rmSync(join(folder, name));
      }
    } catch {
      // The change is committed and must not be reported as failed. The next one sweeps again.
    }
  }

  #root(): Root {
    const stat = statSync(this.#file, { throwIfNoEntry: false });
    const stamp = stat ? `${stat.ino} ${stat.size} ${stat.mtimeMs} ${stat.ctimeMs}` : '';
    if (this.#current?.stamp === stamp) return this.#current.root;
    const root: Root = stat
      ? parseRoot(this.#bytes(this.#file).toString(), this.#file)
      : { format: FORMAT, groups: [], agents: [] };
    const named = objectsOf(root);
    for (const id of this.#objects.keys()) if (!named.has(id)) this.#objects.delete(id);
    this.#current = { stamp, root };
    return root;
  }

  #object<T>(id: ObjectId): T {
    return cached(this.#objects, id, () => {
      const file = this.#objectFile(id);
      const bytes = this.#bytes(file);
      if (sha256(bytes) !== id) throw damaged(file, 'its content does not match its name');
      return JSON.parse(bytes.toString());
    }) as T;
  }

  #objectFile(id: ObjectId): string {
    return join(this.home, 'objects', `${id}.json`);
  }

  #bytes(file: string): Buffer {
    try {
      return readFileSync(file);
    } catch (error) {
      throw new Fault(`The library file ${file} cannot be read: ${messageOf(error)}`);
    }
  }
}

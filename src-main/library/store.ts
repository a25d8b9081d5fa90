import { existsSync, mkdirSync, unwatchFile, watchFile } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { cached } from '../base/collections.ts';
import { codeOf, Fault, messageOf } from '../base/fault.ts';
import { libraryHome } from '../base/home.ts';
import { withLock } from '../base/lock.ts';
import { emptyRoot, type ObjectId, type Root } from './model.ts';
import {
  flushFolder,
  listsFolder,
  objectFilesIn,
  readLibraryFile,
  removeObjectsBut,
  replaceFile,
  stampOf,
} from './storage/files.ts';
import { damaged, parseRoot, printRoot } from './storage/format.ts';
import { KeychainChange } from './storage/keychain-entries.ts';
import { Change, objectsOf, sha256, type LibraryView, type Snapshot } from './storage/snapshot.ts';

export type { Change, LibraryView, Snapshot };

/**
 * The library's files: `library.json`, and the unchanging objects that it names. A change writes its objects first and
 * then swaps `library.json`, so it is all or nothing, and readers need no lock.
 */
export class Library implements LibraryView {
  readonly home: string;
  readonly #file: string;
  readonly #folder: string;
  readonly #objects = new Map<ObjectId, unknown>();
  #current?: { stamp: string; root: Root };

  constructor(home: string = libraryHome()) {
    this.home = home;
    this.#file = join(home, 'library.json');
    this.#folder = join(home, 'objects');
  }

  read<T>(look: (snapshot: Snapshot) => T): T {
    for (;;) {
      const root = this.#root();
      try {
        return look(this.#snapshot(root));
      } catch (error) {
        // Another process may have committed, and cleared away objects that the older root named.
        if (this.#root() === root) throw error;
      }
    }
  }

  /** What `change` would give, with nothing stored. */
  rehearse<T>(edit: (change: Change) => T): T {
    return this.read((snapshot) => edit(new Change(snapshot)));
  }

  async change<T>(edit: (change: Change) => T): Promise<T> {
    try {
      mkdirSync(this.#folder, { recursive: true, mode: 0o700 });
      return await withLock(join(this.home, 'lock'), () => this.#commit(edit));
    } catch (error) {
      if (codeOf(error) === undefined) throw error;
      throw new Fault(`The library in ${this.home} could not be written, and is unchanged: ${messageOf(error)}`);
    }
  }

  watch(listener: () => void): () => void {
    // Polling also works before the folder exists, and on file systems that send no events.
    watchFile(this.#file, { interval: 200, persistent: false }, listener);
    return () => unwatchFile(this.#file, listener);
  }

  async #commit<T>(edit: (change: Change) => T): Promise<T> {
    this.#current = undefined;
    const before = this.#root();
    const change = new Change(this.#snapshot(before));
    const result = edit(change);
    // A copy, as the objects that hold secrets may be the caller's own.
    const after = structuredClone(change.root);
    const secrets = new KeychainChange(this.home);
    try {
      await secrets.prepare(before, after);
      await this.#write(change, before, after);
    } catch (error) {
      await this.#tidy(before, secrets);
      throw error;
    }
    await this.#tidy(after, secrets);
    return result;
  }

  async #write({ added }: Change, before: Root, after: Root): Promise<void> {
    const json = printRoot(after);
    if (json === printRoot(before)) return;
    const stored = objectsOf(before);
    const fresh = [...objectsOf(after)].filter((id) => !stored.has(id));
    // Objects never exist without a root, so that a root which has gone missing can be told from a new library.
    if (!existsSync(this.#file)) await replaceFile(this.#file, printRoot(before));
    for (const id of fresh) await replaceFile(this.#objectFile(id), added.get(id)!.json);
    flushFolder(this.#folder);
    await replaceFile(this.#file, json);
    flushFolder(this.home);
    this.#current = undefined;
    const kept = objectsOf(after);
    const hasLost = [...stored].some((id) => !kept.has(id)) || !isDeepStrictEqual(before.variables, after.variables);
    // Text that a person took out of the library must not stay behind in a list.
    if (hasLost) await rm(listsFolder(this.home), { recursive: true, force: true }).catch(() => {});
  }

  /** Removes the objects and the secrets that `kept` does not name. */
  async #tidy(kept: Root, secrets: KeychainChange): Promise<void> {
    try {
      removeObjectsBut(this.#folder, objectsOf(kept));
      await secrets.tidy(kept);
    } catch {
      // The outcome of the change stands, and the next one tidies again.
    }
  }

  #snapshot(root: Root): Snapshot {
    return { root, get: (id) => this.#object(id) };
  }

  #root(): Root {
    const stamp = stampOf(this.#file);
    if (!stamp && objectFilesIn(this.#folder).length > 0) {
      if (existsSync(this.#file)) return this.#root();
      throw new Fault(`${this.#file} is missing. Restore a copy, or remove ${this.#folder} to start a new library.`);
    }
    if (this.#current?.stamp === stamp) return this.#current.root;
    const root = stamp ? parseRoot(readLibraryFile(this.#file).toString(), this.#file) : emptyRoot();
    const named = objectsOf(root);
    for (const id of this.#objects.keys()) if (!named.has(id)) this.#objects.delete(id);
    this.#current = { stamp, root };
    return root;
  }

  #object<T>(id: ObjectId): T {
    return cached(this.#objects, id, () => {
      const file = this.#objectFile(id);
      const bytes = readLibraryFile(file);
      if (sha256(bytes) !== id) throw damaged(file, 'its content does not match its name');
      return JSON.parse(bytes.toString());
    }) as T;
  }

  #objectFile(id: ObjectId): string {
    return join(this.#folder, `${id}.json`);
  }
}

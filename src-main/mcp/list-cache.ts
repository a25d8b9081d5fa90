import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cached } from '../base/collections.ts';
import { listsFolder } from '../library/storage/files.ts';
import { sha256 } from '../library/storage/snapshot.ts';
import type { McpTool } from './listing.ts';
import { ReadyList } from './ready-list.ts';

const MOST_LISTS = 32;
const SUM_BYTES = 64;

/**
 * Tool lists that have been made, for every agent with the same grants and every later start. Making a long list takes
 * more time and memory than all the rest of a start. A file is the checksum of a list and then the list, and any of
 * them may be lost or damaged.
 */
export class ListCache {
  readonly #folder?: string;
  readonly #held = new Map<string, ReadyList>();

  /** With no library's folder, lists are held in memory only. */
  constructor(home?: string) {
    this.#folder = home && listsFolder(home);
  }

  /** `stamp` is all that the list depends on. */
  get(stamp: string, make: () => McpTool[]): ReadyList {
    const name = sha256(stamp);
    const list = cached(this.#held, name, () => this.#read(name) ?? this.#write(name, ReadyList.of(make())));
    if (this.#held.size > MOST_LISTS) this.#held.delete(this.#held.keys().next().value!);
    return list;
  }

  #read(name: string): ReadyList | undefined {
    try {
      const bytes = this.#folder === undefined ? undefined : readFileSync(join(this.#folder, name));
      const json = bytes?.subarray(SUM_BYTES);
      return json && bytes!.toString('latin1', 0, SUM_BYTES) === sha256(json) ? new ReadyList(json) : undefined;
    } catch {
      return undefined;
    }
  }

  #write(name: string, list: ReadyList): ReadyList {
    const folder = this.#folder;
    if (folder === undefined) return list;
    try {
      // A library that has been removed stays removed.
      if (!statSync(folder, { throwIfNoEntry: false })) mkdirSync(folder, { mode: 0o700 });
      writeFileSync(join(folder, name), Buffer.concat([Buffer.from(sha256(list.json)), list.json]), { mode: 0o600 });
      const files = readdirSync(folder).map((file) => join(folder, file));
      const newestFirst = files.map((file) => ({ file, time: statSync(file).mtimeMs })).sort((a, b) => b.time - a.time);
      for (const { file } of newestFirst.slice(MOST_LISTS)) rmSync(file, { force: true });
    } catch {
      // On a full or read-only disk, the next start makes the list again.
    }
    return list;
  }
}

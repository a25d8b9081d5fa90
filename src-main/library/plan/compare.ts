import { isDeepStrictEqual } from 'node:util';
import { cached } from '../../base/collections.ts';
import { own } from '../../base/json.ts';
import type { Edits } from '../../tools/edits.ts';
import type { Tool } from '../../tools/model.ts';
import { reaching, referencesOf, schemasOf } from '../../tools/schema/references.ts';
import type { Definitions } from '../../tools/schema/schema.ts';
import type { Content, Entry } from '../model.ts';
import { sha256 } from '../storage/snapshot.ts';

/** Equal once both are stored, whatever the order of their keys. */
export function isSameJson(a: unknown, b: unknown): boolean {
  const [first, second] = [JSON.stringify(a ?? null), JSON.stringify(b ?? null)];
  return first === second || isDeepStrictEqual(JSON.parse(first), JSON.parse(second));
}

export function fingerprintOfText(description: string): string {
  return sha256(description).slice(0, 8);
}

export function fingerprintOf({ tool, fingerprint }: Entry): string {
  return fingerprint ?? fingerprintOfText(tool.description);
}

/** An edit that only repeats what the source says makes no difference. */
export function isSameEdits({ tool }: Entry, a: Edits = {}, b: Edits = {}): boolean {
  const telling = (edits: Edits): object =>
    Object.fromEntries(Object.entries(edits).filter(([key, value]) => value !== tool[key as keyof Tool]));
  return isSameJson(telling(a), telling(b));
}

const affected = new WeakMap<Definitions, WeakMap<Definitions, Map<string, unknown>>>();

/** Whether a source says the same of a tool as it did, in the tool itself and in each definition that it leads to. */
export function isSameContent(given: Content, stored: Content): boolean {
  if (given.written ?? stored.written) return isSameJson(given.written, stored.written);
  const isUnknown = (given.fingerprint ?? stored.fingerprint) !== undefined;
  if (isUnknown && fingerprintOf(given) !== fingerprintOf(stored)) return false;
  const apart = { name: '', ...(isUnknown && { description: '', summary: '' }) };
  if (!isSameJson({ ...given.tool, ...apart }, { ...stored.tool, ...apart })) return false;
  const byStored = cached(affected, given.definitions, () => new WeakMap());
  const changed = cached(byStored, stored.definitions, () => {
    const differs = (name: string): boolean => !isSameJson(own(given.definitions, name), stored.definitions[name]);
    return reaching(Object.keys(stored.definitions).filter(differs), stored.definitions);
  });
  return ![...referencesOf(schemasOf(given.tool.request))].some((name) => changed.has(name));
}

import { isDeepStrictEqual } from 'node:util';
import { cached } from '../../base/collections.ts';
import { own } from '../../base/json.ts';
import type { Edits } from '../../tools/edits.ts';
import type { Tool } from '../../tools/model.ts';
import { reaching, referencesOf, schemasOf } from '../../tools/schema/references.ts';
import type { Definitions, Schema } from '../../tools/schema/schema.ts';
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

/** Whether a source says the same of a tool as it did, in the tool itself and in each definition that it leads to. */
export function isSameContent(given: Content, stored: Content): boolean {
  if (given.written ?? stored.written) return isSameJson(given.written, stored.written);
  const isUnknown = (given.fingerprint ?? stored.fingerprint) !== undefined;
  if (isUnknown && fingerprintOf(given) !== fingerprintOf(stored)) return false;
  const apart = { name: '', ...(isUnknown && { description: '', summary: '' }) };
  if (!isSameJson({ ...given.tool, ...apart }, { ...stored.tool, ...apart })) return false;
  return leadsToSame(schemasOf(given.tool.request), given.definitions, stored.definitions);
}

const affected = new WeakMap<Definitions, WeakMap<Definitions, Map<string, unknown>>>();

/** Whether all that these schemas refer to, directly or not, is the same among both sets of definitions. */
export function leadsToSame(schemas: Schema[], given: Definitions, stored: Definitions): boolean {
  const byStored = cached(affected, given, () => new WeakMap());
  const changed = cached(byStored, stored, () => {
    const differs = (name: string): boolean => !isSameJson(own(given, name), stored[name]);
    return reaching(Object.keys(stored).filter(differs), stored);
  });
  return ![...referencesOf(schemas)].some((name) => changed.has(name));
}

import type { JsonObject } from '../../base/json.ts';

const MANY_KEYS = 10_000;
const SLICE = 1024 * 1024;
const manyKeys = new WeakMap<object, string[]>();

/** For an object that no longer changes. Listing a million keys takes half a second, and shortening asks many times. */
export function keysOf(object: object): string[] {
  const keys = manyKeys.get(object) ?? Object.keys(object);
  if (keys.length > MANY_KEYS) manyKeys.set(object, keys);
  return keys;
}

/** The length of `value` as JSON, or some length past `most` if it is longer: this never reads much more than that. */
export function sizeUpTo(value: unknown, most: number): number {
  if (typeof value === 'string') return sizeOfText(value, most);
  if (typeof value !== 'object' || value === null) return JSON.stringify(value).length;
  let size = 2;
  for (const key of Array.isArray(value) ? value.keys() : keysOf(value)) {
    if (typeof key === 'string') size += sizeOfText(key, most) + 1;
    size += sizeUpTo((value as JsonObject)[key], most - size) + 1;
    if (size > most) break;
  }
  return size;
}

/** As `sizeUpTo`, for much less work: escapes are not counted, and any number counts as a short one. */
export function roughSizeUpTo(value: unknown, most: number): number {
  if (typeof value !== 'object' || value === null) return typeof value === 'string' ? value.length + 2 : 4;
  let size = 2;
  for (const key of Array.isArray(value) ? value.keys() : keysOf(value)) {
    size += (typeof key === 'string' ? key.length + 4 : 1) + roughSizeUpTo((value as JsonObject)[key], most - size);
    if (size > most) break;
  }
  return size;
}

/** In slices, as escapes can make it six times as long. */
function sizeOfText(text: string, most: number): number {
  if (text.length > most) return text.length;
  let size = 2;
  for (let at = 0; at < text.length && size <= most; at += SLICE) {
    size += JSON.stringify(text.slice(at, at + SLICE)).length - 2;
  }
  return size;
}

/** Nothing, where it would be longer than about `most`. */
export function jsonUpTo(value: unknown, most: number): string | undefined {
  return sizeUpTo(value, most) > most ? undefined : JSON.stringify(value);
}

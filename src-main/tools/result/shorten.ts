import { isObject, setOwn, type JsonObject } from '../../base/json.ts';
import { clip } from '../../base/text.ts';
import { pathText } from '../schema/describe-violation.ts';
import { keysOf, sizeUpTo } from './size.ts';

export interface Cut {
  /** From the root of the result. */
  at: string;
  /** From the root of the value. A number is a place in a list. */
  path: (string | number)[];
  kept: number;
  of: number;
  unit: 'items' | 'properties' | 'characters';
}

/** Below this there is no room to show anything useful of a value. */
const SMALLEST = 40;

/** A value of the same shape whose JSON takes at most `room` characters, and each place where something was left out. */
export function shorten(root: unknown, room: number): { value: unknown; cuts: Cut[] } {
  const cuts: Cut[] = [];
  const fit = (value: unknown, space: number, path: Cut['path']): unknown => {
    if (sizeUpTo(value, space) <= space) return value;
    const cut = (kept: number, of: number, unit: Cut['unit']): void => {
      if (kept < of) cuts.push({ at: clip(pathText(['data', ...path.map(String)]), 120), path, kept, of, unit });
    };
    if (typeof value === 'string') {
      let length = Math.min(value.length, space - 2);
      const start = (): string => value.slice(0, length).replace(/[\ud800-\udbff]$/, '');
      for (let size; (size = JSON.stringify(start()).length) > space;) length = Math.floor((length * space) / size) - 1;
      cut(start().length, value.length, 'characters');
      return start();
    }
    if (Array.isArray(value)) {
      // Whole items are worth more than parts of many, so only a first item that is too large is cut itself.
      let [count, used] = [0, 2];
      while (count < value.length && (used += sizeUpTo(value[count], space - used) + 1) <= space) count++;
      const kept = count > 0 || space < SMALLEST ? value.slice(0, count) : [fit(value[0], space - 2, [...path, 0])];
      cut(kept.length, value.length, 'items');
      return kept;
    }
    if (!isObject(value)) return value;
    const kept = fitObject(value, space, (member, share, key) => fit(member, share, [...path, key]));
    cut(Object.keys(kept).length, keysOf(value).length, 'properties');
    return kept;
  };
  const value = fit(root, room, []);
  return { value, cuts: cuts.sort((a, b) => a.path.length - b.path.length) };
}

/** Small members, such as a count or a cursor after a long list, stay whole. The large ones share what is left. */
function fitObject(
  object: JsonObject,
  space: number,
  fit: (member: unknown, share: number, key: string) => unknown,
): JsonObject {
  const members: { key: string; size: number }[] = [];
  let left = space - 2;
  let promised = 0;
  for (const key of keysOf(object)) {
    const label = JSON.stringify(key).length + 2;
    const size = sizeUpTo(object[key], space);
    const least = Math.min(size, Math.max(SMALLEST, Math.floor(space / 40)));
    if (promised + least + label > left) break;
    left -= label;
    promised += least;
    members.push({ key, size });
  }
  const shares = new Map<string, number>();
  members
    .toSorted((a, b) => a.size - b.size)
    .forEach(({ key, size }, index) => {
      const share = Math.min(size, Math.floor(left / (members.length - index)));
      shares.set(key, share);
      left -= share;
    });
  const kept: JsonObject = {};
  for (const { key } of members) setOwn(kept, key, fit(object[key], shares.get(key)!, key));
  return kept;
}

import { isObject, setOwn, type JsonObject } from '../../base/json.ts';
import { clip, listSome } from '../../base/text.ts';
import { parseStructure } from '../exact-json.ts';
import { LOCATIONS, type ArgumentShape } from '../model.ts';
import type { Layout } from './layout.ts';

/** Arguments of either shape, sorted by where they go. Nothing is repaired or validated yet. */
export interface Sorted {
  /** By flat key. */
  parameters: JsonObject;
  body: unknown;
  faults: string[];
}

export function sortArguments(layout: Layout, shape: ArgumentShape, given: JsonObject): Sorted {
  return shape === 'flat' ? sortFlat(layout, given) : sortGrouped(layout, given);
}

export function unknownArgument(name: string, known: Iterable<string>): string {
  const names = [...known];
  const offer = names.length > 0 ? `Those here are: ${listSome(names, 60)}.` : 'There are none here.';
  return `${JSON.stringify(clip(name, 200))} is not an argument. ${offer}`;
}

function sortFlat({ parameters, fields, body }: Layout, given: JsonObject): Sorted {
  const sorted: Sorted = { parameters: {}, body: undefined, faults: [] };
  for (const [key, value] of Object.entries(given)) {
    const field = fields?.get(key);
    if (parameters.has(key)) sorted.parameters[key] = value;
    else if (field !== undefined) setOwn((sorted.body ??= {}) as JsonObject, field, value);
    else if (key === 'body' && body && !fields) sorted.body = value;
    else if (sorted.faults.length < 10) {
      sorted.faults.push(unknownArgument(key, [...parameters.keys(), ...(fields?.keys() ?? (body ? ['body'] : []))]));
    }
  }
  return sorted;
}

function sortGrouped({ parameters, body }: Layout, given: JsonObject): Sorted {
  const sorted: Sorted = { parameters: {}, body: undefined, faults: [] };
  const within = (group: string): Map<string, string> =>
    new Map([...parameters].flatMap(([key, { name, in: location }]) => (location === group ? [[name, key]] : [])));
  for (const [group, written] of Object.entries(given)) {
    if (group === 'body' && body) {
      sorted.body = written;
    } else if (LOCATIONS.some((location) => location === group)) {
      const members = typeof written === 'string' ? parseStructure(written) : (written ?? {});
      if (!isObject(members)) {
        sorted.faults.push(`"${group}" must be of type object.`);
        continue;
      }
      const keys = within(group);
      for (const [name, value] of Object.entries(members)) {
        const key = keys.get(name);
        if (key !== undefined) sorted.parameters[key] = value;
        else if (sorted.faults.length < 10) sorted.faults.push(unknownArgument(`${group}.${name}`, keys.keys()));
      }
    } else if (sorted.faults.length < 10) {
      const groups = LOCATIONS.filter((location) => within(location).size > 0);
      sorted.faults.push(unknownArgument(group, [...groups, ...(body ? ['body'] : [])]));
    }
  }
  return sorted;
}

import { isDeepStrictEqual } from 'node:util';
import { cached, unique } from '../../base/collections.ts';
import { own } from '../../base/json.ts';
import { listSome } from '../../base/text.ts';
import { LOWER_BOUNDS, UPPER_BOUNDS } from '../../tools/schema/merge.ts';
import { allowsType, typesOf, type Definitions, type Schema } from '../../tools/schema/schema.ts';
import type { SchemaView } from '../../tools/schema/view.ts';
import { isSameJson, leadsToSame } from '../plan/compare.ts';
import type { Difference } from './diff.ts';

export interface Side {
  schema: Schema;
  view: SchemaView;
  definitions: Definitions;
}

/** Schemas that all lead to each other would otherwise be walked again for every tool. */
const MOST_PAIRS = 2000;

type Say = (message: string, isBreaking?: boolean) => void;

/** Compares two input schemas, nearest the top first. A change is breaking where the later one accepts less. */
export function diffSchemas(before: Side, after: Side): Difference[] {
  const found: Difference[] = [];
  const seen = new Map<Schema, Set<Schema>>();
  const queue: [string, Schema, Schema][] = [['', before.schema, after.schema]];
  const sayOf =
    (path: string): Say =>
    (message, isBreaking) =>
      void found.push({ message: `${path} ${message}`, ...(isBreaking && { mark: 'breaking' }) });

  for (const [index, [path, earlier, later]] of queue.entries()) {
    if (index === MOST_PAIRS) return [...found, { message: 'the deepest parts of the arguments were not compared' }];
    const isSameReference = earlier.$ref !== undefined && isSameJson(earlier, later);
    if (isSameReference && leadsToSame([later], after.definitions, before.definitions)) continue;
    const [was, is] = [before.view.flatten(earlier), after.view.flatten(later)];
    const partners = cached(seen, was, () => new Set());
    if (partners.has(is)) continue;
    partners.add(is);

    diffValues(was, is, sayOf(path));
    for (const name of unique([was, is].flatMap(({ properties = {} }) => Object.keys(properties)))) {
      const inner = path === '' ? name : `${path}.${name}`;
      const [old, now] = [own(was.properties, name), own(is.properties, name)];
      const [wasNeeded, isNeeded] = [was, is].map(({ required }) => required?.includes(name) ?? false);
      if (!now) sayOf(inner)('is gone', true);
      else if (!old) sayOf(inner)(isNeeded ? 'is new and required' : 'is new', isNeeded);
      else if (wasNeeded !== isNeeded) sayOf(inner)(isNeeded ? 'is now required' : 'is now optional', isNeeded);
      if (old && now) queue.push([inner, old, now]);
    }
    if (is.items) queue.push([`${path}[]`, was.items ?? {}, is.items]);
    if (typeof is.additionalProperties === 'object') {
      const others = typeof was.additionalProperties === 'object' ? was.additionalProperties : {};
      queue.push([`${path}.*`, others, is.additionalProperties]);
    }
    const [had, has] = [was.anyOf?.length ?? 0, is.anyOf?.length ?? 0];
    if (had !== has) sayOf(path)(`has ${has} alternatives, and had ${had}`, has > 0 && (has < had || had === 0));
    else is.anyOf?.forEach((branch, at) => queue.push([path, was.anyOf![at]!, branch]));
  }
  return found;
}

function diffValues(was: Schema, is: Schema, say: Say): void {
  const [oldTypes, types] = [typesOf(was), typesOf(is)];
  if (oldTypes.toSorted().join() !== types.toSorted().join()) {
    const isNarrower = types.length > 0 && (oldTypes.length === 0 || oldTypes.some((type) => !allowsType(types, type)));
    say(`was of type ${oldTypes.join(' or ') || 'any'}, is ${types.join(' or ') || 'any'}`, isNarrower);
  }
  const [oldChoices, choices] = [was, is].map((schema) => schema.enum?.map((choice) => JSON.stringify(choice)));
  const lost = choices && oldChoices?.filter((choice) => !choices.includes(choice));
  if (choices && !oldChoices) say(`is now one of ${listSome(choices)}`, true);
  else if (lost?.length) say(`no longer takes ${listSome(lost)}`, true);
  else if (oldChoices && oldChoices.length !== choices?.length) say('takes more values');

  const compare = (key: keyof Schema, isTighter: boolean): void => {
    if (was[key] !== is[key]) say(`has the ${key} ${is[key] ?? 'none'}, and had ${was[key] ?? 'none'}`, isTighter);
  };
  for (const key of LOWER_BOUNDS) compare(key, (is[key] ?? -Infinity) > (was[key] ?? -Infinity));
  for (const key of UPPER_BOUNDS) compare(key, (is[key] ?? Infinity) < (was[key] ?? Infinity));
  for (const key of ['pattern', 'multipleOf', 'uniqueItems'] as const) compare(key, is[key] !== undefined);
  compare('format', false);
  if (is.additionalProperties === false && was.additionalProperties !== false) say('takes no other properties', true);
  if (!isDeepStrictEqual(was.default, is.default)) say('has another default');
  if (was.description !== is.description) say('has another description');
}

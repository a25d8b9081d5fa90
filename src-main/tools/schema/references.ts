import { cached } from '../../base/collections.ts';
import { own, setOwn } from '../../base/json.ts';
import type { RequestTemplate } from '../model.ts';
import { childrenOf, type Definitions, type Schema } from './schema.ts';

export function schemasOf({ parameters, body }: RequestTemplate): Schema[] {
  return [...parameters.map(({ schema }) => schema), ...(body ? [body.schema] : [])];
}

/** The definitions that these schemas name, without following them. */
export function referencesOf(schemas: Schema[], found = new Set<string>()): Set<string> {
  for (const schema of schemas) {
    if (schema.$ref !== undefined) found.add(schema.$ref);
    referencesOf(childrenOf(schema), found);
  }
  return found;
}

/** The definitions that these schemas need, directly or not. */
export function definitionsFor(schemas: Schema[], definitions: Definitions): Definitions {
  const needed: Definitions = {};
  const names = referencesOf(schemas);
  // A set's iterator also visits what is added on the way.
  for (const name of names) {
    const definition = own(definitions, name) ?? {};
    setOwn(needed, name, definition);
    referencesOf([definition], names);
  }
  return needed;
}

/** For each definition that leads to one of `targets`, up to `most` of the targets that it leads to. */
export function reaching(targets: Iterable<string>, definitions: Definitions, most = 1): Map<string, string[]> {
  const users = new Map<string, string[]>();
  for (const [name, definition] of Object.entries(definitions)) {
    for (const used of referencesOf([definition])) cached(users, used, () => []).push(name);
  }
  const reached = new Map<string, string[]>();
  const queue = [...targets].map((target): [string, string] => [target, target]);
  for (const [name, target] of queue) {
    const known = cached(reached, name, () => []);
    if (known.length === most || known.includes(target)) continue;
    known.push(target);
    for (const user of users.get(name) ?? []) queue.push([user, target]);
  }
  return reached;
}

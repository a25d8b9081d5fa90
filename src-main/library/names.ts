import { unique } from '../base/collections.ts';
import { Fault, UsageFault } from '../base/fault.ts';
import { listSome } from '../base/text.ts';
import { NAME_LENGTH, startingWithLetter, wordsOf } from '../tools/names.ts';
import type { Group, MadeGroup, Root } from './model.ts';

/** A group's name starts every tool name that an agent sees, so it is kept short. */
const DEFAULT_NAME_LENGTH = 20;

export function groupNameFor(title: string): string {
  const [first = '', ...rest] = wordsOf(title);
  let name = first.slice(0, DEFAULT_NAME_LENGTH);
  for (const word of rest) {
    if (name.length + 1 + word.length > DEFAULT_NAME_LENGTH) break;
    name += `_${word}`;
  }
  return startingWithLetter(name, 'api');
}

/** For groups, connections and agents. */
export function checkName(name: string, kind: string): void {
  if (!/^[\p{L}\p{N}]([\p{L}\p{N} ._-]{0,62}[\p{L}\p{N}])?$/u.test(name)) {
    throw new UsageFault(
      `${JSON.stringify(name)} cannot name ${kind}. Use up to 64 letters and digits, with spaces, ".", "_" or "-" between.`,
    );
  }
}

export function checkToolName(name: string): void {
  if (!/^[a-z][a-z0-9_]*$/.test(name) || name.length > NAME_LENGTH) {
    throw new UsageFault(
      `${JSON.stringify(name)} cannot name a tool. Use up to ${NAME_LENGTH} of a-z, 0-9 and "_", starting with a letter.`,
    );
  }
}

export function named<T extends { name: string }>(items: T[], name: string): T | undefined {
  return items.find((candidate) => candidate.name === name);
}

/** Puts `item` in the place of the one with its name, or at the end. */
export function putNamed<T extends { name: string }>(items: T[], item: T): void {
  const index = items.findIndex(({ name }) => name === item.name);
  items[index < 0 ? items.length : index] = item;
}

export function findNamed<T extends { name: string }>(items: T[], name: string, kind: string): T {
  const item = named(items, name);
  if (item) return item;
  const known = unique(items.map((candidate) => candidate.name));
  throw new Fault(
    `There is no ${kind} "${name}". ${known.length ? `There are: ${listSome(known)}.` : 'There are none yet.'}`,
  );
}

export function allGroups(root: Root): (Group | MadeGroup)[] {
  return [...root.groups, ...root.madeGroups];
}

export function anyGroupNamed(root: Root, name: string): Group | MadeGroup | undefined {
  return named(root.groups, name) ?? named(root.madeGroups, name);
}

export function findAnyGroup(root: Root, name: string): Group | MadeGroup {
  return anyGroupNamed(root, name) ?? findNamed(allGroups(root), name, 'group');
}

export function findGroup(root: Root, name: string): Group {
  const group = findAnyGroup(root, name);
  if ('pages' in group) return group;
  throw new Fault(`The group ${name} was made by hand, so it only refers to tools. Name a group that is their home.`);
}

export function findMadeGroup(root: Root, name: string): MadeGroup {
  const group = findAnyGroup(root, name);
  if ('members' in group) return group;
  throw new Fault(`The group ${name} is the home of its tools, and cannot refer to others. "groups add" makes one.`);
}

/** Reads `GROUP` or `GROUP/TOOL`. */
export function splitAddress(address: string): { group: string; tool?: string } {
  const slash = address.indexOf('/');
  return slash < 0 ? { group: address } : { group: address.slice(0, slash), tool: address.slice(slash + 1) };
}

export function addressOf({ group, tool }: { group: string; tool?: string }): string {
  return tool === undefined ? group : `${group}/${tool}`;
}

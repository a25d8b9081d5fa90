// Grants and hand-made groups name groups and tools. These keep them true when a name changes or goes.
import type { Grant, Member, Root } from './model.ts';
import { addressOf } from './names.ts';

/** By `GROUP/TOOL`, each tool's new name, or nothing for a tool that is gone. */
export type Renamed = Map<string, string | undefined>;

type Reference = Grant | Member;

function replaceAll(root: Root, followed: <T extends Reference>(reference: T) => T[]): void {
  for (const agent of root.agents) agent.grants = agent.grants.flatMap(followed);
  for (const group of root.madeGroups) group.members = group.members.flatMap(followed);
}

export function followTools(root: Root, renamed: Renamed): void {
  if (renamed.size === 0) return;
  replaceAll(root, (reference) => {
    if (!renamed.has(addressOf(reference))) return [reference];
    const tool = renamed.get(addressOf(reference));
    return tool === undefined ? [] : [{ ...reference, tool }];
  });
}

/** With no `to`, the group is gone. */
export function followGroup(root: Root, from: string, to?: string): void {
  replaceAll(root, (reference) => {
    if (reference.group !== from) return [reference];
    return to === undefined ? [] : [{ ...reference, group: to }];
  });
}

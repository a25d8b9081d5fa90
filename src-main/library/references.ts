// Grants and hand-made groups name groups and tools. These keep them true when a name changes or goes.
import type { Grant, Member, Root } from './model.ts';

/** `follow` gives a tool's new name, or nothing for a tool that is gone. */
export function followTools(root: Root, home: string, follow: (tool: string) => string | undefined): void {
  const followed = <T extends Grant | Member>(reference: T): T[] => {
    const tool = follow(reference.tool!);
    return tool === undefined ? [] : [{ ...reference, tool }];
  };
  for (const agent of root.agents) {
    agent.grants = agent.grants.flatMap((grant) =>
      grant.group === home && grant.tool !== undefined ? followed(grant) : [grant],
    );
  }
  for (const group of root.madeGroups) {
    group.members = group.members.flatMap((member) => (member.group === home ? followed(member) : [member]));
  }
}

/** With no `to`, the group is gone. */
export function followGroup(root: Root, from: string, to?: string): void {
  const followed = <T extends Grant | Member>(reference: T): T[] => {
    if (reference.group !== from) return [reference];
    return to === undefined ? [] : [{ ...reference, group: to }];
  };
  for (const agent of root.agents) agent.grants = agent.grants.flatMap(followed);
  for (const group of root.madeGroups) group.members = group.members.flatMap(followed);
}

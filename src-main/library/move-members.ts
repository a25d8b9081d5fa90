import { membersFor } from './groups.ts';
import { addressOf, findMadeGroup } from './names.ts';
import type { Library } from './store.ts';

/**
 * Takes tools out of one hand-made group and puts them into another, in one change. Either may be left out: a tool never
 * leaves its home. Gives the tools that are new to `to`.
 */
export function moveMembers(
  library: Library,
  { from, to, tools }: { from?: string; to?: string; tools: string[] },
): Promise<string[]> {
  return library.change((change) => {
    if (from !== undefined) {
      const [source, leaving] = [findMadeGroup(change.root, from), new Set(tools)];
      source.members = source.members.filter((member) => !leaving.has(addressOf(member)));
    }
    if (to === undefined) return [];
    const target = findMadeGroup(change.root, to);
    const had = new Set(target.members.map(addressOf));
    target.members = membersFor(change, [...had, ...tools]);
    return tools.filter((address) => !had.has(address));
  });
}

import { Fault } from '../base/fault.ts';
import { chooseTools, toolsIn } from './choose.ts';
import { isLive, type Member, type Root } from './model.ts';
import { addressOf, allGroups, anyGroupNamed, checkName, findAnyGroup, findMadeGroup } from './names.ts';
import { draftAmong } from './records.ts';
import { followGroup } from './references.ts';
import type { Library, Snapshot } from './store.ts';

export interface GroupRow {
  name: string;
  /** `home` has tools of its own; `made` was made by hand, and refers to tools. */
  kind: 'home' | 'made';
  title?: string;
  /** The file or URL that refreshing reads. */
  source?: string;
  tools: number;
  published: number;
  drafts: number;
  connections: string[];
}

export function listGroups(library: Library): GroupRow[] {
  return library.read((snapshot) =>
    allGroups(snapshot.root).map((group): GroupRow => {
      const tools = toolsIn(snapshot, group);
      const home = 'pages' in group ? group : undefined;
      return {
        name: group.name,
        kind: home ? 'home' : 'made',
        title: home?.title,
        source: home?.source.location,
        tools: tools.length,
        published: tools.filter(({ versions }) => versions.some(isLive)).length,
        drafts: tools.filter(({ versions }) => draftAmong(versions)).length,
        connections: home?.connections.map(({ name }) => name) ?? [],
      };
    }),
  );
}

export function checkFreeName(root: Root, name: string): void {
  checkName(name, 'a group');
  if (anyGroupNamed(root, name)) throw new Fault(`There is already a group "${name}".`);
}

export function membersFor(snapshot: Snapshot, addresses: string[], within?: string): Member[] {
  return chooseTools(snapshot, { names: addresses, group: within }).map(({ group, name }) => ({
    group: group.name,
    tool: name,
  }));
}

/** Makes a group that refers to tools of any source. */
export function makeGroup(library: Library, name: string, tools: string[]): Promise<Member[]> {
  return library.change((change) => {
    checkFreeName(change.root, name);
    const members = membersFor(change, tools);
    change.root.madeGroups.push({ name, members });
    return members;
  });
}

/** Gives the members that the group then has. */
export function includeTools(library: Library, name: string, tools: string[]): Promise<Member[]> {
  return library.change((change) => {
    const group = findMadeGroup(change.root, name);
    return (group.members = membersFor(change, [...group.members.map(addressOf), ...tools]));
  });
}

/** Gives the members that the group then has. The tools stay in their homes. */
export function excludeTools(library: Library, name: string, tools: string[]): Promise<Member[]> {
  return library.change((change) => {
    const group = findMadeGroup(change.root, name);
    const gone = new Set(membersFor(change, tools, name).map(addressOf));
    return (group.members = group.members.filter((member) => !gone.has(addressOf(member))));
  });
}

/** Grants and hand-made groups follow. Agents see a home's tools under the new prefix. */
export async function renameGroup(library: Library, from: string, to: string): Promise<void> {
  await library.change(({ root }) => {
    const group = findAnyGroup(root, from);
    checkFreeName(root, to);
    if ('pages' in group) group.formerName ??= from;
    group.name = to;
    followGroup(root, from, to);
  });
}

/** Removes a group and every grant on it. A home takes its tools and its secrets with it. */
export async function deleteGroup(library: Library, name: string): Promise<void> {
  await library.change(({ root }) => {
    const group = findAnyGroup(root, name);
    root.groups = root.groups.filter((other) => other !== group);
    root.madeGroups = root.madeGroups.filter((other) => other !== group);
    followGroup(root, name);
  });
}

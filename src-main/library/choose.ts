import { cached, groupBy } from '../base/collections.ts';
import { Fault } from '../base/fault.ts';
import type { Group, MadeGroup, Member, ToolRecord } from './model.ts';
import { findAnyGroup, findGroup, splitAddress } from './names.ts';
import { currentAmong, versionsByName, versionsOf } from './records.ts';
import type { Snapshot } from './store.ts';

export interface ToolChoice {
  /** Each `TOOL` or `GROUP/TOOL`. */
  names: string[] | 'all';
  group?: string;
}

/** A tool with all of its versions. `group` is its home, however it was named. */
export interface Chosen {
  group: Group;
  name: string;
  versions: ToolRecord[];
}

/** A change gives a group a new list of members, and never alters the one that it has. */
const indexes = new WeakMap<Member[], Map<string, Member[]>>();

function membersByTool({ members }: MadeGroup): Map<string, Member[]> {
  return cached(indexes, members, () => groupBy(members, ({ tool }) => tool));
}

/** The tools of a group of either kind: all of them, or those of one name. */
export function toolsIn(snapshot: Snapshot, group: Group | MadeGroup, only?: string): Chosen[] {
  if ('members' in group) {
    const members = only === undefined ? group.members : (membersByTool(group).get(only) ?? []);
    return members.flatMap(({ group: home, tool }) => toolsIn(snapshot, findGroup(snapshot.root, home), tool));
  }
  if (only === undefined)
    return [...versionsByName(snapshot, group)].map(([name, versions]) => ({ group, name, versions }));
  const versions = versionsOf(snapshot, group, only);
  return versions.length > 0 ? [{ group, name: only, versions }] : [];
}

/** A name that fits no tool, tools of several groups, or a tool that is not `within` that group, is refused. */
export function chooseTool(snapshot: Snapshot, address: string, within?: string): Chosen {
  const parts = splitAddress(address);
  const [groupName, name] = parts.tool === undefined ? [within, address] : [parts.group, parts.tool];
  const groups = groupName === undefined ? snapshot.root.groups : [findAnyGroup(snapshot.root, groupName)];
  const [tool, other] = groups.flatMap((group) => toolsIn(snapshot, group, name));
  if (!tool) throw new Fault(`There is no tool "${address}". "toolrack tools list" shows them all.`);
  if (other) {
    throw new Fault(`Both ${tool.group.name} and ${other.group.name} have a tool "${name}". Write it as GROUP/TOOL.`);
  }
  if (within !== undefined && within !== groupName) {
    const isWithin = toolsIn(snapshot, findAnyGroup(snapshot.root, within), name).some(
      ({ group }) => group === tool.group,
    );
    if (!isWithin) throw new Fault(`${address} is not in the group ${within}.`);
  }
  return tool;
}

/** Each chosen tool once. */
export function chooseTools(snapshot: Snapshot, { names, group }: ToolChoice): Chosen[] {
  const groups = group === undefined ? snapshot.root.groups : [findAnyGroup(snapshot.root, group)];
  if (names === 'all') return groups.flatMap((each) => toolsIn(snapshot, each));
  const chosen = new Map<string, Chosen>();
  for (const address of names) {
    const tool = chooseTool(snapshot, address, group);
    cached(chosen, `${tool.group.name}/${tool.name}`, () => tool);
  }
  return [...chosen.values()];
}

export function byHome(chosen: Chosen[]): Map<Group, Chosen[]> {
  return groupBy(chosen, ({ group }) => group);
}

/** By default, the version that stands for the tool. */
export function chooseVersion({ group, name, versions }: Chosen, version?: string): ToolRecord {
  const record = version === undefined ? currentAmong(versions) : versions.find((each) => each.version === version);
  if (record) return record;
  const known = versions.map((each) => each.version).join(', ');
  throw new Fault(`${group.name}/${name} has no version ${version}. It has: ${known}.`);
}

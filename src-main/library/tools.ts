import { cached } from '../base/collections.ts';
import { Fault } from '../base/fault.ts';
import type { Risk } from '../tools/model.ts';
import { findGroup, recordsOf, toolsOf } from './groups.ts';
import type { Group, Root, State } from './model.ts';
import type { Library, Snapshot } from './store.ts';

export interface ToolRow {
  name: string;
  group: string;
  state: State;
  risk: Risk;
  description: string;
  version: string;
  summary: string;
  method: string;
  path: string;
}

export interface ToolChoice {
  /** Each `TOOL` or `GROUP/TOOL`. */
  names: string[] | 'all';
  group?: string;
}

/** Reads `GROUP` or `GROUP/TOOL`. */
export function splitAddress(address: string): { group: string; tool?: string } {
  const slash = address.indexOf('/');
  return slash < 0 ? { group: address } : { group: address.slice(0, slash), tool: address.slice(slash + 1) };
}

function groupsIn(root: Root, name?: string): Group[] {
  return name === undefined ? root.groups : [findGroup(root, name)];
}

/** Every version of the chosen tools, in every state. */
export function listTools(library: Library, groupName?: string, names: ToolChoice['names'] = 'all'): ToolRow[] {
  return library.read((snapshot) =>
    [...chooseTools(snapshot, { names, group: groupName })].flatMap(([group, chosen]) =>
      toolsOf(snapshot, group)
        .filter(({ record }) => chosen.has(record.name))
        .map(({ record: { name, state, version }, tool: { risk, description, summary, request } }) => {
          const { method, path } = request;
          return { name, group: group.name, state, risk, description, version, summary, method, path };
        }),
    ),
  );
}

/** The chosen tools' names, by group. A name that fits no tool, or tools of several groups, is refused. */
export function chooseTools(snapshot: Snapshot, choice: ToolChoice): Map<Group, Set<string>> {
  const index = new Map<Group, Set<string>>();
  const namesIn = (group: Group): Set<string> =>
    cached(index, group, () => new Set(recordsOf(snapshot, group).map(({ name }) => name)));
  const groups = groupsIn(snapshot.root, choice.group);
  if (choice.names === 'all') return new Map(groups.map((group) => [group, namesIn(group)]));

  const chosen = new Map<Group, Set<string>>();
  for (const address of choice.names) {
    const parts = splitAddress(address);
    const name = parts.tool ?? address;
    const candidates = parts.tool === undefined ? groups : [findGroup(snapshot.root, parts.group)];
    const [group, other] = candidates.filter((candidate) => namesIn(candidate).has(name));
    if (!group) throw new Fault(`There is no tool "${address}". "toolrack tools list" shows them all.`);
    if (other) throw new Fault(`Both ${group.name} and ${other.name} have a tool "${name}". Write it as GROUP/TOOL.`);
    cached(chosen, group, () => new Set()).add(name);
  }
  return chosen;
}

import { cached, unique } from '../base/collections.ts';
import { Fault, UsageFault } from '../base/fault.ts';
import { listSome } from '../base/text.ts';
import type { Catalog, Tool } from '../tools/model.ts';
import { startingWithLetter, wordsOf } from '../tools/names.ts';
import type { Definitions } from '../tools/schema/schema.ts';
import { forgetSecrets } from './connection-secrets.ts';
import type { Group, Root, ToolRecord } from './model.ts';
import type { Change, Library, Snapshot } from './store.ts';

export interface StoredTool {
  record: ToolRecord;
  tool: Tool;
  definitions: Definitions;
}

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

/** For groups and agents. */
export function checkName(name: string, kind: string): void {
  if (!/^[\p{L}\p{N}]([\p{L}\p{N} ._-]{0,62}[\p{L}\p{N}])?$/u.test(name)) {
    throw new UsageFault(
      `${JSON.stringify(name)} cannot name ${kind}. Use up to 64 letters and digits, with spaces, ".", "_" or "-" between.`,
    );
  }
}

export function findNamed<T extends { name: string }>(items: T[], name: string, kind: string): T {
  const item = items.find((candidate) => candidate.name === name);
  if (item) return item;
  const known = unique(items.map((candidate) => candidate.name));
  throw new Fault(
    `There is no ${kind} "${name}". ${known.length ? `There are: ${listSome(known)}.` : 'There are none yet.'}`,
  );
}

export function findGroup(root: Root, name: string): Group {
  return findNamed(root.groups, name, 'group');
}

export function recordsOf(snapshot: Snapshot, group: Group): ToolRecord[] {
  return snapshot.get<ToolRecord[]>(group.tools);
}

/** Stores a group's records, and gives the fields by which the group points to them. */
export function putRecords(change: Change, records: ToolRecord[]): Pick<Group, 'tools' | 'catalogs'> {
  return {
    tools: change.put(records),
    catalogs: unique(records.flatMap(({ catalog, outputs }) => [catalog, outputs])),
  };
}

const toolsByName = new WeakMap<Catalog, Map<string, Tool>>();

export function storedTool(snapshot: Snapshot, record: ToolRecord): StoredTool {
  const catalog = snapshot.get<Catalog>(record.catalog);
  const tools = cached(toolsByName, catalog, () => new Map(catalog.tools.map((tool) => [tool.name, tool])));
  return { record, tool: tools.get(record.name)!, definitions: catalog.definitions };
}

export function toolsOf(snapshot: Snapshot, group: Group): StoredTool[] {
  return recordsOf(snapshot, group).map((record) => storedTool(snapshot, record));
}

/** Removes a group with its tools, its secrets and every grant on it. */
export async function deleteGroup(library: Library, name: string): Promise<void> {
  const { connections } = await library.change(({ root }) => {
    const group = findGroup(root, name);
    root.groups = root.groups.filter((other) => other !== group);
    for (const agent of root.agents) agent.grants = agent.grants.filter((grant) => grant.group !== name);
    return group;
  });
  await forgetSecrets(connections);
}

import type { Outputs } from '../tools/model.ts';
import { settleNames, snakeCase, startingWithLetter } from '../tools/names.ts';
import { bindTool, type BoundTool } from '../upstream/bound-tool.ts';
import { recordsOf, storedTool, type StoredTool } from './groups.ts';
import { isLive, type Agent, type Group } from './model.ts';
import type { Snapshot } from './store.ts';

/** A tool as one agent has it. */
export interface GrantedTool extends BoundTool {
  /** What the agent calls it. */
  name: string;
  group: Group;
  isDeprecated: boolean;
  /** A person must agree to each call. */
  needsApproval: boolean;
}

export function bindStored(snapshot: Snapshot, group: Group, { record, tool, definitions }: StoredTool): BoundTool {
  const outputs = group.checkResponses ? snapshot.get<Outputs>(record.outputs) : undefined;
  return bindTool(tool, { connection: group.connections[0]!, shape: group.args, definitions, outputs });
}

/** The one decision on access: what is not in this list does not exist for the agent. */
export function toolsFor(snapshot: Snapshot, agent: Agent): GrantedTool[] {
  const granted = snapshot.root.groups.flatMap((group) => {
    const grants = agent.grants.filter((grant) => grant.group === group.name);
    if (grants.length === 0) return [];
    const readable = new Set(grants.map(({ tool }) => tool));
    const writable = new Set(grants.filter(({ writes }) => writes).map(({ tool }) => tool));
    return recordsOf(snapshot, group).flatMap((record) => {
      const covers = (names: Set<string | undefined>): boolean => names.has(undefined) || names.has(record.name);
      if (!isLive(record) || !covers(readable)) return [];
      const stored = storedTool(snapshot, record);
      return stored.tool.risk === 'reads' || covers(writable) ? [{ group, stored }] : [];
    });
  });
  const prefixes = new Map(
    snapshot.root.groups.map((group) => [group, startingWithLetter(snakeCase(group.name), 'api')]),
  );
  const names = settleNames(
    granted.map(({ group, stored: { tool } }) => ({
      name: `${prefixes.get(group)}_${tool.name}`,
      identity: `${group.name}/${tool.name}`,
    })),
  );
  return granted.map(({ group, stored }, index) => ({
    ...bindStored(snapshot, group, stored),
    name: names[index]!,
    group,
    isDeprecated: stored.record.state === 'deprecated',
    needsApproval: stored.tool.risk === 'deletes' || stored.tool.risk === 'undeclared',
  }));
}

import { cached } from '../base/collections.ts';
import { needsApproval } from '../tools/edits.ts';
import { settleNames, snakeCase, startingWithLetter } from '../tools/names.ts';
import type { BoundTool } from '../upstream/bound-tool.ts';
import type { Connection } from '../upstream/connection.ts';
import { bindStored } from './bind.ts';
import { toolsIn } from './choose.ts';
import { isLive, type Agent, type Grant, type Group, type Member, type Root, type ToolRecord } from './model.ts';
import { anyGroupNamed, named } from './names.ts';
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

/** One way in which a grant leads to a tool. */
interface Way {
  connection: Connection;
  writes: boolean;
  /** Lower for a grant that names the tool more closely. */
  rank: number;
}

/** The one decision on access: what is not in this list does not exist for the agent. */
export function toolsFor(snapshot: Snapshot, { grants }: Pick<Agent, 'grants'>): GrantedTool[] {
  const reached = waysOf(snapshot, grants);
  const granted = snapshot.root.groups.flatMap((group) => {
    return [...(reached.get(group) ?? [])]
      .sort(([a], [b]) => a.order - b.order)
      .flatMap(([record, ways]) => {
        const { connection } = ways.reduce((best, way) => (way.rank < best.rank ? way : best));
        const bound = bindStored(snapshot, group, record, connection);
        // Leave to change staging is no leave to change production.
        const mayWrite = ways.some((way) => way.writes && way.connection === connection);
        return bound.tool.risk === 'reads' || mayWrite ? [{ group, record, bound }] : [];
      });
  });
  const names = namesForAgent(granted.map(({ group, record }) => ({ group: group.name, tool: record.name })));
  return granted.map(({ group, record, bound }, index) => ({
    ...bound,
    name: names[index]!,
    group,
    isDeprecated: record.state === 'deprecated',
    needsApproval: needsApproval(bound.tool, record.edits),
  }));
}

export function namesForAgent(tools: Member[]): string[] {
  const prefixes = new Map<string, string>();
  return settleNames(
    tools.map(({ group, tool }) => ({
      name: `${cached(prefixes, group, () => startingWithLetter(snakeCase(group), 'api'))}_${tool}`,
      identity: `${group}/${tool}`,
    })),
  );
}

function waysOf(snapshot: Snapshot, grants: Grant[]): Map<Group, Map<ToolRecord, Way[]>> {
  const reached = new Map<Group, Map<ToolRecord, Way[]>>();
  for (const grant of grants) {
    const granted = anyGroupNamed(snapshot.root, grant.group);
    if (!granted) continue;
    const rank = (grant.tool === undefined ? 2 : 0) + ('members' in granted ? 1 : 0);
    for (const { group, versions } of toolsIn(snapshot, granted, grant.tool)) {
      const record = versions.find(isLive);
      // A home that lacks the named connection gives nothing: no other connection stands in for it.
      const connection =
        grant.connection === undefined ? group.connections[0] : named(group.connections, grant.connection);
      if (!record || !connection) continue;
      const ways = cached(reached, group, () => new Map());
      cached(ways, record, () => []).push({ connection, writes: grant.writes, rank });
    }
  }
  return reached;
}

/** Text that stays the same for as long as `toolsFor` would give the same, in the same mode. */
export function accessStamp(root: Root, agent: Agent | undefined): string {
  const granted = new Set(agent?.grants.map(({ group }) => group));
  const made = root.madeGroups.filter(({ name }) => granted.has(name));
  for (const { members } of made) for (const { group } of members) granted.add(group);
  const homes = root.groups.filter(({ name }) => granted.has(name));
  return JSON.stringify([agent?.mode, agent?.grants, made, homes, root.variables]);
}

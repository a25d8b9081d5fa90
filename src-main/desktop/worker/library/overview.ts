import { accessStamp } from '../../../library/access.ts';
import type { Agent, Group, Root } from '../../../library/model.ts';
import { recordsOf, toolsOf } from '../../../library/records.ts';
import { sha256 } from '../../../library/storage/snapshot.ts';
import type { Library, Snapshot } from '../../../library/store.ts';
import { keychainProblem } from '../../../secrets/keychain.ts';
import type { GroupView } from '../../contract/overview.ts';
import { withoutFlags } from '../../wording.ts';
import { connectionHints, connectionView } from '../connection-view.ts';
import type { Some } from './handlers.ts';

type Reach = Pick<GroupView, 'connections' | 'hints'>;

export function overviewHandlers(library: Library): Some<'overview' | 'keychainProblem'> {
  /** By group. It takes a look at every tool, and no edit of a tool changes it. */
  const reaches = new Map<string, { under: string; reach: Reach }>();

  function reachOf(snapshot: Snapshot, group: Group): Reach {
    const under = JSON.stringify([group.connections, group.objects.toSorted()]);
    const known = reaches.get(group.name);
    if (known?.under === under) return known.reach;
    const tools = toolsOf(snapshot, group).map(({ tool }) => tool);
    const connections = group.connections.map((connection) => connectionView(connection, tools));
    const reach = { connections, hints: connectionHints(tools) };
    reaches.set(group.name, { under, reach });
    return reach;
  }

  return {
    'library.overview': () =>
      library.read((snapshot) => {
        const { root } = snapshot;
        return {
          groups: root.groups.map((group) => ({ ...groupFacts(snapshot, group), ...reachOf(snapshot, group) })),
          madeGroups: root.madeGroups.map(({ name, members }) => ({
            name,
            stamp: groupStamp(root, name),
            tools: members.length,
          })),
          agents: root.agents.map((agent) => {
            const { tokenHash, ...shown } = agent;
            return { ...shown, stamp: sha256(accessStamp(root, agent)) };
          }),
        };
      }),
    'library.keychainProblem': async () => {
      const problem = await keychainProblem();
      return problem && withoutFlags(problem);
    },
  };
}

/** A group's tools stay the same for as long as they do for an agent that is granted it. */
function groupStamp(root: Root, group: string): string {
  const agent: Agent = { name: '', tokenHash: '', mode: 'auto', grants: [{ group, writes: true }] };
  return sha256(accessStamp(root, agent));
}

function groupFacts(snapshot: Snapshot, group: Group): Omit<GroupView, keyof Reach> {
  const { name, title, args, checkResponses, source } = group;
  const records = recordsOf(snapshot, group);
  return {
    ...{ name, title, args, checkResponses },
    stamp: groupStamp(snapshot.root, name),
    location: source.location,
    isMcp: source.kind === 'mcp',
    isDocument: source.kind === 'openapi',
    tools: new Set(records.map((record) => record.name)).size,
    drafts: records.filter(({ state }) => state === 'draft').length,
  };
}

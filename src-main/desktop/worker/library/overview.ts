import type { Group } from '../../../library/model.ts';
import { toolsOf } from '../../../library/records.ts';
import type { Library, Snapshot } from '../../../library/store.ts';
import { keychainProblem } from '../../../secrets/keychain.ts';
import type { GroupView } from '../../contract/overview.ts';
import { withoutFlags } from '../../reply.ts';
import { connectionHints, connectionView } from '../connection-view.ts';
import type { Some } from './handlers.ts';

export function overviewHandlers(library: Library): Some<'overview' | 'keychainProblem'> {
  return {
    'library.overview': () =>
      library.read((snapshot) => ({
        groups: snapshot.root.groups.map((group) => groupView(snapshot, group)),
        madeGroups: snapshot.root.madeGroups.map(({ name, members }) => ({ name, tools: members.length })),
        agents: snapshot.root.agents.map(({ tokenHash, ...agent }) => agent),
      })),
    'library.keychainProblem': async () => {
      const problem = await keychainProblem();
      return problem && withoutFlags(problem);
    },
  };
}

function groupView(snapshot: Snapshot, group: Group): GroupView {
  const { name, title, args, checkResponses, source } = group;
  const stored = toolsOf(snapshot, group);
  const tools = stored.map(({ tool }) => tool);
  return {
    ...{ name, title, args, checkResponses },
    location: source.location,
    isMcp: source.kind === 'mcp',
    isDocument: source.kind === 'openapi',
    tools: new Set(tools.map((tool) => tool.name)).size,
    drafts: stored.filter(({ record }) => record.state === 'draft').length,
    connections: group.connections.map((connection) => connectionView(connection, tools)),
    hints: connectionHints(tools),
  };
}

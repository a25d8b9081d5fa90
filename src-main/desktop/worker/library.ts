import type { Group } from '../../library/model.ts';
import { toolsOf } from '../../library/records.ts';
import type { Library, Snapshot } from '../../library/store.ts';
import { keychainProblem } from '../../secrets/keychain.ts';
import type { Handlers } from '../contract/requests.ts';
import type { GroupView } from '../contract/views.ts';
import { withoutFlags } from '../reply.ts';
import { connectionHints, connectionView } from './connection-view.ts';
import { activityHandlers } from './library/activity.ts';
import { agentHandlers } from './library/agents.ts';
import { callHandlers } from './library/calls.ts';
import { groupHandlers } from './library/groups.ts';
import { refreshHandlers } from './library/refresh.ts';
import { serverHandlers } from './library/servers.ts';
import { signInHandlers } from './library/sign-in.ts';
import { toolHandlers } from './library/tools.ts';
import { writtenHandlers } from './library/written.ts';

export function libraryHandlers(library: Library): Handlers<'library'> {
  return {
    'library.overview': () =>
      library.read((snapshot) => ({
        groups: snapshot.root.groups.map((group) => groupView(snapshot, group)),
        madeGroups: snapshot.root.madeGroups.map(({ name, members }) => ({ name, tools: members.length })),
        agents: snapshot.root.agents.map(({ name, grants }) => ({ name, grants })),
      })),
    'library.keychainProblem': async () => {
      const problem = await keychainProblem();
      return problem && withoutFlags(problem);
    },
    ...toolHandlers(library),
    ...writtenHandlers(library),
    ...groupHandlers(library),
    ...refreshHandlers(library),
    ...serverHandlers(library),
    ...signInHandlers(library),
    ...agentHandlers(library),
    ...callHandlers(library),
    ...activityHandlers(library),
  };
}

function groupView(snapshot: Snapshot, group: Group): GroupView {
  const stored = toolsOf(snapshot, group);
  const tools = stored.map(({ tool }) => tool);
  return {
    name: group.name,
    title: group.title,
    location: group.source.location,
    isMcp: group.source.kind === 'mcp',
    tools: new Set(tools.map(({ name }) => name)).size,
    drafts: stored.filter(({ record }) => record.state === 'draft').length,
    connections: group.connections.map((connection) => connectionView(connection, tools)),
    hints: connectionHints(tools),
  };
}

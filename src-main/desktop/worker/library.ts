import { Fault } from '../../base/fault.ts';
import { toolsFor } from '../../library/access.ts';
import { addAgent, findAgent, removeAgent, rotateToken, setGrants } from '../../library/agents.ts';
import { setConnection } from '../../library/connections.ts';
import { deleteGroup } from '../../library/groups.ts';
import { publishTools } from '../../library/lifecycle.ts';
import type { Group } from '../../library/model.ts';
import { findGroup } from '../../library/names.ts';
import { recordsOf, storedTool, toolsOf } from '../../library/records.ts';
import type { Library, Snapshot } from '../../library/store.ts';
import { listTools } from '../../library/tools.ts';
import { keychainProblem } from '../../secrets/keychain.ts';
import type { Handlers } from '../contract/requests.ts';
import type { GroupView } from '../contract/views.ts';
import { withoutFlags } from '../reply.ts';
import { connectionHints, connectionView } from './connection-view.ts';
import { checkConnectionFields } from './fields.ts';
import { toolView } from './tool-view.ts';

export function libraryHandlers(library: Library): Handlers<'library'> {
  return {
    'library.overview': () =>
      library.read((snapshot) => ({
        groups: snapshot.root.groups.map((group) => groupView(snapshot, group)),
        agents: snapshot.root.agents.map(({ name, grants }) => ({ name, grants })),
      })),
    'library.keychainProblem': async () => {
      const problem = await keychainProblem();
      return problem && withoutFlags(problem);
    },

    // A list has no room for descriptions, and they are most of a row's bytes.
    'library.tools': ({ group }) => listTools(library, group).map(({ description, ...row }) => row),
    'library.tool': ({ group, name, version }) =>
      library.read((snapshot) => {
        const records = recordsOf(snapshot, findGroup(snapshot.root, group));
        const record = records.find((candidate) => candidate.name === name && candidate.version === version);
        if (!record) throw new Fault(`${group} no longer has version ${version} of ${name}.`);
        const { tool, definitions } = storedTool(snapshot, record);
        return toolView(tool, definitions);
      }),
    'library.publish': async (choice) => void (await publishTools(library, choice)),
    'library.updateConnection': async ({ group, connection }) => {
      checkConnectionFields(library, group, connection, []);
      await setConnection(library, group, connection);
    },
    'library.deleteGroup': ({ group }) => deleteGroup(library, group),

    'library.agentTools': ({ name: agent }) =>
      library.read((snapshot) =>
        toolsFor(snapshot, findAgent(snapshot.root, agent)).map(({ name, tool, needsApproval }) => {
          const { summary, risk, request } = tool;
          return { name, method: request.method, path: request.path, summary, risk, needsApproval };
        }),
      ),
    'library.addAgent': (agent) => addAgent(library, agent),
    'library.setGrants': ({ name, grants }) => setGrants(library, name, grants),
    'library.rotateToken': ({ name }) => rotateToken(library, name),
    'library.removeAgent': ({ name }) => removeAgent(library, name),
  };
}

function groupView(snapshot: Snapshot, group: Group): GroupView {
  const stored = toolsOf(snapshot, group);
  const tools = stored.map(({ tool }) => tool);
  return {
    name: group.name,
    title: group.title,
    location: group.source.location,
    tools: new Set(tools.map(({ name }) => name)).size,
    drafts: stored.filter(({ record }) => record.state === 'draft').length,
    connection: connectionView(group.connections[0]!, tools),
    hints: connectionHints(tools),
  };
}

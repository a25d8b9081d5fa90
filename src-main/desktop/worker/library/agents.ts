import { toolsFor } from '../../../library/access.ts';
import { addAgent, findAgent, removeAgent, rotateToken, setGrants } from '../../../library/agents.ts';
import type { Library } from '../../../library/store.ts';
import type { Some } from './handlers.ts';

type Agents = 'agentTools' | 'agentCost' | 'addAgent' | 'setGrants' | 'rotateToken' | 'removeAgent';

export function agentHandlers(library: Library): Some<Agents> {
  return {
    'library.agentTools': ({ name: agent }) =>
      library.read((snapshot) =>
        toolsFor(snapshot, findAgent(snapshot.root, agent)).map(({ name, group, tool, needsApproval }) => ({
          ...toolRow(snapshot, rowsByName(group).get(tool.name)!),
          seenAs: name,
          needsApproval,
        })),
      ),
    'library.agentCost': async ({ name }) => (await import('../../../mcp/cost.ts')).agentCost(library, name),
    'library.addAgent': (agent) => addAgent(library, agent),
    'library.setGrants': ({ name, grants }) => setGrants(library, name, grants),
    'library.rotateToken': ({ name }) => rotateToken(library, name),
    'library.removeAgent': ({ name }) => removeAgent(library, name),
  };
}

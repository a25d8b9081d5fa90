import { Fault } from '../../../base/fault.ts';
import type { ConfigPlan } from '../../../clients/connect.ts';
import { toolsFor } from '../../../library/access.ts';
import { variablesNeededBy } from '../../../library/agent-variables.ts';
import { addAgent, findAgent, removeAgent, rotateToken, setGrants } from '../../../library/agents.ts';
import type { Library } from '../../../library/store.ts';
import { agentCommand } from '../../agent-command.ts';
import { withoutFlags } from '../../reply.ts';
import type { Some } from './handlers.ts';

type Agents = 'agentTools' | 'agentCost' | 'addAgent' | 'setGrants' | 'rotateToken' | 'removeAgent';

export function agentHandlers(library: Library): Some<Agents | 'planClient' | 'applyClient'> {
  let planned: ConfigPlan | undefined;

  return {
    'library.agentTools': ({ name: agent }) =>
      library.read((snapshot) =>
        toolsFor(snapshot, findAgent(snapshot.root, agent)).map(({ name, tool, needsApproval }) => {
          const { summary, request, tags, risk, safeToRepeat, reachesOutside } = tool;
          const { method, path } = request;
          return { name, method, path, summary, tags, risk, safeToRepeat, reachesOutside, needsApproval };
        }),
      ),
    'library.agentCost': async ({ name }) => (await import('../../../mcp/cost.ts')).agentCost(library, name),
    'library.addAgent': (agent) => addAgent(library, agent),
    'library.setGrants': ({ name, grants }) => setGrants(library, name, grants),
    'library.rotateToken': ({ name }) => rotateToken(library, name),
    'library.removeAgent': ({ name }) => removeAgent(library, name),

    'library.planClient': async ({ agent, client, undo }) => {
      const { planConnect, planUndo } = await import('../../../clients/connect.ts');
      const variables = library.read((snapshot) => variablesNeededBy(snapshot, agent));
      planned = undo
        ? planUndo({ client }, agent)
        : planConnect({ client }, { stdio: agentCommand(library, agent), variables });
      return { ...planned, warnings: planned.warnings.map(withoutFlags) };
    },
    'library.applyClient': ({ diff }) => {
      if (planned?.diff !== diff) throw new Fault('Nothing was written, as this is no longer the plan. Open it again.');
      return planned.apply();
    },
  };
}

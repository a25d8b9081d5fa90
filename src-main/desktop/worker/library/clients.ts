// Sets up the programs that call as an agent.
import { Fault } from '../../../base/fault.ts';
import type { ConfigPlan } from '../../../clients/connect.ts';
import type { StdioCommand } from '../../../clients/entries.ts';
import { variablesNeededBy } from '../../../library/agent-variables.ts';
import type { Library } from '../../../library/store.ts';
import { serverPort } from '../../../mcp/port.ts';
import { agentCommand } from '../../agent-command.ts';
import { withoutFlags } from '../../wording.ts';
import { clientEntries } from './client-entries.ts';
import type { Some } from './handlers.ts';

export function clientHandlers(library: Library): Some<'clientEntries' | 'planClient' | 'applyClient'> {
  let planned: ConfigPlan | undefined;

  function overStdio(agent: string): { stdio: StdioCommand; variables: string[] } {
    const variables = library.read((snapshot) => variablesNeededBy(snapshot, agent));
    return { stdio: agentCommand(library, agent), variables };
  }

  return {
    'library.clientEntries': ({ agent, url = `http://127.0.0.1:${serverPort()}/mcp`, placeholder }) => {
      const stdio = overStdio(agent);
      return { entries: clientEntries(stdio, { url, token: { value: placeholder } }), variables: stdio.variables };
    },
    'library.planClient': async ({ agent, undo, ...place }) => {
      const { planConnect, planUndo } = await import('../../../clients/connect.ts');
      planned = undo ? planUndo(place, agent) : planConnect(place, overStdio(agent));
      return { ...planned, warnings: planned.warnings.map(withoutFlags) };
    },
    'library.applyClient': ({ diff }) => {
      if (planned?.diff !== diff) throw new Fault('Nothing was written, as this is no longer the plan. Open it again.');
      return planned.apply();
    },
  };
}

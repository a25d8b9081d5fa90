import { findAgent } from '../../library/agents.ts';
import { Library } from '../../library/store.ts';
import { agentToolset, changeDetector } from '../../mcp/agent-toolset.ts';
import { serveOverStdio } from '../../mcp/stdio.ts';
import { warn } from '../output.ts';

export function stdio({ agent: name }: { agent: string }): void {
  const library = new Library();
  library.read(({ root }) => findAgent(root, name));
  const current = agentToolset(library, ({ agents }) => agents.find((agent) => agent.name === name));
  const hasChanged = changeDetector(current);
  const announceChange = serveOverStdio(current, ({ message }) => warn(message));
  library.watch(() => hasChanged() && announceChange());
}

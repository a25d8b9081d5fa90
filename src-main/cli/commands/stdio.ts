import { exitWhenFinished } from '../../base/ending.ts';
import { findAgent } from '../../library/agents.ts';
import { Library } from '../../library/store.ts';
import { recordInLibrary } from '../../mcp/activity/log.ts';
import { Gate } from '../../mcp/gate/gate.ts';
import { ListCache } from '../../mcp/list-cache.ts';
import { serveOverStdio } from '../../mcp/stdio.ts';
import { warn } from '../output.ts';

export function stdio({ agent: name }: { agent: string }): void {
  const library = new Library();
  const { home } = library;
  const root = library.read((snapshot) => snapshot.root);
  findAgent(root, name);
  const gate = new Gate(
    { library, home, lists: new ListCache(home), record: recordInLibrary(home), transport: 'stdio' },
    { name, find: ({ agents }) => agents.find((agent) => agent.name === name) },
  );
  const announceChange = serveOverStdio(gate, ({ message }) => warn(message), root.gateway?.requestBytes);
  library.watch(() => gate.hasChanged() && announceChange());
  // Clients stop their servers with a signal, which is no failure.
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => exitWhenFinished());
}

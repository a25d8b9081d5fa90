import { stdioCommand, type StdioCommand } from '../clients/entries.ts';
import type { Library } from '../library/store.ts';

/** The command by which a client starts an agent's stdio server. */
export function agentCommand(library: Library, agent: string): StdioCommand {
  return stdioCommand(process.env.TOOLRACK_NODE ?? 'node', import.meta.dirname, library.home, agent);
}

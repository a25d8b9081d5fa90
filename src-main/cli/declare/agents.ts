import type { Command } from 'commander';
import { changing, modeFlag, repeated, withList } from '../flags.ts';
import { declareConnect } from './connect.ts';
import { declareAgentSettings } from './gateway.ts';

function withGrants(command: Command): Command {
  return command
    .option('--grant <group[/tool]>', 'a group or a tool that it may use (repeatable)', repeated)
    .option('--allow-writes', 'let it change things too; a grant alone covers reads')
    .option('--connection <name>', "the connection that these grants use (default: each group's first)");
}

export function declareAgents(program: Command): void {
  const load = (): Promise<typeof import('../commands/agents.ts')> => import('../commands/agents.ts');
  const [agents, list] = withList(program, 'agents', 'manage the callers of tools');
  list.description('list agents with their grants').action(async (flags) => (await load()).list(flags));
  withGrants(changing(agents, 'add <name>', 'add an agent, and show its token once'))
    .addOption(modeFlag())
    .option('--token-env <var>', "make no token: it is in this variable of the server's environment")
    .action(async (name, flags) => (await load()).add(name, flags));
  withGrants(
    changing(agents, 'grant <name> [group[/tool]...]', 'give an agent grants, or change those that it has'),
  ).action(async (name, addresses, flags) => (await load()).grant(name, addresses, flags));
  changing(agents, 'revoke <name> [group[/tool]...]', 'take grants from an agent: those named, or else all')
    .option('--grant <group[/tool]>', 'a grant to take (repeatable)', repeated)
    .action(async (name, addresses, flags) => (await load()).revoke(name, addresses, flags));
  changing(agents, 'rotate <name>', 'give an agent a new token, and show it once').action(async (name, flags) =>
    (await load()).rotate(name, flags),
  );
  changing(agents, 'remove <name>', 'remove an agent; its token stops working').action(async (name, flags) =>
    (await load()).remove(name, flags),
  );
  declareAgentSettings(agents);
  declareConnect(agents);
}

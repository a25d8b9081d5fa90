import type { Command } from 'commander';
import { privateFlag, repeated, reporting, withConnection, withList, withPlan, withSelection } from '../flags.ts';

export function declareMcp(program: Command): void {
  const load = (): Promise<typeof import('../commands/mcp.ts')> => import('../commands/mcp.ts');
  const [mcp, list] = withList(program, 'mcp', 'take tools from other MCP servers');
  list.description('list registered servers').action(async (flags) => (await load()).list(flags));

  withConnection(reporting(mcp, 'register <server...>', 'register a server: its URL, or "--" and its command'))
    .option('--name <name>', "its group (default: the server's own name)")
    .option('--group <name>', 'the same as --name')
    .option('--bearer-env <var>', 'short for --auth bearer --secret-env VAR')
    .addOption(privateFlag())
    .option(
      '--env <name[=value]>',
      'a variable for the command; with no value, yours of that name (repeatable)',
      repeated,
    )
    .option('--cwd <folder>', 'where the command runs (default: here)')
    .option('--yes', 'run the command without asking')
    .action(async (server, flags) => (await load()).register(server, flags));

  withPlan(withSelection(mcp.command('import [name]')))
    .description("show the plan, ask, and store a server's tools as drafts")
    .option('--group <name>', 'the same as the name')
    .option('--version <version>', "the tools' version (default: the server's)")
    .action(async (name, flags) => (await load()).importTools(name, flags));

  reporting(mcp, 'remove <name>', 'remove a server with its tools, secrets and grants')
    .option('--yes', 'do not ask')
    .action(async (name, flags) => (await load()).remove(name, flags));
}

// Every command and its flags. Each command's code is loaded only when it runs.
import { Command } from 'commander';
import { version } from '../base/version.ts';
import { addConnectCommand } from './connect-command.ts';
import { jsonFlag, modeFlag, repeated, withConnection, withShape, withSource } from './flags.ts';

export function createProgram(): Command {
  const program = new Command('toolrack')
    .description("Turns an API's OpenAPI document into tools for AI agents.")
    .version(version, '-V, --version')
    // So that `import --version` is the import's own flag.
    .enablePositionalOptions()
    .exitOverride();

  program
    .command('open')
    .description('start the desktop app')
    .argument('[source]', 'a document to preview')
    .action(async (source) => (await import('./commands/open.ts')).open(source));

  withSource(program.command('inspect'))
    .description('list every operation of a document with its status; stores nothing')
    .addOption(jsonFlag())
    .action(async (source, flags) => (await import('./commands/inspect.ts')).inspect(source, flags));

  withShape(withConnection(withSource(program.command('run'))))
    .description('serve a document over stdio at once; stores nothing')
    .option('--allow-writes', 'also serve what changes and deletes, with no approval step')
    .addOption(modeFlag())
    .action(async (source, flags) => (await import('./commands/run.ts')).run(source, flags));

  withShape(withConnection(withSource(program.command('import'))))
    .description("show the plan, ask, and store a document's operations as drafts")
    .option('--group <name>', 'the group to store them in (default: named after the document)')
    .option('--version <version>', "the tools' version (default: the document's)")
    .option('--publish', 'publish them too')
    .option('--dry-run', 'only show the plan')
    .option('--yes', 'do not ask')
    .addOption(jsonFlag())
    .action(async (source, flags) => (await import('./commands/import.ts')).importSource(source, flags));

  const tools = program.command('tools').description('list and publish tools');
  tools
    .command('list')
    .description('list tools, in every state')
    .argument('[names...]', 'each TOOL or GROUP/TOOL (default: all)')
    .option('--all', 'every tool')
    .option('--group <name>', 'only this group')
    .addOption(jsonFlag())
    .action(async (names, flags) => (await import('./commands/tools.ts')).list(names, flags));
  tools
    .command('publish')
    .description('let agents see drafts')
    .argument('[names...]', 'each TOOL or GROUP/TOOL')
    .option('--all', 'every draft')
    .option('--group <name>', 'only this group')
    .option('--yes', 'accepted for scripts; publishing does not ask')
    .addOption(jsonFlag())
    .action(async (names, flags) => (await import('./commands/tools.ts')).publish(names, flags));

  const agents = program.command('agents').description('manage the callers of tools');
  agents
    .command('add')
    .description('add an agent, and show its token once')
    .argument('<name>')
    .option('--grant <group[/tool]>', 'a group or a tool that it may use (repeatable)', repeated)
    .option('--allow-writes', 'let it change things too; a grant alone covers reads')
    .addOption(modeFlag())
    .addOption(jsonFlag())
    .action(async (name, flags) => (await import('./commands/agents.ts')).add(name, flags));
  agents
    .command('list')
    .description('list agents with their grants')
    .addOption(jsonFlag())
    .action(async (flags) => (await import('./commands/agents.ts')).list(flags));
  agents
    .command('rotate')
    .description('give an agent a new token, and show it once')
    .argument('<name>')
    .addOption(jsonFlag())
    .action(async (name, flags) => (await import('./commands/agents.ts')).rotate(name, flags));
  addConnectCommand(agents);

  program
    .command('call')
    .description('call one tool')
    .argument('<group/tool>')
    .option('--args <json>', 'the arguments, as a JSON object', '{}')
    .option('--dry-run', 'print the request, with secrets masked, and send nothing')
    .option('--yes', 'do not ask before a write')
    .addOption(jsonFlag())
    .action(async (address, flags) => (await import('./commands/call.ts')).call(address, flags));

  program
    .command('serve')
    .description('run the MCP server over HTTP, without a window')
    .option('--port <port>', 'the port on loopback; 0 picks one')
    .action(async (flags) => (await import('./commands/serve.ts')).serve(flags));

  program
    .command('stdio')
    .description("serve one agent's tools over stdio")
    .requiredOption('--agent <name>', 'the agent')
    .action(async (flags) => (await import('./commands/stdio.ts')).stdio(flags));

  program
    .command('demo')
    .description('import and serve a sample API, and show one call; stores nothing')
    .addOption(jsonFlag())
    .action(async (flags) => (await import('./commands/demo.ts')).demo(flags));

  return program;
}

// Every command and its flags. Each command's code is loaded only when it runs.
import { Command } from 'commander';
import { version } from '../base/version.ts';
import { declareAgents } from './declare/agents.ts';
import { declareCompletion } from './declare/completion.ts';
import { declareConnections } from './declare/connections.ts';
import { declareExport } from './declare/export.ts';
import { declareGateway } from './declare/gateway.ts';
import { declareGroups } from './declare/groups.ts';
import { declareImport } from './declare/import.ts';
import { declareMcp } from './declare/mcp.ts';
import { declareTools } from './declare/tools.ts';
import { declareVariables } from './declare/variables.ts';
import { addExamples } from './examples.ts';
import { jsonFlag, modeFlag, withConnection, withShape, withSource } from './flags.ts';

/** `wanted` is the command that is about to run, where that is known. */
export function createProgram(wanted?: string): Command {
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
    .option('--exact-tokens', 'count tokens exactly, which takes longer')
    .addOption(jsonFlag())
    .action(async (source, flags) => (await import('./commands/inspect.ts')).inspect(source, flags));

  withShape(withConnection(withSource(program.command('run'))))
    .description('serve a document over stdio at once; stores nothing')
    .option('--allow-writes', 'also serve what changes and deletes, with no approval step')
    .addOption(modeFlag())
    .action(async (source, flags) => (await import('./commands/run.ts')).run(source, flags));

  // A client starts `run` at each of its sessions, and need not wait for every other command to be declared.
  if (wanted !== 'run') declareOthers(program);
  addExamples(program);
  return program;
}

function declareOthers(program: Command): void {
  declareImport(program);
  declareTools(program);
  declareGroups(program);
  declareConnections(program);
  declareVariables(program);
  declareMcp(program);
  declareAgents(program);

  program
    .command('call')
    .description('call one tool')
    .argument('<group/tool>')
    .option('--args <json>', 'the arguments, as a JSON object', '{}')
    .option('--connection <name>', "the connection to use (default: the group's first)")
    .option('--version <version>', 'the version to call, such as a draft (default: the one that agents see)')
    .option('--dry-run', 'print the request, with secrets masked, and send nothing')
    .option('--yes', 'do not ask before a write')
    .addOption(jsonFlag())
    .action(async (address, flags) => (await import('./commands/call.ts')).call(address, flags));

  program
    .command('serve')
    .description('run the MCP server over HTTP, without a window')
    .option('--port <port>', 'the port; 0 picks one')
    .option('--host <address>', 'the address to listen on (default: 127.0.0.1); beyond loopback it needs a public URL')
    .option('--config <file>', 'serve this manifest, with no library and no keychain')
    .option('--yes', "run the manifest's MCP commands without asking")
    .action(async (flags) => (await import('./commands/serve.ts')).serve(flags));

  program
    .command('stdio')
    .description("serve one agent's tools over stdio")
    .requiredOption('--agent <name>', 'the agent')
    .action(async (flags) => (await import('./commands/stdio.ts')).stdio(flags));

  declareExport(program);

  program
    .command('demo')
    .description('import and serve a sample API, and show one call; stores nothing')
    .addOption(jsonFlag())
    .action(async (flags) => (await import('./commands/demo.ts')).demo(flags));

  declareGateway(program);
  declareCompletion(program);
}

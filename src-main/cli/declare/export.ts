import type { Command } from 'commander';
import { jsonFlag, shapeFlag, withConnection, withSource } from '../flags.ts';

export function declareExport(program: Command): void {
  const command = withConnection(withSource(program.command('export')))
    .description('write one TypeScript file a tool, from a document or a group')
    .option('--group <name>', "a group of the library in place of a document, with a person's edits")
    .option('--connection <name>', "with --group, the connection to export (default: the group's first)")
    .requiredOption('--out <dir>', 'the folder to write to, such as the src/tools of an xmcp project')
    .option('--server', 'add an entry point and a package.json, so that the folder runs as an MCP server')
    .addOption(shapeFlag())
    .addOption(jsonFlag())
    .action(async (source, flags) => (await import('../commands/export.ts')).exportTools(source, flags));
  command.registeredArguments[0]!.argOptional();
  // An export has no keychain, and `fetch` takes no TLS files. Each is refused with what to do instead.
  for (const option of command.options) {
    if (/^--(secret-stdin|ca-file|client-(cert|key))/.test(option.long!)) option.hideHelp();
  }
}

import { Option, type Command } from 'commander';
import { reporting, withConnection, withPlan, withShape, withSource } from '../flags.ts';

export function declareImport(program: Command): void {
  withPlan(withShape(withConnection(withSource(program.command('import')))))
    .description("show the plan, ask, and store a document's operations as drafts")
    .option('--group <name>', 'the group to store them in (default: named after the document)')
    .option('--version <version>', "the tools' version (default: the document's)")
    .option('--settings <file>', 'take connections, agents and the chosen operations from this file')
    .addOption(new Option('--out <file>', 'write a new manifest instead; - is standard output').conflicts('publish'))
    .action(async (source, flags) => (await import('../commands/import.ts')).importSource(source, flags));

  withPlan(program.command('apply'))
    .description('show the plan, ask, and store a manifest')
    .requiredOption('-f, --file <file>', 'the manifest; - is standard input')
    .action(async (flags) => (await import('../commands/apply.ts')).apply(flags));

  reporting(program, 'validate <file>', 'check a manifest, and name the line of each fault')
    .option('--strict', 'fail on warnings too')
    .option('--no-env', 'do not check that its environment variables are set')
    .action(async (file, flags) => (await import('../commands/validate.ts')).validate(file, flags));
}

import { Argument, type Command } from 'commander';
import { SCRIPTS, SHELLS, type Shell } from '../completion.ts';
import { print } from '../output.ts';

export function declareCompletion(program: Command): void {
  program
    .command('completion')
    .description('print the script that lets a shell complete commands, flags and names')
    .addArgument(new Argument('<shell>').choices(SHELLS))
    .action((shell: Shell) => print(SCRIPTS[shell]));
  program
    .command('__complete', { hidden: true })
    .argument('[words...]')
    .action(async (words) => (await import('../commands/complete.ts')).complete(program, words));
}

import type { Command } from 'commander';
import { changing, repeated, withList } from '../flags.ts';

export function declareVariables(program: Command): void {
  const load = (): Promise<typeof import('../commands/variables.ts')> => import('../commands/variables.ts');
  const [variables, list] = withList(program, 'variables', 'manage what {{ global.NAME }} stands for');
  list.description('list variables; secrets stay unseen').action(async (flags) => (await load()).list(flags));
  changing(variables, 'set <name> [value]', 'set a variable: plain with a value, or secret')
    .option('--secret-stdin', 'read a secret from a line of standard input, into the keychain')
    .option('--secret-env <var>', 'the environment variable that holds the secret')
    .option('--origin <origin>', 'where the secret may be sent (repeatable)', repeated)
    .action(async (name, value, flags) => (await load()).set(name, value, flags));
  changing(variables, 'allow <name> <origins...>', 'confirm a secret variable for more origins').action(
    async (name, origins, flags) => (await load()).allow(name, origins, true, flags),
  );
  changing(variables, 'disallow <name> <origins...>', 'take that back').action(async (name, origins, flags) =>
    (await load()).allow(name, origins, false, flags),
  );
  changing(variables, 'remove <name>', 'remove a variable').action(async (name, flags) =>
    (await load()).remove(name, flags),
  );
}

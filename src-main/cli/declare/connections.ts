import type { Command } from 'commander';
import { needlessYes, repeated, reporting, withConnection, withList } from '../flags.ts';

export function declareConnections(program: Command): void {
  const load = (): Promise<typeof import('../commands/connections.ts')> => import('../commands/connections.ts');
  const [connections, list] = withList(program, 'connections', 'manage how APIs are reached', 'list [group]');
  list.description('list connections').action(async (group, flags) => (await load()).list(group, flags));
  const changing = (usage: string, description: string): Command =>
    withConnection(reporting(connections, usage, description))
      .option('--allow-private', 'allow private and loopback addresses')
      .addOption(needlessYes());
  changing('add <group> <name>', 'add a connection, such as staging, to a group').action(async (group, name, flags) =>
    (await load()).add(group, name, flags),
  );
  changing('set <group> [name]', "change a connection (default: the group's first); what is left out stays")
    .option('--no-allow-private', 'refuse them again')
    .option('--no-headers', 'remove its static headers')
    .option('--default', 'make it the one that is used unless another is named')
    .action(async (group, name, flags) => (await load()).set(group, name, flags));
  reporting(connections, 'login <group> [name]', 'sign in to an OAuth provider, in the system browser')
    .option('--no-browser', 'only print the address')
    .action(async (group, name, flags) => (await import('../commands/login.ts')).login(group, name, flags));
  reporting(connections, 'logout <group> [name]', 'forget the tokens of a sign-in').action(async (group, name, flags) =>
    (await import('../commands/login.ts')).logout(group, name, flags),
  );
  reporting(connections, 'remove <group> <name>', 'remove a connection with its secrets')
    .addOption(needlessYes())
    .action(async (group, name, flags) => (await load()).remove(group, name, flags));
}

export function declareVariables(program: Command): void {
  const load = (): Promise<typeof import('../commands/variables.ts')> => import('../commands/variables.ts');
  const [variables, list] = withList(program, 'variables', 'manage what {{ global.NAME }} stands for');
  list.description('list variables; secrets stay unseen').action(async (flags) => (await load()).list(flags));
  reporting(variables, 'set <name> [value]', 'set a variable: plain with a value, or secret')
    .option('--secret-stdin', 'read a secret from a line of standard input, into the keychain')
    .option('--secret-env <var>', 'the environment variable that holds the secret')
    .option('--origin <origin>', 'where the secret may be sent (repeatable)', repeated)
    .addOption(needlessYes())
    .action(async (name, value, flags) => (await load()).set(name, value, flags));
  reporting(variables, 'allow <name> <origins...>', 'confirm a secret variable for more origins')
    .addOption(needlessYes())
    .action(async (name, origins, flags) => (await load()).allow(name, origins, true, flags));
  reporting(variables, 'disallow <name> <origins...>', 'take that back')
    .addOption(needlessYes())
    .action(async (name, origins, flags) => (await load()).allow(name, origins, false, flags));
  reporting(variables, 'remove <name>', 'remove a variable')
    .addOption(needlessYes())
    .action(async (name, flags) => (await load()).remove(name, flags));
}

import type { Command } from 'commander';
import { changing, privateFlag, reporting, withConnection, withList } from '../flags.ts';

export function declareConnections(program: Command): void {
  const load = (): Promise<typeof import('../commands/connections.ts')> => import('../commands/connections.ts');
  const [connections, list] = withList(program, 'connections', 'manage how APIs are reached', 'list [group]');
  list.description('list connections').action(async (group, flags) => (await load()).list(group, flags));
  const storing = (usage: string, description: string): Command =>
    withConnection(changing(connections, usage, description)).addOption(privateFlag());
  storing('add <group> <name>', 'add a connection, such as staging, to a group').action(async (group, name, flags) =>
    (await load()).add(group, name, flags),
  );
  storing('set <group> [name]', "change a connection (default: the group's first); what is left out stays")
    .option('--no-allow-private', 'refuse them again')
    .option('--no-headers', 'remove all of its static headers; --header "Name:" removes one')
    .option('--default', 'make it the one that is used unless another is named')
    .action(async (group, name, flags) => (await load()).set(group, name, flags));
  reporting(connections, 'login <group> [name]', 'sign in to an OAuth provider, in the system browser')
    .option('--no-browser', 'only print the address')
    .action(async (group, name, flags) => (await import('../commands/login.ts')).login(group, name, flags));
  reporting(connections, 'logout <group> [name]', 'forget the tokens of a sign-in').action(async (group, name, flags) =>
    (await import('../commands/login.ts')).logout(group, name, flags),
  );
  changing(connections, 'remove <group> <name>', 'remove a connection with its secrets').action(
    async (group, name, flags) => (await load()).remove(group, name, flags),
  );
}

import type { Command } from 'commander';
import { changing, reporting, withList, withPlan } from '../flags.ts';

export function declareGroups(program: Command): void {
  const load = (): Promise<typeof import('../commands/groups.ts')> => import('../commands/groups.ts');
  const [groups, list] = withList(program, 'groups', 'make, rename, refresh and write out groups');
  list.description('list groups').action(async (flags) => (await load()).list(flags));
  changing(groups, 'add <name> [tools...]', 'make a group that refers to tools of any source')
    .alias('create')
    .action(async (name, tools, flags) => (await load()).add(name, tools, flags));
  changing(groups, 'include <name> <tools...>', 'put tools in a hand-made group').action(async (name, tools, flags) =>
    (await load()).include(name, tools, flags),
  );
  changing(groups, 'exclude <name> <tools...>', 'take tools out of a hand-made group').action(
    async (name, tools, flags) => (await load()).exclude(name, tools, flags),
  );
  changing(groups, 'rename <name> <new-name>', 'rename a group; grants follow').action(async (from, to, flags) =>
    (await load()).rename(from, to, flags),
  );
  reporting(groups, 'delete <name>', 'delete a group, with the tools whose home it is; asks first')
    .alias('remove')
    .option('--yes', 'do not ask')
    .action(async (name, flags) => (await load()).remove(name, flags));

  withPlan(groups.command('refresh <name>'))
    .description("import a group's document again; shows the plan and asks")
    .option('--version <version>', "the tools' version (default: the document's)")
    .action(async (name, flags) => (await import('../commands/refresh.ts')).refresh(name, flags));
  reporting(groups, 'export <names...>', 'write groups out as a manifest')
    .option('--out <file>', 'a new file; - is standard output', '-')
    .option('--agents', 'add the agents that have grants on them')
    .action(async (names, flags) => (await import('../commands/export-groups.ts')).exportGroups(names, flags));
}

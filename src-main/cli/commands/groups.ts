import { plural } from '../../base/text.ts';
import { deleteGroup, excludeTools, includeTools, listGroups, makeGroup, renameGroup } from '../../library/groups.ts';
import type { Member } from '../../library/model.ts';
import { addressOf, findNamed } from '../../library/names.ts';
import { Library } from '../../library/store.ts';
import { confirmOrFail } from '../ask.ts';
import type { JsonFlag } from '../flags.ts';
import { report, table } from '../output.ts';

export async function list(flags: JsonFlag): Promise<void> {
  const library = new Library();
  const { groupCost } = await import('../../mcp/cost.ts');
  const groups = await Promise.all(
    listGroups(library).map(async (group) => ({ ...group, tokens: (await groupCost(library, group.name)).tokens })),
  );
  const rows = groups.map(({ name, kind, source = '', tools, published, drafts, tokens, connections }) => {
    return [
      name,
      ...[tools, published, drafts, tokens].map(String),
      connections.join(', '),
      kind === 'made' ? 'made by hand' : source,
    ];
  });
  const text = table(['GROUP', 'TOOLS', 'PUBLISHED', 'DRAFTS', 'TOKENS', 'CONNECTIONS', 'SOURCE'], rows);
  report(flags, { groups }, rows.length > 0 ? text : 'There are no groups yet. "toolrack import SOURCE" makes one.');
}

function showMembers(name: string, members: Member[], flags: JsonFlag): void {
  report(flags, { name, members: members.map(addressOf) }, `${name} has ${plural(members.length, 'tool')}.`);
}

export async function add(name: string, tools: string[], flags: JsonFlag): Promise<void> {
  showMembers(name, await makeGroup(new Library(), name, tools), flags);
}

export async function include(name: string, tools: string[], flags: JsonFlag): Promise<void> {
  showMembers(name, await includeTools(new Library(), name, tools), flags);
}

export async function exclude(name: string, tools: string[], flags: JsonFlag): Promise<void> {
  showMembers(name, await excludeTools(new Library(), name, tools), flags);
}

export async function rename(from: string, to: string, flags: JsonFlag): Promise<void> {
  await renameGroup(new Library(), from, to);
  report(flags, { name: to, was: from }, `Renamed ${from} to ${to}.`);
}

export async function remove(name: string, flags: JsonFlag & { yes?: boolean }): Promise<void> {
  const library = new Library();
  if (!flags.yes) {
    const { kind, tools, published } = findNamed(listGroups(library), name, 'group');
    const what =
      kind === 'made'
        ? 'Its tools stay in their homes'
        : `${plural(tools, 'tool')} (${published} published), with edits and secrets, go too`;
    await confirmOrFail(`Delete ${name} and every grant on it? ${what}.`, 'Nothing was deleted');
  }
  await deleteGroup(library, name);
  report(flags, { deleted: name }, `Deleted ${name}.`);
}

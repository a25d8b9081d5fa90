import { addAgent, rotateToken, type AgentToken } from '../../library/agents.ts';
import type { Grant } from '../../library/model.ts';
import { Library } from '../../library/store.ts';
import { splitAddress } from '../../library/tools.ts';
import type { JsonFlag, ModeFlag } from '../flags.ts';
import { print, printJson, table, warn } from '../output.ts';

function showToken({ name, token }: AgentToken, { json }: JsonFlag): void {
  if (json) return printJson({ name, token });
  print(token);
  warn(`This is the token of ${name}, for "toolrack serve". It is not shown again. "toolrack stdio" needs none.`);
}

export async function add(
  name: string,
  flags: JsonFlag & ModeFlag & { grant?: string[]; allowWrites?: boolean },
): Promise<void> {
  const grants = (flags.grant ?? []).map((address): Grant => ({
    ...splitAddress(address),
    writes: flags.allowWrites ?? false,
  }));
  showToken(await addAgent(new Library(), { name, grants, mode: flags.mode }), flags);
  if (grants.length === 0) warn(`${name} has no grants, so it sees no tools.`);
}

export async function rotate(name: string, flags: JsonFlag): Promise<void> {
  showToken(await rotateToken(new Library(), name), flags);
}

export function list({ json }: JsonFlag): void {
  const agents = new Library().read(({ root }) =>
    root.agents.map(({ name, mode, grants }) => ({ name, mode, grants })),
  );
  if (json) return printJson({ agents });
  if (agents.length === 0) return print('There are no agents yet. "toolrack agents add NAME --grant GROUP" adds one.');
  const grantText = ({ group, tool, writes }: Grant): string =>
    `${group}${tool ? `/${tool}` : ''}${writes ? ' (writes)' : ''}`;
  print(
    table(
      ['AGENT', 'MODE', 'GRANTS'],
      agents.map(({ name, mode, grants }) => [name, mode, grants.map(grantText).join(', ')]),
    ),
  );
}

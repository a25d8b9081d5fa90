import { cached } from '../../base/collections.ts';
import { UsageFault } from '../../base/fault.ts';
import {
  addAgent,
  addGrants,
  describeGrant,
  removeAgent,
  revokeGrants,
  rotateToken,
  SHORTEST_TOKEN,
  type AgentToken,
} from '../../library/agents.ts';
import { whyIdle } from '../../library/idle-grants.ts';
import type { Grant } from '../../library/model.ts';
import { named, splitAddress } from '../../library/names.ts';
import { Library } from '../../library/store.ts';
import type { JsonFlag, ModeFlag } from '../flags.ts';
import { report, table, warn } from '../output.ts';

interface GrantFlags extends JsonFlag {
  grant?: string[];
  allowWrites?: boolean;
  connection?: string;
}

function grantsFrom(addresses: string[], { grant = [], allowWrites = false, connection }: GrantFlags): Grant[] {
  return [...addresses, ...grant].map((address) => ({ ...splitAddress(address), connection, writes: allowWrites }));
}

function showToken({ name, token }: AgentToken, flags: JsonFlag): void {
  report(flags, { name, token }, token);
  if (flags.json) return;
  warn(`This is the token of ${name}, for "toolrack serve". It is not shown again. "toolrack stdio" needs none.`);
}

function showGrants(name: string, grants: Grant[], flags: JsonFlag): void {
  report(flags, { name, grants }, `${name} has: ${grants.map(describeGrant).join(', ') || 'no grants'}`);
}

function warnOfIdle(library: Library, grants: Grant[]): void {
  for (const reason of library.read((snapshot) => whyIdle(snapshot, grants)).slice(0, 8)) warn(reason);
}

/** A list of every tool takes longer to make than a server takes to start, so it is made before a client waits for it. */
async function prepareList(library: Library, name: string): Promise<void> {
  if (library.read(({ root }) => named(root.agents, name)?.mode) !== 'direct') return;
  (await import('../../mcp/agent-toolset.ts')).prepareList(library, name);
}

export async function add(name: string, flags: GrantFlags & ModeFlag & { tokenEnv?: string }): Promise<void> {
  const grants = grantsFrom([], flags);
  const { mode, tokenEnv } = flags;
  const library = new Library();
  const added = await addAgent(library, { name, grants, mode, tokenEnv });
  if (tokenEnv === undefined) showToken(added, flags);
  else
    report(
      flags,
      { name, tokenEnv },
      `${name} takes its token, of ${SHORTEST_TOKEN} characters or more, from $${tokenEnv}.`,
    );
  if (grants.length === 0) warn(`${name} has no grants, so it sees no tools.`);
  warnOfIdle(library, grants);
  await prepareList(library, name);
}

export async function grant(name: string, addresses: string[], flags: GrantFlags): Promise<void> {
  const grants = grantsFrom(addresses, flags);
  if (grants.length === 0) throw new UsageFault('Name what to grant: GROUP or GROUP/TOOL.');
  const library = new Library();
  showGrants(name, await addGrants(library, name, grants), flags);
  warnOfIdle(library, grants);
  await prepareList(library, name);
}

export async function revoke(name: string, given: string[], flags: GrantFlags): Promise<void> {
  const addresses = [...given, ...(flags.grant ?? [])];
  showGrants(name, await revokeGrants(new Library(), name, addresses.length > 0 ? addresses : 'all'), flags);
}

export async function rotate(name: string, flags: JsonFlag): Promise<void> {
  showToken(await rotateToken(new Library(), name), flags);
}

export async function remove(name: string, flags: JsonFlag): Promise<void> {
  await removeAgent(new Library(), name);
  report(flags, { removed: name }, `Removed ${name}.`);
}

export async function list(flags: JsonFlag): Promise<void> {
  const library = new Library();
  const { agentCost } = await import('../../mcp/cost.ts');
  const stored = library.read(({ root }) => root.agents.map(({ tokenHash, ...agent }) => agent));
  // Counting tokens is slow, and many agents have the same grants.
  const costs = new Map<string, ReturnType<typeof agentCost>>();
  const agents = await Promise.all(
    stored.map(async (agent) => {
      const key = JSON.stringify([agent.mode, agent.grants]);
      const { tools, tokens } = await cached(costs, key, () => agentCost(library, agent.name));
      return { ...agent, tools, tokens };
    }),
  );
  const rows = agents.map(({ name, mode, tools, tokens, grants }) => [
    name,
    mode,
    `${tools}`,
    `${tokens}`,
    grants.map(describeGrant).join(', '),
  ]);
  const none = 'There are no agents yet. "toolrack agents add NAME --grant GROUP" adds one.';
  report(flags, { agents }, rows.length > 0 ? table(['AGENT', 'MODE', 'TOOLS', 'TOKENS', 'GRANTS'], rows) : none);
}

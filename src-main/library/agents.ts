import { randomBytes } from 'node:crypto';
import { unique } from '../base/collections.ts';
import { Fault } from '../base/fault.ts';
import { listSome } from '../base/text.ts';
import { checkSecretInput } from '../secrets/secret.ts';
import { chooseTool } from './choose.ts';
import type { Agent, Grant, Mode, Root } from './model.ts';
import { addressOf, checkName, findAnyGroup, findGroup, findNamed, named } from './names.ts';
import { sha256 } from './storage/snapshot.ts';
import type { Change, Library, Snapshot } from './store.ts';

export interface NewAgent {
  name: string;
  grants: Grant[];
  mode?: Mode;
  tokenEnv?: string;
}

/** The only time that a token is known: the library keeps its hash. */
export interface AgentToken {
  name: string;
  token: string;
}

/** A token from the environment is a person's own choice, and one that is short could be guessed. */
export const SHORTEST_TOKEN = 16;

function newToken(): string {
  return `trk_${randomBytes(32).toString('base64url')}`;
}

export function findAgent(root: Root, name: string): Agent {
  return findNamed(root.agents, name, 'agent');
}

export function tokenInEnvironment(variable: string): string | undefined {
  const token = process.env[variable]?.trim() ?? '';
  return token.length >= SHORTEST_TOKEN ? token : undefined;
}

/** Comparing hashes leaks nothing by its timing that helps to guess a token. */
export function agentWithToken(root: Root, token: string): Agent | undefined {
  const hash = sha256(token);
  return root.agents.find(({ tokenHash, tokenEnv }) => {
    if (tokenEnv === undefined) return tokenHash === hash;
    const own = tokenInEnvironment(tokenEnv);
    return own !== undefined && sha256(own) === hash;
  });
}

/** A grant of one tool is stored under the tool's home, so that it follows the tool. */
function checkedGrant(snapshot: Snapshot, grant: Grant): Grant {
  const { root } = snapshot;
  const group =
    grant.tool === undefined ? findAnyGroup(root, grant.group) : chooseTool(snapshot, addressOf(grant)).group;
  if (grant.connection !== undefined) {
    const homes =
      'members' in group
        ? unique(group.members.map((member) => member.group)).map((home) => findGroup(root, home))
        : [group];
    for (const { name, connections } of homes) findNamed(connections, grant.connection, `connection in ${name} named`);
  }
  return { ...grant, group: group.name };
}

/** An agent has one grant for each group or tool: a later one takes the place of an earlier. */
export function checkedGrants(snapshot: Snapshot, grants: Grant[]): Grant[] {
  const checked = grants.map((grant) => checkedGrant(snapshot, grant));
  return [...new Map(checked.map((grant) => [addressOf(grant), grant])).values()];
}

export function createAgent(change: Change, { name, grants, mode = 'auto', tokenEnv }: NewAgent): AgentToken {
  if (tokenEnv !== undefined) checkSecretInput({ env: tokenEnv });
  checkName(name, 'an agent');
  if (named(change.root.agents, name)) throw new Fault(`There is already an agent "${name}".`);
  const token = newToken();
  change.root.agents.push({ name, tokenHash: sha256(token), tokenEnv, mode, grants: checkedGrants(change, grants) });
  return { name, token };
}

export function addAgent(library: Library, agent: NewAgent): Promise<AgentToken> {
  return library.change((change) => createAgent(change, agent));
}

/** Replaces all of an agent's grants. */
export async function setGrants(library: Library, name: string, grants: Grant[]): Promise<void> {
  await library.change((change) => {
    findAgent(change.root, name).grants = checkedGrants(change, grants);
  });
}

/** Gives the grants that the agent then has. */
export function addGrants(library: Library, name: string, grants: Grant[]): Promise<Grant[]> {
  return library.change((change) => {
    const agent = findAgent(change.root, name);
    const added = checkedGrants(change, grants);
    const replaced = new Set(added.map(addressOf));
    return (agent.grants = [...agent.grants.filter((grant) => !replaced.has(addressOf(grant))), ...added]);
  });
}

/** Revoking a group also revokes the grants of its single tools. Gives the grants that are left. */
export function revokeGrants(library: Library, name: string, addresses: string[] | 'all'): Promise<Grant[]> {
  return library.change(({ root }) => {
    const agent = findAgent(root, name);
    if (addresses === 'all') return (agent.grants = []);
    const namesOf = (grant: Grant): string[] => [grant.group, addressOf(grant)];
    const [known, revoked] = [new Set(agent.grants.flatMap(namesOf)), new Set(addresses)];
    const unknown = addresses.find((address) => !known.has(address));
    if (unknown !== undefined) {
      const held = listSome(agent.grants.map(addressOf), 30) || 'none';
      throw new Fault(`${name} has no grant of ${unknown}, so nothing was revoked. Its grants are: ${held}.`);
    }
    return (agent.grants = agent.grants.filter((grant) => !namesOf(grant).some((address) => revoked.has(address))));
  });
}

export function describeGrant(grant: Grant): string {
  const notes = [grant.connection && `on ${grant.connection}`, grant.writes && 'writes'].filter(Boolean);
  return addressOf(grant) + (notes.length > 0 ? ` (${notes.join(', ')})` : '');
}

/** Gives an agent a new token. The old one stops working at once. */
export async function rotateToken(library: Library, name: string): Promise<AgentToken> {
  const token = newToken();
  await library.change(({ root }) => {
    Object.assign(findAgent(root, name), { tokenHash: sha256(token), tokenEnv: undefined });
  });
  return { name, token };
}

export async function removeAgent(library: Library, name: string): Promise<void> {
  await library.change(({ root }) => {
    root.agents.splice(root.agents.indexOf(findAgent(root, name)), 1);
  });
}

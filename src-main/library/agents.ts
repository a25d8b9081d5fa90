import { randomBytes } from 'node:crypto';
import { Fault } from '../base/fault.ts';
import { checkName, findGroup, findNamed } from './groups.ts';
import type { Agent, Grant, Mode, Root } from './model.ts';
import { sha256, type Library, type Snapshot } from './store.ts';
import { chooseTools } from './tools.ts';

export interface NewAgent {
  name: string;
  grants: Grant[];
  mode?: Mode;
}

/** The only time that a token is known: the library keeps its hash. */
export interface AgentToken {
  name: string;
  token: string;
}

function newToken(): string {
  return `trk_${randomBytes(32).toString('base64url')}`;
}

export function findAgent(root: Root, name: string): Agent {
  return findNamed(root.agents, name, 'agent');
}

/** Comparing hashes leaks nothing by its timing that helps to guess a token. */
export function agentWithToken(root: Root, token: string): Agent | undefined {
  const hash = sha256(token);
  return root.agents.find(({ tokenHash }) => tokenHash === hash);
}

function checkGrants(snapshot: Snapshot, grants: Grant[]): void {
  for (const { group } of grants) findGroup(snapshot.root, group);
  chooseTools(snapshot, { names: grants.flatMap(({ group, tool }) => (tool === undefined ? [] : `${group}/${tool}`)) });
}

export async function addAgent(library: Library, { name, grants, mode = 'auto' }: NewAgent): Promise<AgentToken> {
  checkName(name, 'an agent');
  const token = newToken();
  await library.change((change) => {
    if (change.root.agents.some((agent) => agent.name === name))
      throw new Fault(`There is already an agent "${name}".`);
    checkGrants(change, grants);
    change.root.agents.push({ name, tokenHash: sha256(token), mode, grants });
  });
  return { name, token };
}

/** Replaces all of an agent's grants. */
export async function setGrants(library: Library, name: string, grants: Grant[]): Promise<void> {
  await library.change((change) => {
    checkGrants(change, grants);
    findAgent(change.root, name).grants = grants;
  });
}

/** Gives an agent a new token. The old one stops working at once. */
export async function rotateToken(library: Library, name: string): Promise<AgentToken> {
  const token = newToken();
  await library.change(({ root }) => {
    findAgent(root, name).tokenHash = sha256(token);
  });
  return { name, token };
}

export async function removeAgent(library: Library, name: string): Promise<void> {
  await library.change(({ root }) => {
    root.agents.splice(root.agents.indexOf(findAgent(root, name)), 1);
  });
}

// Plans and stores what a proposal has besides home groups: variables, hand-made groups and agents.
import { describeSecret } from '../../secrets/secret.ts';
import { checkedGrants, createAgent, describeGrant, findAgent, type AgentToken } from '../agents.ts';
import { checkFreeName, membersFor } from '../groups.ts';
import type { MadeGroup } from '../model.ts';
import { addressOf, named, putNamed } from '../names.ts';
import { STORED } from '../revise-connection.ts';
import type { Change } from '../store.ts';
import { checkedVariable, type VariableInput } from '../variables/manage.ts';
import { isSameJson } from './compare.ts';
import type { Report } from './group.ts';
import type { AgentProposal } from './proposal.ts';

/** A secret variable that exists is never touched: not its value, and not its origins. */
export function applyVariable({ root }: Change, input: VariableInput, report: Report): void {
  const variable = checkedVariable(input);
  const { name } = variable;
  const before = named(root.variables, name);
  const isStored = 'secret' in variable && variable.secret === STORED;
  if (before && 'secret' in before) {
    if (isSameJson(before, isStored ? { ...variable, secret: before.secret } : variable)) return;
    report.warnings.push(`The secret variable ${name} stays as it is. Only "toolrack variables" changes it.`);
  } else if (isStored) {
    report.warnings.push(`The secret variable ${name} has no value here. Give it with "toolrack variables set".`);
  } else if (!isSameJson(before, variable)) {
    putNamed(root.variables, variable);
    const value = 'value' in variable ? JSON.stringify(variable.value) : describeSecret(variable.secret);
    report.changes.push(`The variable ${name} is set to ${value}.`);
    if ('secret' in variable) report.secrets.push(...variable.origins.map((origin) => ({ secret: value, origin })));
  }
}

export function applyMadeGroup(change: Change, { name, members: given }: MadeGroup, report: Report): void {
  const before = named(change.root.madeGroups, name);
  if (!before) checkFreeName(change.root, name);
  const members = membersFor(change, given.map(addressOf));
  if (isSameJson(before?.members, members)) return;
  putNamed(change.root.madeGroups, { name, members });
  report.changes.push(`The group ${name} refers to: ${members.map(addressOf).join(', ') || 'nothing'}.`);
}

/** Gives the token of a new agent, unless it has one in the environment. */
export function applyAgent(change: Change, given: AgentProposal, groups: Set<string>, report: Report): AgentToken[] {
  const { name, tokenEnv } = given;
  const before = structuredClone(named(change.root.agents, name));
  const created = before ? [] : [createAgent(change, { name, grants: [] })];
  const agent = findAgent(change.root, name);
  const grants = checkedGrants(change, given.grants);
  const replaced = new Set(grants.map(addressOf));
  const others = agent.grants.filter((grant) => !groups.has(grant.group) && !replaced.has(addressOf(grant)));
  Object.assign(agent, { mode: given.mode ?? agent.mode, tokenEnv: tokenEnv ?? agent.tokenEnv });
  agent.settings = given.settings ?? agent.settings;
  const [had, has] = [new Set(agent.grants.map(describeGrant)), new Set([...others, ...grants].map(describeGrant))];
  const [gained, lost] = [[...has].filter((grant) => !had.has(grant)), [...had].filter((grant) => !has.has(grant))];
  if (gained.length + lost.length > 0) agent.grants = [...others, ...grants];

  const said = [
    !before && 'is added',
    agent.mode !== (before?.mode ?? 'auto') && `has the mode ${agent.mode}`,
    agent.tokenEnv !== before?.tokenEnv && `takes its token from $${tokenEnv}`,
    !isSameJson(agent.settings, before?.settings) && `has the settings ${JSON.stringify(agent.settings)}`,
    gained.length > 0 && `is granted ${gained.join(', ')}`,
    lost.length > 0 && `loses ${lost.join(', ')}`,
  ].filter(Boolean);
  if (said.length > 0) report.changes.push(`The agent ${name} ${said.join('; ')}.`);
  return tokenEnv === undefined ? created : [];
}

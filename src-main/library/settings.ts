// Changes the settings of what is stored, and leaves its tools, grants and secrets as they are.
import { randomUUID } from 'node:crypto';
import { Fault } from '../base/fault.ts';
import { checkSecretInput } from '../secrets/secret.ts';
import { findAgent } from './agents.ts';
import { callerSettings } from './gateway-format.ts';
import type { Agent, Group } from './model.ts';
import { findGroup, findNamed } from './names.ts';
import { STORED } from './revise-connection.ts';
import { sha256 } from './storage/snapshot.ts';
import type { Library } from './store.ts';
import { checkedVariable } from './variables/manage.ts';

/** It holds for the group's published tools too. */
export async function setGroupOption(
  library: Library,
  name: string,
  option: Pick<Group, 'args'> | Pick<Group, 'checkResponses'>,
): Promise<void> {
  await library.change(({ root }) => Object.assign(findGroup(root, name), option));
}

/** Replaces all three. */
export async function configureAgent(
  library: Library,
  name: string,
  { mode, tokenEnv, settings = {} }: Pick<Agent, 'mode' | 'tokenEnv' | 'settings'>,
): Promise<void> {
  if (tokenEnv !== undefined) checkSecretInput({ env: tokenEnv });
  const checked = callerSettings.parse(settings);
  await library.change(({ root }) => {
    const agent = findAgent(root, name);
    // A token that a variable has replaced must not work again once the variable is taken away.
    if (tokenEnv !== agent.tokenEnv) agent.tokenHash = sha256(randomUUID());
    const isSet = Object.values(checked).some((value) => value !== undefined);
    Object.assign(agent, { mode, tokenEnv, settings: isSet ? checked : undefined });
  });
}

/** Replaces the origins that a secret variable may be sent to. */
export async function setOrigins(library: Library, name: string, origins: string[]): Promise<void> {
  const checked = checkedVariable({ name, secret: STORED, origins });
  await library.change(({ root }) => {
    const variable = findNamed(root.variables, name, 'variable');
    if ('value' in variable) throw new Fault(`${name} is not secret, so it has no origins.`);
    Object.assign(variable, checked, { secret: variable.secret });
  });
}

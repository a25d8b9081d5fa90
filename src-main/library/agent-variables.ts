import { unique } from '../base/collections.ts';
import { secretsOf } from '../upstream/connection.ts';
import { findAgent } from './agents.ts';
import type { Root } from './model.ts';

/** The environment variables that a process needs in order to call an agent's tools. */
export function variablesNeededBy(root: Root, name: string): string[] {
  const { grants } = findAgent(root, name);
  const homes = root.groups.filter((home) => grants.some(({ group }) => group === home.name));
  const secrets = homes.flatMap(({ connections }) => connections.flatMap(secretsOf));
  return unique(secrets.flatMap((secret) => ('env' in secret ? secret.env : [])));
}

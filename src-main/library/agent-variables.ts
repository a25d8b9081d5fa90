import { unique } from '../base/collections.ts';
import { toolsFor } from './access.ts';
import { findAgent } from './agents.ts';
import type { Secret } from '../secrets/secret.ts';
import { secretsOf } from '../upstream/connection.ts';
import { named } from './names.ts';
import type { Snapshot } from './store.ts';

/** The environment variables that a process needs in order to call an agent's tools, and what its groups will publish. */
export function variablesNeededBy(snapshot: Snapshot, name: string): string[] {
  const { root } = snapshot;
  const agent = findAgent(root, name);
  const granted = agent.grants.flatMap(({ group, connection }) => {
    const connections = named(root.groups, group)?.connections ?? [];
    return (connection === undefined ? connections[0] : named(connections, connection)) ?? [];
  });
  const connections = unique([...granted, ...toolsFor(snapshot, agent).map(({ connection }) => connection)]);
  const secrets = connections.flatMap((connection) => [
    ...secretsOf(connection),
    ...[...(connection.query ?? []), ...(connection.inputs ?? [])].map(({ secret }) => secret),
  ]);
  return unique(secrets.flatMap(variablesOf));
}

function variablesOf(secret: Secret | string | undefined): string[] {
  if (typeof secret !== 'object') return [];
  if ('parts' in secret) return secret.parts.flatMap(variablesOf);
  if ('oauth' in secret) return variablesOf(secret.oauth.secret);
  return 'env' in secret ? [secret.env] : [];
}

import { unique } from '../base/collections.ts';
import type { Tool } from '../tools/model.ts';
import { secretsOf, type Connection } from '../upstream/connection.ts';
import { newConnection, originsOf, type ConnectionInput } from '../upstream/new-connection.ts';
import { forgetSecrets, withSecretsStored } from './connection-secrets.ts';
import { findGroup, toolsOf } from './groups.ts';
import type { Library } from './store.ts';

/**
 * A connection after a person's changes: what they leave out stays. Its secrets stay only while every origin is one that
 * they were confirmed for; at a new base URL they must be given again.
 */
export function revisedConnection(before: Connection | undefined, input: ConnectionInput, tools: Tool[]): Connection {
  const given = newConnection({ ...input, baseUrl: input.baseUrl ?? before?.baseUrl }, tools);
  if (!before) return given;
  const moved = input.baseUrl !== undefined && given.origins.some((origin) => !before.origins.includes(origin));
  const kept: Connection = moved
    ? { ...given, credentials: [], headers: before.headers.filter((header) => 'value' in header) }
    : before;
  const revised: Connection = {
    ...given,
    name: before.name,
    allowPrivate: input.allowPrivate ?? kept.allowPrivate,
    timeoutSeconds: given.timeoutSeconds ?? before.timeoutSeconds,
    credentials: input.credentials ?? kept.credentials,
    headers: input.headers ? given.headers : kept.headers,
    tls: given.tls ?? kept.tls,
  };
  // A document that starts to name another server must not draw a stored secret there.
  const keepsSecret = secretsOf(revised).some((secret) => secretsOf(before).includes(secret));
  return { ...revised, origins: keepsSecret ? before.origins : unique(originsOf(tools, revised)) };
}

/** Changes a group's first connection. */
export async function updateConnection(library: Library, name: string, input: ConnectionInput): Promise<void> {
  const connection = library.read((snapshot) => {
    const group = findGroup(snapshot.root, name);
    const tools = toolsOf(snapshot, group).map(({ tool }) => tool);
    return revisedConnection(group.connections[0], input, tools);
  });
  await withSecretsStored(connection, async (stored) => {
    const replaced = await library.change(({ root }) => findGroup(root, name).connections.splice(0, 1, stored));
    await forgetSecrets(replaced, stored);
  });
}

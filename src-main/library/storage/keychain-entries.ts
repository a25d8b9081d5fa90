import { randomUUID } from 'node:crypto';
import { putInKeychain, removeFromKeychain } from '../../secrets/keychain.ts';
import { tokenEntries, type OAuth } from '../../secrets/oauth.ts';
import type { Secret } from '../../secrets/secret.ts';
import { oauthOf } from '../../upstream/connection.ts';
import type { Root } from '../model.ts';

function oauthsIn({ groups }: Root): OAuth[] {
  return groups.flatMap(({ connections }) => connections.flatMap((connection) => oauthOf(connection) ?? []));
}

function holdersIn(root: Root): { secret: Secret }[] {
  const connections = root.groups.flatMap((group) => group.connections);
  const parts = connections.flatMap(({ credentials, headers, command }) => [
    ...credentials,
    ...headers,
    ...(command?.env ?? []),
  ]);
  const all: object[] = [...parts, ...oauthsIn(root), ...root.variables];
  return all.filter((holder): holder is { secret: Secret } => 'secret' in holder && holder.secret !== undefined);
}

function entriesIn(root: Root): string[] {
  return [
    ...holdersIn(root).flatMap(({ secret }) => ('keychain' in secret ? [secret.keychain] : [])),
    ...oauthsIn(root).flatMap(({ tokens }) => (tokens ? Object.values(tokenEntries(tokens)) : [])),
  ];
}

/** Moves each secret's value out of `root` and into the keychain, and gives OAuth tokens a place there. */
export async function moveSecretsToKeychain(root: Root): Promise<void> {
  for (const oauth of oauthsIn(root)) oauth.tokens ??= randomUUID();
  for (const holder of holdersIn(root)) {
    if ('value' in holder.secret) holder.secret = { keychain: await putInKeychain(holder.secret.value.trim()) };
  }
}

/** Removes the entries that only `gone` names. One that cannot be removed must not undo what has been decided. */
export async function forgetSecrets(gone: Root, kept: Root): Promise<void> {
  const inUse = new Set(entriesIn(kept));
  await Promise.allSettled(entriesIn(gone).flatMap((id) => (inUse.has(id) ? [] : [removeFromKeychain(id)])));
}

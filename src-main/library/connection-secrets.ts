import { putInKeychain, removeFromKeychain } from '../secrets/keychain.ts';
import type { Secret, SecretReference } from '../secrets/secret.ts';
import { secretsOf, type Connection } from '../upstream/connection.ts';

export type StoredConnection = Connection<SecretReference>;

/** Moves a connection's secrets into the keychain, then commits. If either fails, the keychain is left as it was. */
export async function withSecretsStored<T>(
  connection: Connection,
  commit: (stored: StoredConnection) => Promise<T>,
): Promise<T> {
  const added = new Map<Secret, { keychain: string }>();
  const referenceTo = (secret: Secret): SecretReference => added.get(secret) ?? (secret as SecretReference);
  try {
    for (const secret of secretsOf(connection)) {
      if ('value' in secret) added.set(secret, { keychain: await putInKeychain(secret.value.trim()) });
    }
    return await commit({
      ...(connection as StoredConnection),
      credentials: connection.credentials.map((held) => ({ ...held, secret: referenceTo(held.secret) })),
      headers: connection.headers.map((held) =>
        'secret' in held ? { ...held, secret: referenceTo(held.secret) } : held,
      ),
    });
  } catch (error) {
    await forget([...added.values()]);
    throw error;
  }
}

/** Removes the keychain entries of connections that are gone, but for those that `kept` still uses. */
export async function forgetSecrets(gone: StoredConnection[], kept?: StoredConnection): Promise<void> {
  const inUse = new Set((kept ? secretsOf(kept) : []).map((secret) => JSON.stringify(secret)));
  await forget(gone.flatMap(secretsOf).filter((secret) => !inUse.has(JSON.stringify(secret))));
}

/** An entry that cannot be removed is harmless where it is, and must not undo what has been decided. */
async function forget(secrets: SecretReference[]): Promise<void> {
  await Promise.allSettled(
    secrets.flatMap((secret) => ('keychain' in secret ? [removeFromKeychain(secret.keychain)] : [])),
  );
}

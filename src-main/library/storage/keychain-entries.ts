import { putInKeychain, removeFromKeychain } from '../../secrets/keychain.ts';
import type { Secret } from '../../secrets/secret.ts';
import type { Root } from '../model.ts';

function holdersIn({ groups, variables }: Root): { secret: Secret }[] {
  const connections = groups.flatMap((group) => group.connections);
  const all = [...connections.flatMap(({ credentials, headers }) => [...credentials, ...headers]), ...variables];
  return all.filter((holder) => 'secret' in holder);
}

function entriesIn(root: Root): string[] {
  return holdersIn(root).flatMap(({ secret }) => ('keychain' in secret ? [secret.keychain] : []));
}

/** Moves each secret's value out of `root` and into the keychain. */
export async function moveSecretsToKeychain(root: Root): Promise<void> {
  for (const holder of holdersIn(root)) {
    if ('value' in holder.secret) holder.secret = { keychain: await putInKeychain(holder.secret.value.trim()) };
  }
}

/** Removes the entries that only `gone` names. One that cannot be removed must not undo what has been decided. */
export async function forgetSecrets(gone: Root, kept: Root): Promise<void> {
  const inUse = new Set(entriesIn(kept));
  await Promise.allSettled(entriesIn(gone).flatMap((id) => (inUse.has(id) ? [] : [removeFromKeychain(id)])));
}

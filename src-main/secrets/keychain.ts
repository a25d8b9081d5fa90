import { randomUUID } from 'node:crypto';
import { Fault, messageOf } from '../base/fault.ts';

type Keytar = typeof import('keytar');

const SERVICE = 'Toolrack';
/** A locked keychain may put up a prompt that nobody is there to answer. */
const PATIENCE_SECONDS = 20;

export class KeychainFault extends Fault {
  override name = 'KeychainFault';
}

async function withKeychain<T>(use: (keytar: Keytar) => Promise<T>): Promise<T> {
  let timer: NodeJS.Timeout | undefined;
  const tooLong = new Promise<never>((_, reject) => {
    const reason = `it gave no answer in ${PATIENCE_SECONDS} s, and may be waiting to be unlocked`;
    timer = setTimeout(() => reject(new Error(reason)), PATIENCE_SECONDS * 1000);
  });
  try {
    const { default: keytar } = await import('keytar');
    return await Promise.race([use(keytar), tooLong]);
  } catch (error) {
    throw new KeychainFault(
      `The OS keychain is locked or not available (${messageOf(error).split('\n')[0]}). ` +
        'Unlock it, or name an environment variable that holds the secret instead (--secret-env VAR).',
    );
  } finally {
    clearTimeout(timer);
  }
}

/** Stores a secret, and gives the id to find it by. */
export async function putInKeychain(secret: string): Promise<string> {
  const id = randomUUID();
  await setInKeychain(id, secret);
  return id;
}

export function setInKeychain(id: string, secret: string): Promise<void> {
  return withKeychain((keytar) => keytar.setPassword(SERVICE, id, secret));
}

export async function findInKeychain(id: string): Promise<string | undefined> {
  return (await withKeychain((keytar) => keytar.getPassword(SERVICE, id))) ?? undefined;
}

export async function getFromKeychain(id: string): Promise<string> {
  const secret = await findInKeychain(id);
  if (secret !== undefined) return secret;
  // libsecret answers the same for a locked entry as for a missing one.
  throw new KeychainFault(
    "The OS keychain is locked, or no longer holds this connection's secret. Unlock it, or enter the secret again.",
  );
}

export async function removeFromKeychain(id: string): Promise<void> {
  await withKeychain((keytar) => keytar.deletePassword(SERVICE, id));
}

/** Why the keychain cannot be reached, or nothing if it can. Stores nothing. */
export async function keychainProblem(): Promise<string | undefined> {
  return withKeychain((keytar) => keytar.getPassword(SERVICE, 'probe')).then(() => undefined, messageOf);
}

import { mayBlockExit } from '../base/ending.ts';
import { Fault, messageOf } from '../base/fault.ts';
import { findSessionBus } from './session-bus.ts';

type Keytar = typeof import('keytar');

const SERVICE = 'Toolrack';
/** A locked keychain may put up a prompt that nobody is there to answer. D-Bus gives up on all else after 25 s. */
const PATIENCE_SECONDS = 26;

export class KeychainFault extends Fault {
  override name = 'KeychainFault';
}

/** The request before the next one. It never fails. */
let last: Promise<unknown> = Promise.resolve();

/**
 * Requests take turns. Each holds a thread of Node's pool of four until it is answered, and name lookups and
 * decompression need that pool too. It also keeps a write that is late from landing after a newer one.
 */
async function withKeychain<T>(use: (keytar: Keytar) => Promise<T>): Promise<T> {
  findSessionBus();
  let timer: NodeJS.Timeout | undefined;
  let isGivenUp = false;
  const tooLong = new Promise<never>((_, reject) => {
    const reason = `it gave no answer in ${PATIENCE_SECONDS} s, and may be waiting to be unlocked`;
    timer = setTimeout(() => reject(new Error(reason)), PATIENCE_SECONDS * 1000);
  });
  const answer = last.then(async () => (isGivenUp ? tooLong : mayBlockExit(use((await import('keytar')).default))));
  last = answer.catch(() => {});
  try {
    return await Promise.race([answer, tooLong]);
  } catch (error) {
    isGivenUp = true;
    throw new KeychainFault(
      `The OS keychain is locked or not available (${messageOf(error).split('\n')[0]}). ` +
        'Unlock it, or name an environment variable that holds the secret instead (--secret-env VAR).',
    );
  } finally {
    clearTimeout(timer);
  }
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

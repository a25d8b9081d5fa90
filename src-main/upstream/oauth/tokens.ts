// Gives calls an access token. Calls in one process share a renewal through its promise, and processes through a lock.
import { setTimeout as sleep } from 'node:timers/promises';
import { cached } from '../../base/collections.ts';
import { Fault } from '../../base/fault.ts';
import { mustFinish } from '../../base/ending.ts';
import { KeychainFault } from '../../secrets/keychain.ts';
import type { OAuth } from '../../secrets/oauth.ts';
import type { Connection } from '../connection.ts';
import { requestTokens, SIGN_IN, type AccessToken, type Granted } from './token-request.ts';
import { TokenStore } from './token-store.ts';

interface Held {
  access?: AccessToken;
  /** When the keychain last had `access`. */
  checkedAt: number;
  renewal?: Promise<AccessToken>;
  /** The keychain has failed, and is not asked again for what client credentials can get anew. */
  isAlone?: boolean;
}

/** How soon signing out, or in as someone else, reaches a process that is serving. */
const TRUSTED_MS = 1000;
/** How long a process that is done, or told to end, stays for a keychain that will not take a refresh token. */
const STAYING_MS = 60_000;
const held = new Map<string, Held>();

/** `refused` is a token that the API has answered with a 401. */
export async function accessToken(oauth: OAuth, connection: Connection, refused?: string): Promise<string> {
  const mine = cached(held, JSON.stringify(oauth), (): Held => ({ checkedAt: 0 }));
  const isGood = (token?: AccessToken): token is AccessToken =>
    token !== undefined && token.value !== refused && Date.now() < (token.renewAt ?? Infinity);
  const isTrusted = oauth.flow === 'client-credentials' || Date.now() < mine.checkedAt + TRUSTED_MS;
  if (isTrusted && isGood(mine.access)) return mine.access.value;

  const renewed = (): Promise<AccessToken> =>
    (mine.renewal ??= renew(oauth, connection, mine, isGood)
      .then((access) => Object.assign(mine, { access, checkedAt: Date.now() }).access)
      .finally(() => (mine.renewal = undefined)));
  // One that is under way may not know of the refusal, and come back with that very token.
  const joined = mine.renewal && (await mine.renewal);
  return (joined && joined.value !== refused ? joined : await renewed()).value;
}

type IsGood = (token?: AccessToken) => token is AccessToken;

async function renew(oauth: OAuth, connection: Connection, mine: Held, isGood: IsGood): Promise<AccessToken> {
  const store = oauth.tokens === undefined || mine.isAlone ? undefined : new TokenStore(oauth.tokens);
  const isCode = oauth.flow === 'authorization-code';
  const asClient = async (): Promise<AccessToken> => {
    const scope = oauth.scopes.length > 0 && { scope: oauth.scopes.join(' ') };
    return accessOf(
      await requestTokens(oauth, connection, { ...oauth.parameters, grant_type: 'client_credentials', ...scope }),
    );
  };
  if (!store && isCode) throw new Fault('Signing in needs a connection in the library. Use "toolrack import".');
  if (!store) return asClient();

  let stored: AccessToken | undefined;
  try {
    stored = await store.access();
  } catch (error) {
    if (isCode || !(error instanceof KeychainFault)) throw error;
    mine.isAlone = true;
    return asClient();
  }
  if (isGood(stored)) return stored;

  // The callers go on as soon as there is a token, while the lock may have to be held for longer.
  return new Promise((resolve, reject) => {
    let isLocked = false;
    const work = async (): Promise<void> => {
      isLocked = true;
      const latest = await store.access();
      if (isGood(latest)) return resolve(latest);
      if (isCode)
        return refresh(oauth, connection, store, (granted) => resolve(Promise.resolve(granted).then(accessOf)));
      const access = await asClient();
      await share(store, access);
      resolve(access);
    };
    // Where the lock cannot be had, as on a read-only disk, client credentials get a token for this process alone.
    store.locked(work).catch((error: unknown) => (isCode || isLocked ? reject(error) : resolve(asClient())));
  });
}

/** A provider that rotates takes each refresh token once, and may end the whole grant when it sees one again. */
async function refresh(
  oauth: OAuth,
  connection: Connection,
  store: TokenStore,
  done: (granted: Granted) => void,
): Promise<void> {
  const spent = await store.refresh();
  if (spent === undefined) throw new Fault(`The connection is not signed in, or the sign-in has expired. ${SIGN_IN}`);
  // It is spent only where its successor can be kept.
  await store.setRefresh(spent);

  const save = ({ refresh: next = spent }: Granted): Promise<boolean> =>
    next === spent
      ? Promise.resolve(true)
      : store.setRefresh(next).then(
          () => true,
          () => false,
        );
  const exchange = async (): Promise<[Granted, boolean]> => {
    const granted = await requestTokens(oauth, connection, { grant_type: 'refresh_token', refresh_token: spent });
    const isSaved = await save(granted);
    if (isSaved) await share(store, granted.access);
    return [granted, isSaved];
  };
  const [granted, isSaved] = await mustFinish(exchange());
  done(granted);
  if (isSaved) return;

  // The keychain has failed just now. The lock stays, so that no other process sends the spent token.
  const saveAtLast = async (): Promise<void> => {
    do await sleep(1000, undefined, { ref: false });
    while (!(await save(granted)));
    await share(store, granted.access);
  };
  const [saving, saved] = [saveAtLast(), new AbortController()];
  await mustFinish(Promise.race([saving, sleep(STAYING_MS, undefined, saved)]));
  saved.abort();
  await saving;
}

/** Without it, another process only has to get a token of its own. */
async function share(store: TokenStore, access: Granted['access']): Promise<void> {
  if (!(access instanceof Fault)) await store.setAccess(access).catch(() => {});
}

export function accessOf({ access }: Granted): AccessToken {
  if (access instanceof Fault) throw access;
  return access;
}

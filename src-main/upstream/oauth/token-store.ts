import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { codeOf, Fault, messageOf } from '../../base/fault.ts';
import { libraryHome } from '../../base/home.ts';
import { withLock } from '../../base/lock.ts';
import { findInKeychain, removeFromKeychain, setInKeychain } from '../../secrets/keychain.ts';
import { tokenEntries } from '../../secrets/oauth.ts';
import type { AccessToken } from './token-request.ts';

/** One connection's tokens in the keychain, where every process finds them. */
export class TokenStore {
  readonly #id: string;
  readonly #entries: ReturnType<typeof tokenEntries>;

  constructor(id: string) {
    this.#id = id;
    this.#entries = tokenEntries(id);
  }

  /** While `work` runs, no other process renews or replaces these tokens. */
  async locked<T>(work: () => Promise<T>): Promise<T> {
    const folder = join(libraryHome(), 'locks');
    try {
      mkdirSync(folder, { recursive: true, mode: 0o700 });
      return await withLock(join(folder, this.#id), work);
    } catch (error) {
      throw codeOf(error) === undefined ? error : new Fault(`The OAuth tokens cannot be locked: ${messageOf(error)}`);
    }
  }

  async access(): Promise<AccessToken | undefined> {
    const json = await findInKeychain(this.#entries.access);
    return json === undefined ? undefined : (JSON.parse(json) as AccessToken);
  }

  refresh(): Promise<string | undefined> {
    return findInKeychain(this.#entries.refresh);
  }

  setAccess(token: AccessToken): Promise<void> {
    return setInKeychain(this.#entries.access, JSON.stringify(token));
  }

  setRefresh(token: string | undefined): Promise<void> {
    const { refresh } = this.#entries;
    return token === undefined ? removeFromKeychain(refresh) : setInKeychain(refresh, token);
  }

  async clear(): Promise<void> {
    await Promise.all(Object.values(this.#entries).map(removeFromKeychain));
  }
}

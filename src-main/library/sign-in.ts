import { Fault } from '../base/fault.ts';
import type { OAuth } from '../secrets/oauth.ts';
import { oauthOf, type Connection } from '../upstream/connection.ts';
import { signIn, signOut, type Browsing } from '../upstream/oauth/sign-in.ts';
import { TokenStore } from '../upstream/oauth/token-store.ts';
import { findConnection } from './connections.ts';
import { findGroup } from './names.ts';
import type { Library } from './store.ts';

/** Without `name`, the group's first connection. */
export interface ConnectionName {
  group: string;
  name?: string;
}

function oauthConnection(library: Library, { group, name }: ConnectionName): [OAuth & { tokens: string }, Connection] {
  const connection = library.read(({ root }) => findConnection(findGroup(root, group), name));
  const oauth = oauthOf(connection);
  if (oauth?.flow === 'authorization-code' && oauth.tokens) return [{ ...oauth, tokens: oauth.tokens }, connection];
  const why = oauth ? 'uses client credentials, which need no sign-in' : 'has no OAuth. Give it --client-id ID';
  throw new Fault(`The connection ${connection.name} of ${group} ${why}.`);
}

export function logIn(library: Library, which: ConnectionName, browsing: Browsing): Promise<{ renews: boolean }> {
  return signIn(...oauthConnection(library, which), browsing);
}

/** Forgets the tokens here. The provider is not told. */
export function logOut(library: Library, which: ConnectionName): Promise<void> {
  return signOut(oauthConnection(library, which)[0]);
}

/** Whether tokens are at hand. Only a call can tell whether the provider still takes them. */
export async function hasTokens(library: Library, which: ConnectionName): Promise<boolean> {
  const store = new TokenStore(oauthConnection(library, which)[0].tokens);
  return ((await store.refresh()) ?? (await store.access())) !== undefined;
}

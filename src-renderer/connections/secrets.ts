// The fields of secrets. A stored one is never on the page: its field is empty, and stays so to keep it.
import type { ConnectionView, PairChoice, PairView, SecretChoice, SecretView } from '../app/api.ts';
import type { Pair } from '../ui/Pairs.svelte';

export interface SecretFields {
  keptIn: 'keychain' | 'environment';
  secret: string;
  variable: string;
}

export function secretFieldsOf(stored?: SecretView): SecretFields {
  return { keptIn: stored?.env ? 'environment' : 'keychain', secret: '', variable: stored?.env ?? '' };
}

export function isInKeychain(stored: SecretView | undefined): boolean {
  return stored !== undefined && stored.env === undefined;
}

export function secretChoice({ keptIn, secret, variable }: SecretFields, stored: SecretView | undefined): SecretChoice {
  if (keptIn === 'environment') return { env: variable.trim() };
  return secret === '' && isInKeychain(stored) ? 'stored' : { value: secret };
}

/** `document` leaves the place to each operation's own scheme, and `scheme ID` is for that one alone. */
export type Auth =
  'document' | `scheme ${string}` | 'bearer' | 'basic' | 'header' | 'query' | 'cookie' | 'oauth' | 'none';

export interface CredentialFields extends SecretFields {
  auth: Auth;
  /** Of the header, query parameter or cookie. */
  name: string;
  prefix: string;
}

type Place = Omit<ConnectionView['credentials'][number], 'secret'>;

export function newCredential(auth: Auth, stored?: SecretView): CredentialFields {
  return { auth, name: '', prefix: '', ...secretFieldsOf(stored) };
}

export function credentialFieldsOf(stored: ConnectionView['credentials'][number]): CredentialFields {
  const { placement, scheme, prefix = '', secret } = stored;
  const auth = placement?.kind ?? (scheme === undefined ? 'document' : (`scheme ${scheme}` as const));
  return { ...newCredential(auth, secret), name: placement && 'name' in placement ? placement.name : '', prefix };
}

export function placeOf({ auth: kind, name, prefix: typed }: CredentialFields): Place {
  const prefix = typed || undefined;
  if (kind === 'header' || kind === 'query' || kind === 'cookie')
    return { placement: { kind, name: name.trim() }, prefix };
  if (kind === 'bearer' || kind === 'basic') return { placement: { kind }, prefix };
  return { scheme: /^scheme (.*)/s.exec(kind)?.[1], prefix };
}

export function pairsOf(stored: PairView[] = []): Pair[] {
  return stored.map(({ name, value = '' }) => ({ name, value }));
}

export function hasStoredSecret({ name }: Pair, stored: PairView[] = []): boolean {
  return stored.some((each) => each.name === name.trim() && each.value === undefined);
}

export function pairChoices(pairs: Pair[], stored?: PairView[]): PairChoice[] {
  return pairs
    .map(({ name, value }) => ({ name: name.trim(), value: value.trim() }))
    .filter(({ name, value }) => name || value)
    .map((pair) => (pair.value === '' && hasStoredSecret(pair, stored) ? { name: pair.name, secret: 'stored' } : pair));
}

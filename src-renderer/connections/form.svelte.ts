import type { ConnectionChoice, ConnectionHints, ConnectionView, SecretView } from '../app/api.ts';
import type { Pair } from '../ui/Pairs.svelte';
import { oauthChoice, oauthFieldsOf } from './oauth.ts';
import {
  credentialFieldsOf,
  newCredential,
  pairChoices,
  pairsOf,
  placeOf,
  secretChoice,
  type Auth,
  type CredentialFields,
} from './secrets.ts';

type TlsFields = Record<'ca' | 'cert' | 'key', string>;

function tlsFieldsOf(stored: ConnectionView | undefined): TlsFields {
  return { ca: stored?.tls?.ca ?? '', cert: stored?.tls?.cert ?? '', key: stored?.tls?.key ?? '' };
}

/** An empty field brings the default back, and is left out where that holds already. */
export function timeoutChoice(typed: string, stored: ConnectionView | undefined): string | undefined {
  return typed.trim() || (stored?.timeoutSeconds === undefined ? undefined : '');
}

/** What a person has typed about a connection. */
export class ConnectionForm {
  readonly hints: ConnectionHints;
  readonly #stored: () => ConnectionView | undefined;

  baseUrl = $state('');
  allowPrivate = $state(false);
  /** Never empty. Only the first can be `none` or `oauth`. */
  credentials = $state<CredentialFields[]>([]);
  oauth = $state(oauthFieldsOf(undefined));
  headers = $state<Pair[]>([]);
  timeout = $state('');
  tls = $state(tlsFieldsOf(undefined));

  /** `stored` gives the connection that this one would replace, which can change while the form is open. */
  constructor(hints: ConnectionHints, stored: () => ConnectionView | undefined) {
    this.hints = hints;
    this.#stored = stored;
    const atFirst = stored();
    this.baseUrl = atFirst?.baseUrl ?? '';
    this.allowPrivate = atFirst?.allowPrivate ?? false;
    this.credentials = (atFirst?.credentials ?? []).map(credentialFieldsOf);
    if (atFirst?.oauth) this.credentials.unshift(newCredential('oauth', atFirst.oauth.secret));
    if (this.credentials.length === 0) {
      this.credentials.push(newCredential(!atFirst && hints.auth.length > 0 ? 'document' : 'none'));
    }
    this.oauth = oauthFieldsOf(atFirst?.oauth);
    this.headers = pairsOf(atFirst?.headers);
    this.timeout = String(atFirst?.timeoutSeconds ?? '');
    this.tls = tlsFieldsOf(atFirst);
  }

  get stored(): ConnectionView | undefined {
    return this.#stored();
  }

  get auth(): Auth {
    return this.credentials[0]!.auth;
  }

  set auth(auth: Auth) {
    this.credentials[0]!.auth = auth;
  }

  /** Whether an empty base URL means the document's own servers. */
  get canUseServers(): boolean {
    return this.hints.servers.length > 0 && !this.stored?.baseUrl;
  }

  /** The secret that the connection has in the place which these fields name. */
  storedSecret({ auth, name }: CredentialFields): SecretView | undefined {
    if (auth === 'oauth') return this.stored?.oauth?.secret;
    return this.stored?.credentials.find((each) => {
      const fields = credentialFieldsOf(each);
      return fields.auth === auth && (fields.name === '' || fields.name === name.trim());
    })?.secret;
  }

  /** Each of several secrets must say what it is for, so they start from the document's schemes. */
  addCredential(): void {
    const unused = (): Auth | undefined =>
      this.hints.schemes
        .map(({ id }) => `scheme ${id}` as const)
        .find((auth) => this.credentials.every((each) => each.auth !== auth));
    if (this.auth === 'document') this.auth = unused() ?? 'bearer';
    this.credentials.push(newCredential(unused() ?? 'header'));
  }

  choice(): ConnectionChoice {
    const { stored, auth } = this;
    const baseUrl = this.baseUrl.trim();
    const secretOf = (fields: CredentialFields): ReturnType<typeof secretChoice> =>
      secretChoice(fields, this.storedSecret(fields));
    const placed = auth === 'none' ? [] : this.credentials.slice(auth === 'oauth' ? 1 : 0);
    const files = Object.entries(this.tls).flatMap(([key, path]) => (path.trim() ? [[key, path.trim()]] : []));
    // A certificate is confirmed anew only beside an address that a person has typed.
    const keepsTls = JSON.stringify(this.tls) === JSON.stringify(tlsFieldsOf(stored));
    const hasMoved = baseUrl !== (stored?.baseUrl ?? '');
    return {
      baseUrl: baseUrl === '' && this.canUseServers ? undefined : baseUrl,
      allowPrivate: this.allowPrivate,
      credentials: placed.map((fields) => ({ ...placeOf(fields), secret: secretOf(fields) })),
      oauth: auth === 'oauth' ? oauthChoice(this.oauth, secretOf(this.credentials[0]!), stored?.oauth) : undefined,
      headers: pairChoices(this.headers, stored?.headers),
      timeout: timeoutChoice(this.timeout, stored),
      tls: keepsTls && !(hasMoved && files.length > 0) ? undefined : Object.fromEntries(files),
    };
  }
}

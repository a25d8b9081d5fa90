import type { ConnectionChoice, ConnectionHints, ConnectionView } from '../app/api.ts';
import { oauthChoice, oauthFieldsOf } from './oauth.ts';

/** `document` leaves the choice to each operation's own scheme. */
export type Auth = 'document' | 'bearer' | 'basic' | 'header' | 'query' | 'cookie' | 'oauth' | 'none';

type AuthFields = Pick<ConnectionForm, 'auth' | 'authName' | 'keptIn' | 'secret' | 'variable'>;

/** How the form shows a connection's secret, if it has one. */
function authFieldsOf(connection: ConnectionView | undefined): AuthFields | undefined {
  const credential = connection?.credentials[0];
  if (!credential && !connection?.oauth) return undefined;
  const { placement, env } = credential ?? {};
  return {
    auth: connection?.oauth ? 'oauth' : (placement?.kind ?? 'document'),
    authName: placement && 'name' in placement ? placement.name : '',
    keptIn: env ? 'environment' : 'keychain',
    secret: '',
    variable: env ?? '',
  };
}

function headerFieldsOf(connection: ConnectionView | undefined): ConnectionForm['headers'] {
  return (connection?.headers ?? []).map(({ name, value }) => ({
    name,
    value: value ?? '',
    isSecret: value === undefined,
  }));
}

/** What a person has typed about a connection. */
export class ConnectionForm {
  readonly hints: ConnectionHints;
  readonly #stored: () => ConnectionView | undefined;

  baseUrl = $state('');
  allowPrivate = $state(false);
  auth = $state<Auth>('none');
  /** Of the header, query parameter or cookie. */
  authName = $state('');
  keptIn = $state<'keychain' | 'environment'>('keychain');
  secret = $state('');
  variable = $state('');
  headers = $state<{ name: string; value: string; isSecret?: boolean }[]>([]);
  oauth = $state(oauthFieldsOf(undefined));

  /** `stored` gives the connection that this one would replace, which can change while the form is open. */
  constructor(hints: ConnectionHints, stored: () => ConnectionView | undefined) {
    this.hints = hints;
    this.#stored = stored;
    const atFirst = stored();
    this.baseUrl = atFirst?.baseUrl ?? '';
    this.allowPrivate = atFirst?.allowPrivate ?? false;
    this.headers = headerFieldsOf(atFirst);
    this.oauth = oauthFieldsOf(atFirst?.oauth);
    if (atFirst) Object.assign(this, authFieldsOf(atFirst));
    else if (hints.auth.length > 0) this.auth = 'document';
  }

  /** True while the connection has a secret and no field about it has been changed. */
  get keepsSecret(): boolean {
    const fields = authFieldsOf(this.#stored());
    return (
      fields !== undefined &&
      JSON.stringify(this.oauth) === JSON.stringify(oauthFieldsOf(this.#stored()?.oauth)) &&
      Object.entries(fields).every(([key, value]) => this[key as keyof AuthFields] === value)
    );
  }

  /** True while no header has been changed. Headers are replaced together, secret ones too. */
  get keepsHeaders(): boolean {
    return JSON.stringify(this.headers) === JSON.stringify(headerFieldsOf(this.#stored()));
  }

  /** Whether an empty base URL means the document's own servers. */
  get canUseServers(): boolean {
    return this.hints.servers.length > 0 && !this.#stored()?.baseUrl;
  }

  choice(): ConnectionChoice {
    const baseUrl = this.baseUrl.trim();
    const moved = baseUrl !== (this.#stored()?.baseUrl ?? '');
    // A variable's name is in view beside the new address, so saving confirms the two together.
    const keep = this.keepsSecret && !(moved && this.keptIn === 'environment');
    const headers = this.headers.map(({ name, value }) => ({ name: name.trim(), value: value.trim() }));
    return {
      baseUrl: baseUrl === '' && this.canUseServers ? undefined : baseUrl,
      allowPrivate: this.allowPrivate,
      credentials: keep ? undefined : this.#credentials(),
      headers: this.keepsHeaders ? undefined : headers.filter(({ name, value }) => name || value),
      oauth: keep || this.auth !== 'oauth' ? undefined : oauthChoice(this.oauth, this.#secret(), this.#stored()?.oauth),
    };
  }

  #secret(): { value: string } | { env: string } {
    return this.keptIn === 'keychain' ? { value: this.secret } : { env: this.variable.trim() };
  }

  #credentials(): ConnectionChoice['credentials'] {
    const { auth: kind } = this;
    if (kind === 'none' || kind === 'oauth') return [];
    const secret = this.#secret();
    if (kind === 'document') return [{ secret }];
    if (kind === 'bearer' || kind === 'basic') return [{ secret, placement: { kind } }];
    return [{ secret, placement: { kind, name: this.authName.trim() } }];
  }
}

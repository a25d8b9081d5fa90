import { Fault, UsageFault } from '../base/fault.ts';
import type { OAuth } from '../secrets/oauth.ts';
import type { Secret } from '../secrets/secret.ts';
import type { Placement, RequestTemplate } from '../tools/model.ts';
import type { Route } from './dispatchers.ts';

/** How to reach one deployment of an API. `S` is the form that its secrets take. */
export interface Connection<S = Secret> {
  name: string;
  /** Replaces every server and base path in the document. */
  baseUrl?: string;
  allowPrivate: boolean;
  timeoutSeconds?: number;
  credentials: Credential<S>[];
  headers: StaticHeader<S>[];
  /** Query values that hold secret variables. They belong to one tool, and are never stored. */
  query?: { name: string; secret: S }[];
  /** The same for parts of the path and fields of the body. `name` is `path.NAME` or `body.FIELD`. */
  inputs?: { name: string; secret: S }[];
  /** The origins that a person confirmed. A secret goes to no other. */
  origins: string[];
  tls?: Tls;
  /** In place of a base URL, for an MCP server on this computer. */
  command?: LocalCommand<S>;
}

export interface LocalCommand<S = Secret> {
  /** The program and its arguments. No shell reads them. */
  run: string[];
  cwd: string;
  env: StaticHeader<S>[];
}

/** With neither `placement` nor `scheme`, each operation takes the secret in its preferred scheme. */
export interface Credential<S = Secret> {
  secret: S;
  /** Chosen by a person. It covers every operation but those that take no credentials. */
  placement?: Placement;
  /** The id of the one scheme of the document that this secret is for. */
  scheme?: string;
  /** Text before the key. It replaces the scheme's own. */
  prefix?: string;
}

export type StaticHeader<S = Secret> = { name: string; value: string } | { name: string; secret: S };

/** Paths of PEM files. */
export interface Tls {
  ca?: string;
  cert?: string;
  key?: string;
}

export function secretsOf<S>({ credentials, headers, command }: Connection<S>): S[] {
  const holders = [...credentials, ...headers, ...(command?.env ?? [])];
  return holders.flatMap((holder) => ('secret' in holder ? [holder.secret] : []));
}

export function oauthOf({ credentials }: Pick<Connection, 'credentials'>): OAuth | undefined {
  return credentials.flatMap(({ secret }) => ('oauth' in secret ? secret.oauth : []))[0];
}

/** The rules for one request. `isHome` says that it goes to an origin that the connection is for. */
export function routeOf({ allowPrivate, tls }: Connection, url: URL, hasSecret: boolean, isHome: boolean): Route {
  return {
    allowPrivate,
    secretInClear: hasSecret && url.protocol === 'http:',
    // A client certificate is a credential too.
    tls: isHome ? tls : tls && { ca: tls.ca },
  };
}

/** On a shared address, this header decides who gets a request, as much as the URL does. */
export function hostHeaderOf({ headers }: Pick<Connection, 'headers'>): string | undefined {
  const header = headers.findLast(({ name }) => name.toLowerCase() === 'host');
  return header && 'value' in header ? header.value : undefined;
}

/** Checks a base URL that a person gave, and returns it without a closing slash. */
export function parseBaseUrl(text: string): string {
  const url = URL.parse(text.trim());
  // No message repeats the URL, as what is wrong with it may be a secret inside it.
  if (url?.protocol !== 'http:' && url?.protocol !== 'https:') {
    throw new UsageFault('The base URL must be a full address that starts with https:// or http://.');
  }
  if (url.username || url.password) {
    throw new UsageFault('The base URL must not hold credentials. Give them as the secret, with basic auth.');
  }
  if (/[?#]/.test(url.href)) throw new UsageFault('The base URL must not have a query or a fragment.');
  if (/[{}]/.test(text)) throw new UsageFault('The base URL still has a {placeholder}. Put its value in.');
  return url.href.replace(/\/+$/, '');
}

/** Stands where a local command has no URL. */
export const COMMAND_URL = 'stdio:command';

export function baseUrlFor(
  request: RequestTemplate,
  connection: Pick<Connection, 'baseUrl' | 'command'>,
): string | undefined {
  if (request.mcp !== undefined && connection.command) return COMMAND_URL;
  return connection.baseUrl ?? request.server;
}

export const NO_ADDRESS = 'the document gives no usable address for the API, so it needs a base URL (--base-url URL)';

export function requireBaseUrl(request: RequestTemplate, connection: Connection): string {
  const baseUrl = baseUrlFor(request, connection);
  if (baseUrl === undefined) throw new Fault(`Nothing was sent: ${NO_ADDRESS}.`);
  return baseUrl;
}

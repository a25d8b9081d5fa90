import { resolve } from 'node:path';
import { unique } from '../base/collections.ts';
import { UsageFault } from '../base/fault.ts';
import { mapValues } from '../base/json.ts';
import { LIMITS } from '../base/limits.ts';
import { listSome } from '../base/text.ts';
import { checkSecretInput, looksLikeSecret, type SecretInput } from '../secrets/secret.ts';
import type { Scheme, Tool } from '../tools/model.ts';
import { checkHeader, checkOwnHeader } from '../tools/request/headers.ts';
import { replaceVariables, variablesIn } from '../tools/variables.ts';
import { chooseAuth } from './choose-auth.ts';
import {
  baseUrlFor,
  parseBaseUrl,
  type Connection,
  type Credential,
  type StaticHeader,
  type Tls,
} from './connection.ts';

/** A connection as a person describes it. */
export interface ConnectionInput {
  baseUrl?: string;
  allowPrivate?: boolean;
  timeoutSeconds?: number;
  credentials?: Credential<SecretInput>[];
  headers?: StaticHeader<SecretInput>[];
  tls?: Tls;
}

export const CREDENTIAL_NAME = /auth|cookie|token|secret|passw|credential|signature|session|jwt|(?<!idempotency.)key/i;

/** Checks what a person gave against the tools that will use it. Reads no secret and makes no request. */
export function newConnection(input: ConnectionInput, tools: Tool[]): Connection<SecretInput> {
  const { timeoutSeconds, credentials = [], tls } = input;
  if (timeoutSeconds !== undefined && !(timeoutSeconds > 0 && timeoutSeconds <= LIMITS.callSeconds)) {
    throw new UsageFault(`The timeout must be above 0 and at most ${LIMITS.callSeconds} seconds.`);
  }
  if (!tls?.cert !== !tls?.key) throw new UsageFault('A client certificate and its key go together: give both.');
  const baseUrl = input.baseUrl === undefined ? undefined : parseBaseUrl(input.baseUrl);
  const schemes = tools.flatMap(({ request }) => request.security?.flat() ?? []);
  const connection: Connection<SecretInput> = {
    name: 'default',
    baseUrl,
    allowPrivate: input.allowPrivate ?? false,
    timeoutSeconds,
    credentials,
    headers: (input.headers ?? []).map((header) => staticHeader(header, schemes)),
    origins: originsOf(tools, { baseUrl }),
    tls: tls && mapValues({ ...tls }, (path) => path && resolve(path)),
  };
  checkCredentials(connection, tools, schemes);
  return connection;
}

export function originsOf(tools: Tool[], connection: Pick<Connection, 'baseUrl'>): string[] {
  const baseUrls = unique(tools.flatMap(({ request }) => baseUrlFor(request, connection) ?? []));
  return unique(baseUrls.map((url) => new URL(url).origin));
}

/** A credential that was typed into a header is a secret like any other. */
function staticHeader(header: StaticHeader<SecretInput>, schemes: Scheme[]): StaticHeader<SecretInput> {
  const { name } = header;
  if (name.toLowerCase() === 'host') {
    if ('secret' in header || variablesIn(header.value).length > 0) {
      throw new UsageFault('The header Host says where secrets go, so it must be written out.');
    }
    checkHeader(name, header.value, UsageFault);
    return header;
  }
  checkOwnHeader(name, 'value' in header ? header.value : '');
  if ('secret' in header) checkSecretInput(header.secret);
  if ('secret' in header || !holdsCredential(name, header.value, schemes)) return header;
  if (variablesIn(header.value).length === 0) return { name, secret: { value: header.value } };
  throw new UsageFault(`The header ${name} has a credential beside a variable. Put it in a secret variable too.`);
}

/** Whether a value that a person wrote under this name spells out a credential, and does not just refer to one. */
export function holdsCredential(name: string, value: string, schemes: Scheme[] = []): boolean {
  const text = replaceVariables(value, () => '');
  if (text !== value) return looksLikeSecret(text);
  return (
    value !== '' &&
    (CREDENTIAL_NAME.test(name) ||
      /^(bearer|basic|token) /i.test(value) ||
      looksLikeSecret(value) ||
      schemes.some(
        ({ placement }) => placement?.kind === 'header' && placement.name.toLowerCase() === name.toLowerCase(),
      ))
  );
}

function checkCredentials(connection: Connection<SecretInput>, tools: Tool[], schemes: Scheme[]): void {
  const { credentials } = connection;
  const ids = unique(schemes.map(({ id }) => id));
  for (const { secret, placement, scheme } of credentials) {
    checkSecretInput(secret);
    if (placement?.kind === 'header') checkHeader(placement.name, '', UsageFault);
    if (scheme !== undefined && !ids.includes(scheme)) {
      throw new UsageFault(`No operation uses a scheme "${scheme}". The schemes are: ${listSome(ids) || 'none'}.`);
    }
  }
  if (credentials.every(({ placement }) => placement)) return;
  if (credentials.length > 1 && credentials.some(({ placement, scheme }) => !placement && !scheme)) {
    throw new UsageFault(
      `With several secrets, say which scheme each is for (--secret-env SCHEME=VAR): ${listSome(ids)}.`,
    );
  }
  const choices = tools.map(({ request }) => chooseAuth(request.security, connection));
  const areAllOpen = tools.every(({ request }) => request.security?.flat().length === 0);
  if (areAllOpen || choices.some(({ uses }) => uses.length > 0)) return;
  throw new UsageFault(
    choices.find(({ problem }) => problem)?.problem ??
      'The document has no security scheme for these operations, so say where the secret goes: ' +
        '--auth bearer, basic, header:NAME, query:NAME or cookie:NAME.',
  );
}

import { resolve } from 'node:path';
import { unique } from '../base/collections.ts';
import { UsageFault } from '../base/fault.ts';
import { mapValues } from '../base/json.ts';
import { LIMITS } from '../base/limits.ts';
import { listSome } from '../base/text.ts';
import { checkSecretInput, type SecretInput } from '../secrets/secret.ts';
import type { Scheme, Tool } from '../tools/model.ts';
import { checkHeader, checkOwnHeader } from '../tools/request/headers.ts';
import { variablesIn } from '../tools/variables.ts';
import { chooseAuth } from './choose-auth.ts';
import { newCommand } from './command.ts';
import {
  baseUrlFor,
  parseBaseUrl,
  type Connection,
  type Credential,
  type LocalCommand,
  type StaticHeader,
  type Tls,
} from './connection.ts';
import { holdsCredential } from './holds-credential.ts';
import { newOAuth, type OAuthInput } from './oauth/settings.ts';

/** A connection as a person describes it. */
export interface ConnectionInput {
  baseUrl?: string;
  allowPrivate?: boolean;
  timeoutSeconds?: number;
  credentials?: Credential<SecretInput>[];
  headers?: StaticHeader<SecretInput>[];
  tls?: Tls;
  /** It goes with `credentials`: giving either replaces both. */
  oauth?: OAuthInput;
  command?: LocalCommand<SecretInput>;
}

export interface Purpose {
  /** A person will see each new origin in a plan, and confirm it. */
  isPlanned?: boolean;
  /** It leads to an MCP server, and not to an API. */
  isMcp?: boolean;
}

/** Checks what a person gave against the tools that will use it. Reads no secret and makes no request. */
export function newConnection(input: ConnectionInput, tools: Tool[], purpose: Purpose = {}): Connection {
  const { timeoutSeconds, credentials = [], tls } = input;
  if (timeoutSeconds !== undefined && !(timeoutSeconds > 0 && timeoutSeconds <= LIMITS.callSeconds)) {
    throw new UsageFault(`The timeout must be above 0 and at most ${LIMITS.callSeconds} seconds.`);
  }
  if (!tls?.cert !== !tls?.key) throw new UsageFault('A client certificate and its key go together: give both.');
  if (input.command) return commandConnection(input, purpose);
  // No path is added to an MCP server's URL, so its closing slash counts.
  const slash = purpose.isMcp && input.baseUrl?.trim().endsWith('/') ? '/' : '';
  const baseUrl = input.baseUrl === undefined ? undefined : parseBaseUrl(input.baseUrl) + slash;
  const schemes = tools.flatMap(({ request }) => request.security?.flat() ?? []);
  const connection: Connection<SecretInput> = {
    name: 'default',
    baseUrl,
    allowPrivate: input.allowPrivate ?? false,
    timeoutSeconds,
    credentials,
    headers: (input.headers ?? []).map((header) => staticHeader(header, schemes)),
    origins: baseUrl === undefined ? originsOf(tools, {}) : [new URL(baseUrl).origin],
    tls: tls && mapValues({ ...tls }, (path) => path && resolve(path)),
  };
  checkCredentials(connection, tools, schemes);
  if (!input.oauth) return connection;
  const home = baseUrl ?? tools.find(({ request }) => request.server)?.request.server;
  // MCP has a client ask for a token that is good at this server alone.
  const resource = purpose.isMcp && baseUrl && { parameters: { resource: baseUrl, ...input.oauth.parameters } };
  const oauth = newOAuth(
    { ...input.oauth, ...resource },
    { tools, baseUrl: home, isPlanned: purpose.isPlanned ?? false },
  );
  return { ...connection, credentials: [...credentials, { secret: { oauth }, placement: { kind: 'bearer' } }] };
}

function commandConnection(input: ConnectionInput, { isMcp }: Purpose): Connection {
  const { baseUrl, credentials, headers, tls, oauth, timeoutSeconds } = input;
  if (!isMcp) throw new UsageFault('Only a group whose source is an MCP server can have a command.');
  if (baseUrl ?? tls ?? oauth ?? credentials?.[0] ?? headers?.[0]) {
    throw new UsageFault('A command has no URL, auth or headers. It gets a secret as a variable (--env NAME).');
  }
  const command = newCommand(input.command!);
  return { name: 'default', allowPrivate: false, timeoutSeconds, credentials: [], headers: [], origins: [], command };
}

export function originsOf(tools: Tool[], { baseUrl }: Pick<Connection, 'baseUrl'>): string[] {
  const baseUrls = unique(tools.flatMap(({ request }) => baseUrlFor(request, { baseUrl }) ?? []));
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

import { isDeepStrictEqual } from 'node:util';
import { tokenOrigins, type OAuth } from '../secrets/oauth.ts';
import { describeSecret, type SecretInput } from '../secrets/secret.ts';
import type { Tool } from '../tools/model.ts';
import { commandLine } from '../upstream/command.ts';
import {
  hostHeaderOf,
  oauthOf,
  secretsOf,
  type Connection,
  type Credential,
  type LocalCommand,
  type StaticHeader,
} from '../upstream/connection.ts';
import { newConnection, type ConnectionInput, type Purpose } from '../upstream/new-connection.ts';
import { isSameJson } from './plan/compare.ts';

/**
 * Stands for the secret that the connection already has in that very place. It is all that a manifest can say of a
 * secret in the keychain, so a manifest cannot reach one that belongs elsewhere.
 */
export const STORED: SecretInput = Object.freeze({ value: 'stored' });

/**
 * A connection after a person's changes: what they leave out stays. Its secrets stay only while every origin is one that
 * they were confirmed for; at a new base URL they must be given again.
 */
export function revisedConnection(
  before: Connection | undefined,
  input: ConnectionInput,
  tools: Tool[],
  purpose?: Purpose,
): Connection {
  if (input.command ?? (before?.command && input.baseUrl === undefined)) return revisedCommand(before, input, purpose);
  const given = newConnection({ ...input, baseUrl: input.baseUrl ?? before?.baseUrl }, tools, purpose);
  const { origins } = given;
  const hasNewOrigin = origins.some((origin) => !before?.origins.includes(origin));
  const hasMoved =
    (input.baseUrl !== undefined && hasNewOrigin) ||
    (input.headers !== undefined && before !== undefined && hostHeaderOf(given) !== hostHeaderOf(before));
  const plainHeaders = before?.headers.filter((header) => 'value' in header) ?? [];
  const kept: Connection = before && !hasMoved ? before : { ...given, credentials: [], headers: plainHeaders };
  const revised: Connection = {
    ...given,
    name: before?.name ?? given.name,
    allowPrivate: input.allowPrivate ?? kept.allowPrivate,
    timeoutSeconds: given.timeoutSeconds ?? before?.timeoutSeconds,
    credentials:
      (input.credentials ?? input.oauth)
        ? revisedCredentials(given.credentials, kept.credentials, hasNewOrigin)
        : kept.credentials,
    headers: input.headers ? withStored(given.headers, kept.headers, isSameHeader) : kept.headers,
    tls: given.tls ?? kept.tls,
  };
  // A document that starts to name another server must not draw a stored secret there.
  const keepsSecret =
    before &&
    (secretsOf(revised).some((secret) => secretsOf(before).includes(secret)) ||
      (revised.tls?.cert !== undefined && revised.tls === before.tls));
  return { ...revised, origins: keepsSecret ? before.origins : origins };
}

/** A stored secret stays only for the very command that it was confirmed for, with the same plain variables. */
function revisedCommand(before: Connection | undefined, input: ConnectionInput, purpose?: Purpose): Connection {
  // Checked as a command's input even where the stored command stays, so that a header or a secret is refused.
  const given = newConnection({ ...input, command: input.command ?? { ...before!.command!, env: [] } }, [], purpose);
  const settings = {
    ...given,
    name: before?.name ?? given.name,
    timeoutSeconds: given.timeoutSeconds ?? before?.timeoutSeconds,
  };
  if (!input.command) return { ...settings, command: before!.command };
  const command = given.command!;
  const kept = before?.command && isSameCommand(before.command, command) ? before.command.env : [];
  return { ...settings, command: { ...command, env: withStored(command.env, kept, (a, b) => a.name === b.name) } };
}

function isSameCommand(a: LocalCommand, b: LocalCommand): boolean {
  const plain = ({ run, cwd, env }: LocalCommand): unknown => [
    run,
    cwd,
    env.map((variable) => ('value' in variable ? variable : variable.name)),
  ];
  return isDeepStrictEqual(plain(a), plain(b));
}

/** OAuth that is as it was keeps its tokens. A stored client secret stays only for the same token URLs. */
function revisedCredentials(given: Credential[], kept: Credential[], hasNewOrigin: boolean): Credential[] {
  const stored = kept.find(({ secret }) => 'oauth' in secret);
  const { tokens: _, ...was } = oauthOf({ credentials: kept }) ?? ({} as Partial<OAuth>);
  return withStored(given, kept, isSamePlace).flatMap((credential) => {
    if (!('oauth' in credential.secret)) return credential;
    let { oauth } = credential.secret;
    if (oauth.secret !== STORED && hasNewOrigin) return credential;
    if (oauth.secret === STORED) {
      if (!was.secret || was.tokenUrl !== oauth.tokenUrl || was.refreshUrl !== oauth.refreshUrl) return [];
      oauth = { ...oauth, secret: was.secret };
    }
    return isSameJson(oauth, was) ? stored! : { ...credential, secret: { oauth } };
  });
}

function isSamePlace(a: Credential, b: Credential): boolean {
  return !('oauth' in b.secret) && a.scheme === b.scheme && isDeepStrictEqual(a.placement, b.placement);
}

export function isSameHeader(a: StaticHeader, b: StaticHeader): boolean {
  return a.name.toLowerCase() === b.name.toLowerCase();
}

/** What asks for a stored secret gets the one in its place, or is left out. */
function withStored<T extends Credential | StaticHeader>(given: T[], kept: T[], isSame: (a: T, b: T) => boolean): T[] {
  return given.flatMap((holder) => {
    if (!('secret' in holder) || holder.secret !== STORED) return [holder];
    const stored = kept.find((other) => isSame(holder, other));
    return stored && 'secret' in stored ? [{ ...holder, secret: stored.secret }] : [];
  });
}

export interface SecretPair {
  secret: string;
  origin: string;
}

/** Each pair of a secret and an origin that `after` has and `before` had not. */
export function newPairs(before: Connection | undefined, after: Connection): SecretPair[] {
  const known = before ? secretsOf(before) : [];
  return secretsOf(after).flatMap((secret) => {
    const isKnown = known.some((other) => isDeepStrictEqual(other, secret));
    if (after.command) {
      const isSame = isKnown && before!.command && isSameCommand(before!.command, after.command);
      return isSame ? [] : { secret: describeSecret(secret), origin: `the command ${commandLine(after.command)}` };
    }
    const origins = after.origins.filter((origin) => !isKnown || !before!.origins.includes(origin));
    const pairs = origins.map((origin) => ({ secret: describeSecret(secret), origin }));
    return 'oauth' in secret && !isKnown ? [...tokenPairs(secret.oauth), ...pairs] : pairs;
  });
}

function tokenPairs(oauth: OAuth): SecretPair[] {
  const secret = oauth.secret ? describeSecret(oauth.secret) : 'the OAuth sign-in';
  return tokenOrigins(oauth).map((origin) => ({ secret, origin }));
}

/** Tells of each secret that a person would expect the connection to have, and that it has not. */
export function lostSecretWarnings(
  before: Connection | undefined,
  input: ConnectionInput,
  after: Connection,
): string[] {
  const credentials = input.oauth ? [...(input.credentials ?? []), { secret: input.oauth }] : input.credentials;
  const expected = after.command
    ? (input.command?.env ?? [])
    : [...(credentials ?? before?.credentials ?? []), ...(input.headers ?? before?.headers ?? [])];
  if (expected.filter((holder) => 'secret' in holder).length <= secretsOf(after).length) return [];
  const hasMoved = before && (before.baseUrl !== after.baseUrl || hostHeaderOf(before) !== hostHeaderOf(after));
  return [
    hasMoved && secretsOf(before).length > 0
      ? 'The connection has a new origin, so the stored secret is dropped. Give the secret again.'
      : `The connection ${after.name} has no stored secret to keep. Give it with "toolrack connections set".`,
  ];
}

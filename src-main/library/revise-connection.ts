import { isDeepStrictEqual } from 'node:util';
import { describeSecret, type SecretInput } from '../secrets/secret.ts';
import type { Tool } from '../tools/model.ts';
import {
  hostHeaderOf,
  secretsOf,
  type Connection,
  type Credential,
  type StaticHeader,
} from '../upstream/connection.ts';
import { newConnection, originsOf, type ConnectionInput } from '../upstream/new-connection.ts';

/**
 * Stands for the secret that the connection already has in that very place. It is all that a manifest can say of a
 * secret in the keychain, so a manifest cannot reach one that belongs elsewhere.
 */
export const STORED: SecretInput = Object.freeze({ value: 'stored' });

/**
 * A connection after a person's changes: what they leave out stays. Its secrets stay only while every origin is one that
 * they were confirmed for; at a new base URL they must be given again.
 */
export function revisedConnection(before: Connection | undefined, input: ConnectionInput, tools: Tool[]): Connection {
  const given = newConnection({ ...input, baseUrl: input.baseUrl ?? before?.baseUrl }, tools);
  const origins = given.baseUrl === undefined ? originsOf(tools, given) : [new URL(given.baseUrl).origin];
  const hasMoved =
    (input.baseUrl !== undefined && origins.some((origin) => !before?.origins.includes(origin))) ||
    (input.headers !== undefined && before !== undefined && hostHeaderOf(given) !== hostHeaderOf(before));
  const plainHeaders = before?.headers.filter((header) => 'value' in header) ?? [];
  const kept: Connection = before && !hasMoved ? before : { ...given, credentials: [], headers: plainHeaders };
  const revised: Connection = {
    ...given,
    name: before?.name ?? given.name,
    allowPrivate: input.allowPrivate ?? kept.allowPrivate,
    timeoutSeconds: given.timeoutSeconds ?? before?.timeoutSeconds,
    credentials: input.credentials ? withStored(given.credentials, kept.credentials, isSamePlace) : kept.credentials,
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

function isSamePlace(a: Credential, b: Credential): boolean {
  return a.scheme === b.scheme && isDeepStrictEqual(a.placement, b.placement);
}

function isSameHeader(a: StaticHeader, b: StaticHeader): boolean {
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
    const origins = after.origins.filter((origin) => !isKnown || !before!.origins.includes(origin));
    return origins.map((origin) => ({ secret: describeSecret(secret), origin }));
  });
}

/** Tells of each secret that a person would expect the connection to have, and that it has not. */
export function lostSecretWarnings(
  before: Connection | undefined,
  input: ConnectionInput,
  after: Connection,
): string[] {
  const expected = [...(input.credentials ?? before?.credentials ?? []), ...(input.headers ?? before?.headers ?? [])];
  if (expected.filter((holder) => 'secret' in holder).length <= secretsOf(after).length) return [];
  const hasMoved = before && (before.baseUrl !== after.baseUrl || hostHeaderOf(before) !== hostHeaderOf(after));
  return [
    hasMoved && secretsOf(before).length > 0
      ? 'The connection has a new origin, so the stored secret is dropped. Give the secret again.'
      : `The connection ${after.name} has no stored secret to keep. Give it with "toolrack connections set".`,
  ];
}

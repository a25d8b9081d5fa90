// A tool's connection as its file states it: with the name of an environment variable wherever there is a secret.
import { cached } from '../base/collections.ts';
import { Fault } from '../base/fault.ts';
import type { Secret } from '../secrets/secret.ts';
import type { Scheme } from '../tools/model.ts';
import { snakeCase, startingWithLetter } from '../tools/names.ts';
import { placementText } from '../tools/placement.ts';
import { isPlainlyPrivate } from '../upstream/address.ts';
import type { BoundTool } from '../upstream/bound-tool.ts';
import { chooseAuth } from '../upstream/choose-auth.ts';
import { baseUrlFor, type Connection, type Credential } from '../upstream/connection.ts';
import { ifAny } from './request.ts';
import type * as Exported from './runtime/runtime.d.mts';

/** The environment variables that an export reads, and what each holds. */
export class Variables {
  readonly purposes = new Map<string, string>();
  /** By the JSON of a secret that is in no variable yet. */
  readonly #names = new Map<string, string>();

  static nameOf(api: string, suffix: string): string {
    return `${startingWithLetter(snakeCase(api).slice(0, 40).replace(/_$/, ''), 'api')}_${snakeCase(suffix) || 'key'}`.toUpperCase();
  }

  note(name: string, purpose: string): string {
    cached(this.purposes, name, () => purpose);
    return name;
  }

  /** A secret from the keychain or a flag is never written out. It gets a variable that no other secret has. */
  refer(secret: Secret, wished: string, purpose: string): Exported.Secret {
    if ('parts' in secret) {
      return {
        parts: secret.parts.map((part) =>
          typeof part === 'string' ? part : this.refer(part, wished, `part of ${purpose}`),
        ),
      };
    }
    if ('oauth' in secret && secret.oauth.flow === 'client-credentials') {
      const { flow, clientId, clientAuth, tokenUrl, scopes, parameters } = secret.oauth;
      const own = this.refer(secret.oauth.secret!, wished, 'the OAuth client secret');
      return { oauth: { flow, clientId, secret: own, clientAuth, tokenUrl, scopes, parameters } };
    }
    if ('env' in secret) return { env: this.note(secret.env, purpose) };
    const unused = (name: string, count = 1): string =>
      this.purposes.has(name) ? unused(`${wished}_${count + 1}`, count + 1) : name;
    return {
      env: this.note(
        cached(this.#names, JSON.stringify(secret), () => unused(wished)),
        'oauth' in secret ? 'an OAuth access token, as exported tools cannot sign in' : purpose,
      ),
    };
  }
}

/** For a document whose secrets nobody has named: one variable, or one for each scheme where several go together. */
export function defaultCredentials(
  api: string,
  security: Scheme[][] | undefined,
  headers: Connection['headers'],
): Credential[] {
  const one = [{ secret: { env: Variables.nameOf(api, 'secret') } }];
  if (!chooseAuth(security, { credentials: one, headers }).problem) return one;
  const schemes = security?.find((alternative) => alternative.every(({ placement }) => placement)) ?? [];
  return schemes.map(({ id }) => ({ scheme: id, secret: { env: Variables.nameOf(api, `secret ${id}`) } }));
}

/** A person who writes a private base URL means it. One that a document names needs the opt-in. */
export function allowingWrittenAddress<C extends Connection>(connection: C): C {
  const { baseUrl, allowPrivate } = connection;
  return { ...connection, allowPrivate: allowPrivate || (baseUrl !== undefined && isPlainlyPrivate(new URL(baseUrl))) };
}

export function exportedConnection(
  { tool, connection }: BoundTool,
  api: string,
  variables: Variables,
): Exported.Connection {
  const { security } = tool.request;
  const { uses, problem } = chooseAuth(security, connection);
  if (problem) throw new Fault(problem);
  if (connection.tls?.cert) throw new Fault('fetch cannot present a client certificate');
  if (connection.inputs) throw new Fault('an export cannot have a secret variable in its path or its body');
  const baseUrl = baseUrlFor(tool.request, connection);
  const refer = (secret: Secret, suffix: string, purpose: string): Exported.Secret =>
    variables.refer(secret, Variables.nameOf(api, suffix), purpose);
  const headers = connection.headers.map((header) =>
    'secret' in header
      ? { name: header.name, secret: refer(header.secret, header.name, `the header ${header.name}`) }
      : header,
  );
  const query = connection.query?.map(({ name, secret }) => ({
    name,
    secret: refer(secret, name, `the query value ${name}`),
  }));
  const credentials = uses.map(({ secret, placement, prefix }) => ({
    secret: refer(
      secret,
      'secret',
      placement.kind === 'basic' ? 'user:password, for basic auth' : `the secret (${placementText(placement)})`,
    ),
    placement,
    prefix,
    optional: security?.some(({ length }) => length === 0) || undefined,
  }));
  const hasSecret = uses.length > 0 || query?.length || headers.some((header) => 'secret' in header);
  if (hasSecret && baseUrl && !connection.origins.includes(new URL(baseUrl).origin)) {
    throw new Fault(`the connection's secret is not confirmed for ${new URL(baseUrl).origin}`);
  }
  const purpose = baseUrl ? 'optional: another base URL' : 'the base URL, which the document does not give';
  return {
    baseUrl,
    baseUrlEnv: variables.note(Variables.nameOf(api, 'base url'), purpose),
    allowPrivate: connection.allowPrivate || undefined,
    timeoutSeconds: connection.timeoutSeconds,
    credentials: ifAny(credentials),
    headers: ifAny(headers),
    query: ifAny(query),
  };
}

import { Fault } from '../base/fault.ts';
import { setOwn } from '../base/json.ts';
import { readSecret, type Secret } from '../secrets/secret.ts';
import type { Scheme } from '../tools/model.ts';
import { cookieNames } from '../tools/placement.ts';
import { keyOf, setHeader, type PlainRequest } from '../tools/request/build.ts';
import { isHeaderValue } from '../tools/request/headers.ts';
import { percentEncode } from '../tools/request/styles.ts';
import { MASK, Redactor } from '../tools/result/redact.ts';
import { chooseAuth, type CredentialUse } from './choose-auth.ts';
import type { Connection } from './connection.ts';

/** What a connection adds to each request of one tool. */
export interface Additions {
  headers: [name: string, value: string][];
  query: string[];
  cookies: string[];
  /** For the path and the body, by place. */
  inputs: [place: string, value: string][];
  /** For a local command. */
  env: Record<string, string>;
  /** The OAuth access token among them. */
  token?: string;
  hasSecret: boolean;
  redactor: Redactor;
}

/** Where secrets go into its path or its body, it has masks there, and the way to build it again with them. */
export type OpenRequest = PlainRequest & { withSecrets?(inputs: Additions['inputs']): PlainRequest };

/** A secret's reference changes whenever its value does, so what was read stays good. */
const values = new WeakMap<Secret, string>();

async function valueOf(secret: Secret): Promise<string> {
  if (!values.has(secret)) values.set(secret, await readSecret(secret));
  return values.get(secret)!;
}

export interface Filling {
  /** No secret is read, and a mask stands wherever one would. */
  masked?: boolean;
  token?: string;
  /** The token before it, which an API may still echo. */
  formerToken?: string;
}

export async function additionsFor(
  security: Scheme[][] | undefined,
  connection: Connection,
  { masked = false, token, formerToken }: Filling = {},
): Promise<Additions> {
  const { uses, problem } = chooseAuth(security, connection);
  if (problem) throw new Fault(problem);
  const added: Omit<Additions, 'redactor' | 'hasSecret'> = {
    headers: [],
    query: [],
    cookies: [],
    inputs: [],
    env: {},
    token,
  };
  const secrets: string[] = formerToken ? [formerToken] : [];
  const read = async (secret: Secret): Promise<string> => {
    const given = masked ? MASK : await valueOf(secret);
    if ('oauth' in secret) secrets.push(given);
    const value = 'oauth' in secret && !masked ? token! : given;
    if (!isHeaderValue(value)) throw new Fault("The connection's secret holds a line break or a control character.");
    // An API may echo just the token of `Bearer TOKEN`, or the value of `name=VALUE`.
    secrets.push(value, ...value.split(/[ ;=]/).filter((part) => part.length >= 8));
    if ('parts' in secret) for (const part of secret.parts) if (typeof part !== 'string') await read(part);
    return value;
  };
  for (const header of connection.headers) {
    added.headers.push([header.name, 'secret' in header ? await read(header.secret) : header.value]);
  }
  for (const { name, secret } of connection.query ?? []) {
    place({ secret, placement: { kind: 'query', name } }, await read(secret), added, secrets);
  }
  for (const { name, secret } of connection.inputs ?? []) added.inputs.push([name, await read(secret)]);
  for (const variable of connection.command?.env ?? []) {
    const value = 'value' in variable ? variable.value : masked ? MASK : await valueOf(variable.secret);
    if ('secret' in variable) secrets.push(value);
    setOwn(added.env, variable.name, value);
  }
  for (const use of uses) place(use, await read(use.secret), added, secrets);
  return { ...added, hasSecret: secrets.length > 0, redactor: new Redactor(masked ? [] : secrets) };
}

function place(
  { placement, prefix }: CredentialUse,
  secret: string,
  added: Pick<Additions, 'headers' | 'query' | 'cookies'>,
  secrets: string[],
): void {
  // People paste a key with its prefix as often as without.
  const after = (word = ''): string => (secret.toLowerCase().startsWith(word.toLowerCase()) ? secret : word + secret);
  const isMask = secret === MASK;
  switch (placement.kind) {
    case 'bearer':
      return void added.headers.push(['Authorization', after('Bearer ')]);
    case 'basic': {
      // An API that takes its key as the user name wants an empty password.
      const pair = secret.includes(':') ? secret : `${secret}:`;
      const colon = pair.indexOf(':');
      const [user, password] = [pair.slice(0, colon), pair.slice(colon + 1)];
      secrets.push(
        pair,
        password.length > 1 ? password : user,
        ...(user.length >= 20 && !user.includes('@') ? [user] : []),
      );
      return void added.headers.push([
        'Authorization',
        `Basic ${isMask ? MASK : Buffer.from(pair).toString('base64')}`,
      ]);
    }
    case 'header':
      // A key with a space in it brings a scheme of its own.
      return void added.headers.push([
        placement.name,
        prefix?.endsWith(' ') && secret.includes(' ') ? secret : after(prefix),
      ]);
    case 'query':
      return void added.query.push(`${percentEncode(placement.name)}=${isMask ? MASK : percentEncode(after(prefix))}`);
    case 'cookie':
      return void added.cookies.push(`${placement.name}=${after(prefix).replace(/[; ]/g, percentEncode)}`);
  }
}

/** What the connection adds wins over what arguments put in the same place. */
export function withAdditions(plain: OpenRequest, { headers, query, cookies, inputs }: Additions): PlainRequest {
  const request = plain.withSecrets?.(inputs) ?? plain;
  const without = (pieces: string[], added: string[]): string[] =>
    added.length === 0
      ? [...pieces]
      : [...pieces.filter((piece) => !added.some((other) => keyOf(other) === keyOf(piece))), ...added];
  const whole = {
    ...request,
    headers: new Map(request.headers),
    query: without(request.query, query),
    cookies: without(request.cookies, cookies),
  };
  for (const [name, value] of headers) {
    // A multipart body cannot be read without the boundary in its own content type.
    const keepsOwn =
      name.toLowerCase() === 'content-type' && request.headers.get('content-type')?.[1].includes('boundary=');
    if (name.toLowerCase() === 'cookie') {
      whole.cookies = whole.cookies.filter(
        (cookie) => cookies.includes(cookie) || !cookieNames(value).includes(keyOf(cookie)),
      );
    }
    if (!keepsOwn) setHeader(whole, name, value);
  }
  return whole;
}

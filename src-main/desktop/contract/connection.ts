import * as z from 'zod/mini';
import { CLIENT_AUTHS, FLOWS, type OAuth } from '../../secrets/oauth.ts';
import type { Credential, Tls } from '../../upstream/connection.ts';
import { text } from './takes.ts';

/** A secret's number is its place among the credentials. */
export type ConnectionField = 'baseUrl' | `secret ${number}` | 'client secret' | 'headers' | 'timeout';

/** What a document says about reaching its API. */
export interface ConnectionHints {
  servers: string[];
  /** What a base URL usually ends in. Known only while the document is open. */
  basePath?: string;
  /** Where it would have a secret sent, in words. Empty if it names no scheme that can be applied. */
  auth: string[];
  /** That secret is a user and a password. */
  isBasic?: boolean;
  /** The schemes that can be applied, each with where it sends its secret. */
  schemes: { id: string; place: string }[];
}

/** Says where a secret is kept, and never what it is. `env` is absent for one in the keychain. */
export interface SecretView {
  env?: string;
}

/** `value` is absent where it is a secret. */
export interface PairView extends SecretView {
  name: string;
  value?: string;
}

export interface ConnectionView {
  name: string;
  baseUrl?: string;
  allowPrivate: boolean;
  timeoutSeconds?: number;
  tls?: Tls;
  credentials: Credential<SecretView>[];
  headers: PairView[];
  oauth?: Omit<OAuth<SecretView>, 'tokens'>;
  /** In place of a base URL, for an MCP server on this computer. `line` is what a person reads. */
  command?: { line: string; run: string[]; cwd: string; env: PairView[] };
  /** Each way in which a secret is sent, in words. */
  auth: string[];
  warnings: string[];
}

const placement = z.union([
  z.strictObject({ kind: z.enum(['bearer', 'basic']) }),
  z.strictObject({ kind: z.enum(['header', 'query', 'cookie']), name: text }),
]);

/**
 * `stored` is the secret that is in that very place already. There is no form for a keychain reference, so the page
 * cannot point one connection at another's secret.
 */
export const secret = z.union([z.strictObject({ value: text }), z.strictObject({ env: text }), z.literal('stored')]);

const pairs = z.array(z.union([z.strictObject({ name: text, value: text }), z.strictObject({ name: text, secret })]));

/** In seconds, as it was typed. Empty for the longest that a call may take. */
const timeout = z.optional(text);

const oauth = z.strictObject({
  flow: z.enum(FLOWS),
  clientId: text,
  secret: z.optional(secret),
  clientAuth: z.optional(z.enum(CLIENT_AUTHS)),
  tokenUrl: z.optional(text),
  refreshUrl: z.optional(text),
  authorizationUrl: z.optional(text),
  redirectUri: z.optional(text),
  scopes: z.optional(z.array(text)),
  parameters: z.optional(z.record(text, text)),
});

const credential = z.strictObject({
  secret,
  placement: z.optional(placement),
  scheme: z.optional(text),
  prefix: z.optional(text),
});

/** What is left out stays as it is. */
export const connection = z.strictObject({
  oauth: z.optional(oauth),
  baseUrl: z.optional(text),
  allowPrivate: z.boolean(),
  credentials: z.optional(z.array(credential)),
  headers: z.optional(pairs),
  timeout,
  tls: z.optional(z.partial(z.strictObject({ ca: text, cert: text, key: text }))),
});

/** An empty `cwd` is the home folder. */
export const command = z.strictObject({ run: z.array(text), cwd: text, env: pairs, timeout });

export const reach = z.union([command, connection]);

export type SecretChoice = z.infer<typeof secret>;
export type PairChoice = z.infer<typeof pairs>[number];
export type CommandChoice = z.infer<typeof command>;
export type ReachChoice = z.infer<typeof reach>;

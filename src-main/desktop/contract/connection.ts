import * as z from 'zod/mini';
import { CLIENT_AUTHS, FLOWS } from '../../secrets/oauth.ts';
import { text } from './takes.ts';

const placement = z.union([
  z.strictObject({ kind: z.enum(['bearer', 'basic']) }),
  z.strictObject({ kind: z.enum(['header', 'query', 'cookie']), name: text }),
]);

/** It has no form for a keychain reference, so the page cannot point one connection at another's secret. */
export const secret = z.union([z.strictObject({ value: text }), z.strictObject({ env: text })]);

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

export const connection = z.strictObject({
  oauth: z.optional(oauth),
  baseUrl: z.optional(text),
  allowPrivate: z.boolean(),
  credentials: z.optional(z.array(z.strictObject({ secret, placement: z.optional(placement) }))),
  headers: z.optional(z.array(z.strictObject({ name: text, value: text }))),
});

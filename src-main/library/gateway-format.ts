// The settings of the server and of its callers, as the library and a manifest hold them.
import * as z from 'zod/mini';
import { LIMITS } from '../base/limits.ts';

function urlThat(fits: (url: URL, text: string) => boolean, error: string): z.ZodMiniString {
  return z.string().check(z.refine((text) => URL.canParse(text) && fits(new URL(text), text), error));
}

function whole(least: number, most: number): z.ZodMiniNumber {
  const error = `must be a whole number from ${least} to ${most}`;
  return z.int(error).check(z.gte(least, error), z.lte(most, error));
}

export function isLoopbackName(host: string): boolean {
  return /^(localhost|127(\.\d{1,3}){3}|::1|\[::1\])$/i.test(host);
}

const isPlain = (url: URL): boolean => /^https?:$/.test(url.protocol) && !(url.username || url.password || url.hash);
const isSafe = (url: URL): boolean => isPlain(url) && (url.protocol === 'https:' || isLoopbackName(url.hostname));

/** Signing keys that came over plain HTTP could be anybody's. */
export const safeUrl = urlThat(isSafe, 'must be an https:// URL, or http:// on loopback');

const callLimits = {
  callsInFlight: z.optional(whole(1, 100_000)),
  callsPerMinute: z.optional(whole(1, 100_000_000)),
};

export const gatewayFields = {
  /** Where callers reach the endpoint, if that is through a proxy or from another machine. */
  publicUrl: z.optional(
    urlThat((url) => isPlain(url) && !url.search, 'must be a URL with no query, such as https://tools.example.com/mcp'),
  ),
  allowedOrigins: z.optional(
    z.array(
      urlThat(
        ({ protocol, host }, text) => text === `${protocol}//${host}` && host !== '' && !host.includes('*'),
        'must be an origin as a browser sends it, with no path and no *, such as https://app.example.com',
      ),
    ),
  ),
  requestBytes: z.optional(whole(1024, LIMITS.requestBytes)),
  /** For each agent that has none of its own. */
  ...callLimits,
  approvalSeconds: z.optional(whole(1, 3600)),
  /** Whether the activity log holds arguments and results. */
  logBodies: z.optional(z.boolean()),
  oauthIssuer: z.optional(safeUrl),
  /** By default the endpoint's URL. */
  oauthAudience: z.optional(z.string().check(z.minLength(1, 'must not be empty'))),
  /** By default the issuer's metadata says. */
  oauthJwksUrl: z.optional(safeUrl),
};

export const callerFields = {
  ...callLimits,
  /** Its own client may put the question of an approval to its user. */
  approvesByElicitation: z.optional(z.boolean()),
  /** An OAuth access token with this scope has the agent's grants. */
  scope: z.optional(z.string().check(z.regex(/^[!#-[\]-~]+$/, 'must be one OAuth scope, with no space or quote'))),
};

export const gatewaySettings = z.strictObject(gatewayFields);
export const callerSettings = z.strictObject(callerFields);

export type GatewaySettings = z.infer<typeof gatewaySettings>;
export type CallerSettings = z.infer<typeof callerSettings>;

import type { Secret } from './secret.ts';

export const FLOWS = ['client-credentials', 'authorization-code'] as const;
export type Flow = (typeof FLOWS)[number];

export const CLIENT_AUTHS = ['basic', 'post'] as const;

/** How to get access tokens. It is all settled when a person confirms it, so a later document cannot move it. */
export interface OAuth<S = Secret> {
  flow: Flow;
  clientId: string;
  /** The client secret. A public client has none. */
  secret?: S;
  /** Where the client secret goes in a token request. By default in the Authorization header. */
  clientAuth?: (typeof CLIENT_AUTHS)[number];
  tokenUrl: string;
  refreshUrl?: string;
  authorizationUrl?: string;
  /** By default a free port on 127.0.0.1. */
  redirectUri?: string;
  scopes: string[];
  /** What a provider wants besides, such as `audience`. */
  parameters?: Record<string, string>;
  /** Names its tokens in the keychain. A connection that is not stored has none, and its tokens stay in memory. */
  tokens?: string;
}

/** Apart, as some keychains hold little, and a long access token must not keep a refresh token out. */
export function tokenEntries(tokens: string): Record<'access' | 'refresh', string> {
  return { access: `${tokens}:access`, refresh: `${tokens}:refresh` };
}

/** Where the client secret and a refresh token go. */
export function tokenOrigins({ tokenUrl, refreshUrl = tokenUrl }: OAuth<unknown>): string[] {
  return [...new Set([tokenUrl, refreshUrl].map((url) => new URL(url).origin))];
}

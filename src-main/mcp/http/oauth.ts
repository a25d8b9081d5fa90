// OAuth for callers: Toolrack is a protected resource. An access token has the grants of the agents whose scopes it has.
import { unique } from '../../base/collections.ts';
import { messageOf } from '../../base/fault.ts';
import type { JsonObject } from '../../base/json.ts';
import { clip } from '../../base/text.ts';
import type { Agent, Root } from '../../library/model.ts';
import type { AccessTokens } from './access-tokens.ts';
import type { Caller } from './callers.ts';
import { Refusal } from './refusal.ts';

const METADATA_PATH = '/.well-known/oauth-protected-resource';

function scopesOf({ agents }: Root): string[] {
  return unique(agents.flatMap(({ settings }) => settings?.scope ?? []));
}

/** RFC 9728, if that is what `path` asks for. */
export function resourceMetadata(path: string, root: Root, endpoint: URL): JsonObject | undefined {
  const issuer = root.gateway?.oauthIssuer;
  if (!issuer || (path !== METADATA_PATH && path !== METADATA_PATH + endpoint.pathname)) return undefined;
  return {
    resource: endpoint.href,
    resource_name: 'Toolrack',
    authorization_servers: [issuer],
    scopes_supported: scopesOf(root),
    bearer_methods_supported: ['header'],
  };
}

/** The header that tells a client what was wrong with its token (RFC 6750), and how to get one. */
export function challenge(root: Root, endpoint: URL, error?: string): Record<string, string> {
  const metadata = endpoint.origin + METADATA_PATH + endpoint.pathname.replace(/^\/$/, '');
  const issued = root.gateway?.oauthIssuer && { resource_metadata: metadata, scope: scopesOf(root).join(' ') };
  const written = Object.entries({ error, ...issued }).flatMap(([name, value]) => (value ? `${name}="${value}"` : []));
  return { 'www-authenticate': `Bearer ${written.join(', ')}`.trim() };
}

/** What a token was checked against. Its caller is gone when that changes. */
function trustOf({ gateway }: Root): string {
  return JSON.stringify([gateway?.oauthIssuer, gateway?.oauthJwksUrl, gateway?.oauthAudience]);
}

export class OAuthCallers {
  #current?: { trust: string; tokens: AccessTokens };

  async identify(token: string, root: Root, endpoint: URL): Promise<Caller> {
    const { oauthIssuer, oauthJwksUrl, oauthAudience = endpoint.href } = root.gateway!;
    const { AccessTokens, InvalidToken } = await import('./access-tokens.ts');
    const trust = trustOf(root);
    if (this.#current?.trust !== trust) this.#current = { trust, tokens: new AccessTokens(oauthIssuer!, oauthJwksUrl) };
    const { subject, client, scopes, expires } = await this.#current.tokens
      .verify(token, oauthAudience)
      .catch((error) => {
        if (error instanceof InvalidToken) {
          throw new Refusal(401, error.message, { headers: challenge(root, endpoint, 'invalid_token') });
        }
        throw new Refusal(503, `The keys of the OAuth issuer cannot be had. ${messageOf(error)}`);
      });

    const name = `oauth:${clip(subject, 200)}`;
    const find = (now: Root): Agent | undefined => (trustOf(now) === trust ? agentFor(now, name, scopes) : undefined);
    if (!root.agents.some((agent) => isAmong(agent, scopes))) {
      const headers = challenge(root, endpoint, 'insufficient_scope');
      throw new Refusal(403, 'The access token has no scope that grants anything here.', { headers });
    }
    // A renewed token leads to the same sessions.
    return { name, find, expires, key: JSON.stringify([trust, subject, client, scopes.toSorted()]) };
  }
}

function isAmong({ settings }: Agent, scopes: string[]): boolean {
  return settings?.scope !== undefined && scopes.includes(settings.scope);
}

/** Several scopes give all their grants, under the strictest of their settings. */
function agentFor(root: Root, name: string, scopes: string[]): Agent | undefined {
  const agents = root.agents.filter((agent) => isAmong(agent, scopes));
  if (agents.length === 0) return undefined;
  const least = (limit: 'callsInFlight' | 'callsPerMinute'): Agent['settings'] => {
    const values = agents.flatMap(({ settings }) => settings?.[limit] ?? root.gateway?.[limit] ?? []);
    return values.length > 0 ? { [limit]: Math.min(...values) } : {};
  };
  return {
    name,
    tokenHash: '',
    mode: unique(agents.map(({ mode }) => mode)).length === 1 ? agents[0]!.mode : 'auto',
    grants: agents.flatMap(({ grants }) => grants),
    settings: {
      ...least('callsInFlight'),
      ...least('callsPerMinute'),
      approvesByElicitation: agents.every(({ settings }) => settings?.approvesByElicitation),
    },
  };
}

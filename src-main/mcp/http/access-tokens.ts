import { createRemoteJWKSet, customFetch, errors, jwtVerify, type JWTPayload, type JWTVerifyGetKey } from 'jose';
import { Fault, messageOf } from '../../base/fault.ts';
import { asObject } from '../../base/json.ts';
import { safeUrl } from '../../library/gateway-format.ts';
import { download } from '../../upstream/download.ts';

export interface AccessToken {
  /** The user, or the client where there is none. */
  subject: string;
  client: string;
  scopes: string[];
  /** In milliseconds since 1970. */
  expires: number;
}

/** The token is at fault, and not the way to its issuer. */
export class InvalidToken extends Fault {}

const CLOCK_SECONDS = 5;
/** Anybody can send a token, and must not be able to make Toolrack flood the issuer. */
const RETRY_MS = 5000;

/** Checks the JWTs of one issuer against the keys that it publishes. */
export class AccessTokens {
  readonly #issuer: string;
  readonly #jwksUrl?: string;
  readonly #fetched = new Map<string, Promise<unknown>>();
  #keys?: JWTVerifyGetKey;

  constructor(issuer: string, jwksUrl?: string) {
    this.#issuer = issuer;
    this.#jwksUrl = jwksUrl;
  }

  async verify(token: string, audience: string): Promise<AccessToken> {
    const rules = { issuer: this.#issuer, audience, requiredClaims: ['exp'], clockTolerance: CLOCK_SECONDS };
    const keyFor: JWTVerifyGetKey = async (...jwt) => (this.#keys ??= await this.#findKeys())(...jwt);
    try {
      return accessTokenOf((await jwtVerify(token, keyFor, rules)).payload);
    } catch (error) {
      if (!(error instanceof errors.JOSEError) || error instanceof errors.JWKSInvalid) throw error;
      throw new InvalidToken(`The access token is not valid: ${error.message}.`);
    }
  }

  async #findKeys(): Promise<JWTVerifyGetKey> {
    return createRemoteJWKSet(new URL(this.#jwksUrl ?? (await this.#discover())), {
      cooldownDuration: RETRY_MS,
      [customFetch]: async (url) => Response.json(await this.#json(url)),
    });
  }

  /** RFC 8414, and then OpenID Connect Discovery. */
  async #discover(): Promise<string> {
    const { origin, pathname } = new URL(this.#issuer);
    const path = pathname.replace(/\/$/, '');
    const metadata = await this.#json(`${origin}/.well-known/oauth-authorization-server${path}`).catch(() =>
      this.#json(`${origin}${path}/.well-known/openid-configuration`),
    );
    const { issuer, jwks_uri } = asObject(metadata);
    if (issuer !== this.#issuer) throw new Fault(`Its metadata names another issuer: ${JSON.stringify(issuer)}.`);
    const keys = safeUrl.safeParse(jwks_uri);
    if (!keys.success) throw new Fault('Its metadata has no jwks_uri with https://.');
    return keys.data;
  }

  #json(address: string): Promise<unknown> {
    const earlier = this.#fetched.get(address);
    if (earlier) return earlier;
    const url = new URL(address);
    // A person named the issuer, which is often on their own network.
    const rules = { allowsPrivate: () => true, mayVisit: (to: URL) => to.origin === url.origin };
    const json = download(url, { ...rules, signal: AbortSignal.timeout(10_000) })
      .then(({ bytes }): unknown => JSON.parse(bytes.toString()))
      .catch((error: unknown) => Promise.reject(new Fault(messageOf(error))))
      .finally(() => setTimeout(() => this.#fetched.delete(address), RETRY_MS - 1000).unref());
    this.#fetched.set(address, json);
    return json;
  }
}

function accessTokenOf({ sub, client_id, azp, scope, scp, exp, cnf }: JWTPayload): AccessToken {
  const client = [client_id, azp].find((name) => typeof name === 'string') ?? '';
  const subject = typeof sub === 'string' && sub ? sub : client;
  if (!subject) throw new InvalidToken('The access token names neither a subject nor a client.');
  if (cnf) throw new InvalidToken('The access token is bound to a key, which Toolrack cannot check.');
  // Entra ID and Okta write `scp`, the second as a list.
  const scopes = [scope ?? scp].flat().flatMap((words) => (typeof words === 'string' ? words.split(' ') : []));
  return { subject, client, scopes, expires: (exp! + CLOCK_SECONDS) * 1000 };
}

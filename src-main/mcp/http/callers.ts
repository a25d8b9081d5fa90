import type { IncomingMessage } from 'node:http';
import { LRUCache } from 'lru-cache';
import { cached } from '../../base/collections.ts';
import { agentWithToken } from '../../library/agents.ts';
import type { Agent, Root } from '../../library/model.ts';
import { Trace } from '../activity/trace.ts';
import { Endpoint } from '../endpoint.ts';
import { Gate, type Gateway, type Identity } from '../gate/gate.ts';
import { Limiter } from '../gate/limiter.ts';
import { challenge, OAuthCallers } from './oauth.ts';
import { Refusal } from './refusal.ts';

export interface Caller extends Identity {
  /** Callers with the same key share sessions and kept results. */
  key: string;
  /** When its token stops being good, in milliseconds since 1970. */
  expires?: number;
}

interface Served {
  caller: Caller;
  endpoint: Endpoint;
}

/** An issuer can have any number of users. The one who has been away longest loses their sessions. */
const MOST_CALLERS = 2000;
/** Anybody can send a token, and must not be able to push the calls out of the log. */
const REFUSAL_PAUSE_MS = 60_000;

/** Knows who sends a request, and keeps an endpoint for each caller for as long as the library has them. */
export class Callers {
  readonly #gateway: Gateway;
  readonly #oauth = new OAuthCallers();
  /** By token, for one state of the library, so that a request costs the same however many agents there are. */
  readonly #known = new WeakMap<Root, Map<string, Caller>>();
  /** By name, so that a new token does not bring a new allowance. */
  readonly #limiters = new LRUCache<string, Limiter>({ max: MOST_CALLERS });
  readonly #endpoints = new LRUCache<string, Served>({
    max: MOST_CALLERS,
    dispose: ({ endpoint }) => void endpoint.close(),
  });
  #refusalLoggedAt = -Infinity;

  constructor(gateway: Gateway) {
    this.#gateway = gateway;
  }

  /** `url` is the endpoint's, as callers know it. */
  identify({ headers }: IncomingMessage, root: Root, url: URL): Caller | Promise<Caller> {
    const token = /^Bearer +(\S+)$/i.exec(headers.authorization ?? '')?.[1];
    const caller = token && this.#withToken(root, token);
    if (caller) return caller;
    if (token && root.gateway?.oauthIssuer) {
      return this.#oauth.identify(token, root, url).catch((error: unknown) => {
        if (error instanceof Refusal && error.status < 500) this.#logRefusedToken();
        throw error;
      });
    }
    // A request with no token at all is how a client finds out that it needs one.
    if (token) this.#logRefusedToken();
    throw new Refusal(401, "A valid agent's token is needed, as the header Authorization: Bearer TOKEN.", {
      headers: challenge(root, url, token && 'invalid_token'),
    });
  }

  endpointOf(caller: Caller): Endpoint {
    const limiter = cached<string, Limiter>(this.#limiters, caller.name, () => new Limiter());
    const open = (): Endpoint => new Endpoint(new Gate(this.#gateway, caller, limiter));
    return cached<string, Served>(this.#endpoints, caller.key, () => ({ caller, endpoint: open() })).endpoint;
  }

  /** Cuts off the callers that the library no longer has, and tells the others if their tools changed. */
  follow(): void {
    for (const [key, { caller, endpoint }] of [...this.#endpoints.entries()]) {
      if (this.#isKnown(caller)) endpoint.announceIfChanged();
      else this.#endpoints.delete(key);
    }
  }

  async close(): Promise<void> {
    await Promise.all([...this.#endpoints.values()].map(({ endpoint }) => endpoint.close()));
  }

  #logRefusedToken(): void {
    if (performance.now() - this.#refusalLoggedAt < REFUSAL_PAUSE_MS) return;
    this.#refusalLoggedAt = performance.now();
    const entry = new Trace({ agent: '(unknown)', transport: 'http' }, '').entry(undefined);
    this.#gateway.record({ ...entry, tool: '(unknown)', decision: 'unauthorized' });
  }

  #withToken(root: Root, token: string): Caller | undefined {
    const known = cached(this.#known, root, () => new Map());
    if (!known.has(token)) {
      const agent = agentWithToken(root, token);
      if (agent) known.set(token, callerOf(agent));
    }
    return known.get(token);
  }

  #isKnown(caller: Caller): boolean {
    try {
      return this.#gateway.library.read(({ root }) => caller.find(root) !== undefined);
    } catch {
      // While the library cannot be read, nobody is known.
      return false;
    }
  }
}

function callerOf({ name, tokenHash, tokenEnv }: Agent): Caller {
  const isSame = (other: Agent): boolean =>
    other.name === name && other.tokenHash === tokenHash && other.tokenEnv === tokenEnv;
  return { name, key: JSON.stringify([name, tokenHash, tokenEnv]), find: ({ agents }) => agents.find(isSame) };
}

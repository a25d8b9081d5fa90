import { LIMITS } from '../base/limits.ts';
import { Fault } from '../base/fault.ts';
import { Redactor } from '../tools/result/redact.ts';
import { guardedFetch } from '../upstream/mcp/guarded-fetch.ts';
import { withSession, type Endpoint } from '../upstream/mcp/session.ts';
import type { Reach } from './entries.ts';

/** Does what the client will do with its entry, and gives the number of tools that it will see. */
export function proveReach(reach: Reach): Promise<number> {
  return withSession(
    endpointOf(reach),
    LIMITS.callSeconds,
    'Nothing was written, as the handshake failed',
    async (session) => (await session.listTools(LIMITS.callSeconds)).length,
  );
}

export function endpointOf(reach: Reach): Endpoint {
  if ('stdio' in reach) return { program: reach.stdio, redactor: () => new Redactor([]) };
  const url = new URL(reach.url);
  const token = 'value' in reach.token ? reach.token.value : process.env[reach.token.env]?.trim();
  if (!token)
    throw new Fault("Nothing was written, as the handshake needs the agent's token, and it is empty or not set.");
  const fetch = guardedFetch({ allowPrivate: true, secretInClear: url.protocol === 'http:' });
  return {
    url,
    redactor: () => new Redactor([token]),
    fetch: (input, init) => {
      const headers = new Headers(init?.headers);
      headers.set('Authorization', `Bearer ${token}`);
      return fetch(input, { ...init, headers });
    },
  };
}

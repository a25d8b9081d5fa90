import { expect } from 'vitest';
import { saidIn } from './bare-clients.ts';
import { documentOf, json, parameter } from './documents.ts';
import { newGateway } from './gateway.ts';
import { SMALL_HEAP } from './size.ts';

/**
 * A gateway under the small heap. Its tools `api_read` and `api_write` take `how`, the name of one of these replies.
 * The reply `well` gives back the `mark` that the call had.
 */
export async function gatewayTo(replies = {}, env) {
  const parameters = [parameter('query', 'how'), parameter('query', 'mark')];
  const document = documentOf({
    'GET /it': { operationId: 'read', parameters },
    'POST /it': { operationId: 'write', parameters, requestBody: { ...json({}), required: false } },
  });
  const queryOf = ({ url }) => Object.fromEntries(new URLSearchParams(url.split('?')[1]));
  const reply = (request, response) => {
    const { how, mark = null } = queryOf(request);
    return how === 'well' ? { body: JSON.stringify(mark) } : replies[how](request, response);
  };
  const world = await newGateway({ document, group: 'api', reply, env: { ...SMALL_HEAP, ...env } });
  // While a test makes a large answer, it must not also close the connection on which the next call comes.
  world.api.server.keepAliveTimeout = 0;
  return {
    ...world,
    /** The requests that asked for that reply. */
    arrived: (how) => world.api.requests.filter((request) => queryOf(request).how === how),
    timeOutAfter: (seconds) => world.toolrack.json(['connections', 'set', 'api', '--timeout', String(seconds)]),
  };
}

export async function expectServed(client, mark = 'still there') {
  expect(saidIn(await client.call('api_read', { how: 'well', mark }))).toBe(JSON.stringify({ data: mark }));
}

import type { FetchLike } from '@modelcontextprotocol/client';
import { fetch, type RequestInit as UndiciInit } from 'undici';
import { codeOf, Fault } from '../../base/fault.ts';
import { asObject } from '../../base/json.ts';
import { JsonGauge, TOO_MANY_CONTAINERS } from '../../base/json-gauge.ts';
import { LIMITS } from '../../base/limits.ts';
import { dispatcherFor, type Route } from '../dispatchers.ts';
import { tooLarge } from '../exchange.ts';
import { causeOf } from '../cause.ts';
import { COMMON_HEADERS, SendFault } from '../send.ts';

/** Failures with these codes come before any byte of the request is written. */
const UNSENT = /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|UND_ERR_CONNECT_TIMEOUT)$|CERT|UNABLE_TO_(VERIFY|GET_ISSUER)/;

/**
 * A `fetch` under the address rules and the size limit of any call. `send` cannot serve here, as it collects an answer
 * whole, and MCP streams progress. Redirects are left to the SDK, which follows them within the origin only.
 */
export function guardedFetch(route: Route): FetchLike {
  return async (input, init) => {
    const url = new URL(input);
    const headers = new Headers(init?.headers);
    // The stream on which a server speaks unasked would keep this process alive, and nothing on it is needed.
    if (init?.method === 'GET' && !headers.has('last-event-id')) return new Response(null, { status: 405 });
    if (!headers.has('user-agent')) headers.set('user-agent', COMMON_HEADERS['User-Agent']);
    try {
      const dispatcher = await dispatcherFor(url, route);
      const answer = await fetch(url, {
        ...(init as UndiciInit),
        headers: [...headers],
        redirect: 'manual',
        dispatcher,
      });
      const body = (answer.body as ReadableStream<Uint8Array> | null)?.pipeThrough(sizeLimit());
      return new Response(body, { status: answer.status, headers: [...answer.headers] });
    } catch (error) {
      if (init?.signal?.aborted) throw error;
      const cause = (error as Error).cause ?? error;
      // A fault of Toolrack's own is that of an address or a TLS file. A network can also fail after the request.
      const isUnsent =
        cause instanceof Fault || UNSENT.test(codeOf(cause) ?? '') || asObject(cause).syscall === 'connect';
      throw new SendFault(causeOf(cause, url), !isUnsent);
    }
  };
}

export function tooManyContainers(): Fault {
  return new Fault(`the answer is ${TOO_MANY_CONTAINERS}`);
}

function sizeLimit(): TransformStream<Uint8Array, Uint8Array> {
  let size = 0;
  const gauge = new JsonGauge();
  return new TransformStream({
    transform: (chunk, controller) => {
      if ((size += chunk.length) > LIMITS.responseBytes) controller.error(tooLarge(LIMITS.responseBytes));
      else if (gauge.add(chunk).hasTooMany) controller.error(tooManyContainers());
      else controller.enqueue(chunk);
    },
  });
}

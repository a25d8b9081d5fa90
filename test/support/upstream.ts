import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { listenOnLoopback } from '../../src-main/base/listen.ts';

/** The requests of each upstream that is listening. */
export const recordings = new Set();

/**
 * A server on loopback that records each request until the test ends. `reply` is `{status, headers, body}`, or a
 * function of the request and the response that gives one, or gives nothing and answers by itself.
 */
export async function startUpstream(reply = {}, create = createServer) {
  const requests = [];
  const server = create(async (request, response) => {
    const { method, url, headers, socket } = request;
    const bytes = await buffer(request).catch(() => Buffer.alloc(0));
    const seen = { method, url, headers, bytes, body: bytes.toString(), socket };
    requests.push(seen);
    const answer = typeof reply === 'function' ? await reply(seen, response) : reply;
    if (!answer) return;
    response.writeHead(answer.status ?? 200, { 'content-type': 'application/json', ...answer.headers });
    response.end(answer.body ?? '{"ok":true}');
  });
  const { url, close } = await listenOnLoopback(server, 0);
  recordings.add(requests);
  onTestFinished(() => (recordings.delete(requests), close()));
  return { url, port: Number(new URL(url).port), requests, server, close };
}

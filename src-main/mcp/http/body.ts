import type { IncomingMessage, ServerResponse } from 'node:http';
import { inMiB, LIMITS } from '../../base/limits.ts';
import { Refusal } from './refusal.ts';
import { takeRoom } from './room.ts';

export async function readJson(
  request: IncomingMessage,
  response: ServerResponse,
  mostBytes: number = LIMITS.requestBytes,
): Promise<unknown> {
  const tooLarge = (): Refusal =>
    new Refusal(413, `The request is larger than ${inMiB(mostBytes)}, which is the limit.`);
  if (Number(request.headers['content-length']) > mostBytes) throw tooLarge();
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
    if ((size += chunk.length) > mostBytes) throw tooLarge();
    chunks.push(chunk);
  }
  const bytes = Buffer.concat(chunks);
  takeRoom(bytes, response);
  try {
    return JSON.parse(bytes.toString());
  } catch {
    throw new Refusal(400, 'The request is not valid JSON.', { code: -32700 });
  }
}

/** Takes what curl sends unless it is told otherwise for what MCP wants. The token keeps a page's form from using this. */
export function assumeUnstated({ headers }: IncomingMessage): void {
  if (!headers['content-type'] || headers['content-type'] === 'application/x-www-form-urlencoded') {
    headers['content-type'] = 'application/json';
  }
  if (!headers.accept || headers.accept === '*/*') headers.accept = 'application/json, text/event-stream';
}

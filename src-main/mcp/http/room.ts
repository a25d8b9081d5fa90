import type { ServerResponse } from 'node:http';
import { getHeapStatistics } from 'node:v8';
import { JsonGauge } from '../../base/json-gauge.ts';
import { Refusal } from './refusal.ts';

/** All the calls that an agent may have in flight take little room if none is larger. */
const SMALL_BYTES = 16 * 1024;
/** About how much heap a request takes while its call runs. */
const HEAP_BYTES = { forByte: 4, forContainer: 150 };

let taken = 0;

/** Requests that are each within the limit can fill the heap together, which would end every agent's calls. */
export function takeRoom(request: Buffer, response: ServerResponse): void {
  if (request.length <= SMALL_BYTES || response.closed) return;
  const { containers } = new JsonGauge().add(request);
  const needed = request.length * HEAP_BYTES.forByte + containers * HEAP_BYTES.forContainer;
  if (taken > 0 && taken + needed > getHeapStatistics().heap_size_limit / 2) {
    const message = 'Nothing was sent: the large requests in flight take all the memory that they may. Try again soon.';
    throw new Refusal(429, message, { headers: { 'retry-after': '1' } });
  }
  taken += needed;
  response.once('close', () => (taken -= needed));
}

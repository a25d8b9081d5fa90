import { getHeapStatistics } from 'node:v8';
import { lazy } from '../base/collections.ts';
import { Fault } from '../base/fault.ts';

/** About how many bytes of heap each takes, with what is later made of it. */
const BYTES = {
  'objects and lists': 100,
  'merged keys': 100,
  'values between brackets': 400,
  schemas: 300,
  operations: 2500,
};

const heap = lazy(() => getHeapStatistics().heap_size_limit);

export function mostThatFit(what: keyof typeof BYTES): number {
  return Math.floor(heap() / BYTES[what]);
}

/** A file within the limit of size can be so dense that it would fill the heap, which ends the process with no word. */
export function checkFits(count: number, what: keyof typeof BYTES): void {
  if (count <= mostThatFit(what)) return;
  throw new Fault(
    `The document has over ${mostThatFit(what).toLocaleString('en-US')} ${what}, which is more than fits in memory. ` +
      'Split it, or give Node more with NODE_OPTIONS=--max-old-space-size=MEGABYTES.',
  );
}

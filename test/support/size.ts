// A scenario of load or faults is written once. `npm test` runs it short, and `npm run load` and `npm run faults` in full.
import { vi } from 'vitest';

export const IS_FULL = process.env.TOOLRACK_TEST_SIZE === 'full';

export const sized = (short, full) => (IS_FULL ? full : short);

// For each file of scenarios.
vi.setConfig({ testTimeout: sized(180_000, 3_600_000) });

export const MiB = 1024 * 1024;

/** Every limit must hold within this heap. */
export const SMALL_HEAP = { NODE_OPTIONS: '--max-old-space-size=1024' };

/** What a full run measured. No test asserts a time. */
export function report(text) {
  if (IS_FULL) process.stdout.write(`${text}\n`);
}

export async function timed(what, work) {
  const start = performance.now();
  const result = await work();
  report(`${((performance.now() - start) / 1000).toFixed(1).padStart(6)} s  ${what}`);
  return result;
}

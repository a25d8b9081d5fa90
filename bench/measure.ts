import { join } from 'node:path';
import { ROOT } from '../build/processes.ts';

export const TOOLRACK = join(ROOT, 'out/main/toolrack.cjs');
export const PEER = join(ROOT, 'node_modules/@ivotoby/openapi-mcp-server/bin/mcp-server.js');
export const SDK_SERVER = join(ROOT, 'bench/sdk-server.js');
export const GITHUB = join(ROOT, 'node_modules/@octokit/openapi/generated/api.github.com.json');

export function timed(work: () => unknown): number {
  const began = performance.now();
  work();
  return performance.now() - began;
}

/** `call` is given the number of each call. */
export async function callsPerSecond(
  call: (count: number) => Promise<unknown>,
  calls: number,
  inFlight: number,
): Promise<number> {
  let count = 0;
  const began = performance.now();
  const worker = async (): Promise<void> => {
    while (count < calls) await call(count++);
  };
  await Promise.all(Array.from({ length: inFlight }, worker));
  return calls / ((performance.now() - began) / 1000);
}

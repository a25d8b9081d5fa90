import { join } from 'node:path';
import { ROOT } from '../build/processes.ts';

export const TOOLRACK = join(ROOT, 'out/main/toolrack.cjs');
export const GITHUB = join(ROOT, 'node_modules/@octokit/openapi/generated/api.github.com.json');

export function timed(work: () => unknown): number {
  const began = performance.now();
  work();
  return performance.now() - began;
}

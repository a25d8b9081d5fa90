// Times `export` of GitHub's document against its `inspect`, turn by turn. Run "npm run build" first.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { outputOf, ROOT } from '../build/processes.ts';
import { median } from './median.ts';

const DOCUMENT = join(ROOT, 'node_modules/@octokit/openapi/generated/api.github.com.json');
const ROUNDS = 7;

function secondsFor(...args: string[]): number {
  const start = performance.now();
  outputOf(process.execPath, [join(ROOT, 'out/main/toolrack.cjs'), ...args]);
  return (performance.now() - start) / 1000;
}

const folder = mkdtempSync(join(tmpdir(), 'toolrack-bench-'));
const rounds = Array.from({ length: ROUNDS }, (_, round) => ({
  inspect: secondsFor('inspect', DOCUMENT),
  export: secondsFor('export', DOCUMENT, '--out', join(folder, String(round)), '--base-url', 'http://127.0.0.1:4999'),
}));
rmSync(folder, { recursive: true });

const inspect = median(rounds.map((round) => round.inspect));
const exported = median(rounds.map((round) => round.export));
console.log(
  `inspect ${inspect.toFixed(2)} s, export ${exported.toFixed(2)} s: ${(exported / inspect).toFixed(1)} times`,
);

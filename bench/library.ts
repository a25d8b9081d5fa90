// What importing costs beside inspecting, and what one edit costs in a small and in a large library.
// Usage: npm run bench:library
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT } from '../build/processes.ts';
import { print, table } from '../src-main/cli/output.ts';
import { editTool, type EditRequest } from '../src-main/library/edit.ts';
import { Library } from '../src-main/library/store.ts';

const GITHUB = join(ROOT, 'node_modules/@octokit/openapi/generated/api.github.com.json');
/** No call is made. It only keeps the library from naming a real host. */
const NOWHERE = ['--base-url', 'http://127.0.0.1:9', '--allow-private'];
const ROUNDS = 11;
const folder = mkdtempSync(join(tmpdir(), 'toolrack-bench-'));

function toolrack(home: string, args: string[]): void {
  const env = { ...process.env, TOOLRACK_HOME: join(folder, home) };
  execFileSync(process.execPath, [join(ROOT, 'out/main/toolrack.cjs'), ...args], { env, stdio: 'ignore' });
}

type Work = (round: number) => unknown;

/** The medians of two pieces of work, taken in turn so that a busy moment costs both alike. */
async function compare(what: string, most: number, base: Work, other: Work): Promise<string[]> {
  const times: [number[], number[]] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, work] of [base, other].entries()) {
      const start = performance.now();
      await work(round);
      times[index]!.push(performance.now() - start);
    }
  }
  const [first, second] = times.map((all) => all.sort((a, b) => a - b)[ROUNDS >> 1]!) as [number, number];
  const ratio = second / first;
  if (ratio > most) process.exitCode = 1;
  return [
    what,
    first.toFixed(0),
    second.toFixed(0),
    `${ratio.toFixed(2)} (${ratio > most ? 'MISSES ' : ''}at most ${most})`,
  ];
}

/** All in one group, which is the worst case. */
function fillLibrary(size: number): void {
  const paths = Array.from({ length: size }, (_, index) => {
    const parameters = [{ name: 'limit', in: 'query', schema: { type: 'integer' } }];
    return [
      `/things/${index}`,
      { get: { operationId: `get${index}`, description: 'A thing. '.repeat(40), parameters } },
    ];
  });
  const file = join(folder, `${size}.json`);
  writeFileSync(
    file,
    JSON.stringify({ openapi: '3.0.3', info: { title: 'Things' }, paths: Object.fromEntries(paths) }),
  );
  toolrack(String(size), ['import', file, ...NOWHERE, '--yes', '--publish']);
}

function bySize(what: string, edit: (home: string, round: number) => unknown): Promise<string[]> {
  return compare(
    `${what}: 2,000 tools, 20,000`,
    1.5,
    (round) => edit('2000', round),
    (round) => edit('20000', round),
  );
}

/** A new `Library` each time, so that nothing is cached. */
function editing(request: (round: number) => EditRequest): (home: string, round: number) => unknown {
  return (home, round) => editTool(new Library(join(folder, home)), { tool: `get${round}` }, request(round));
}

try {
  [2000, 20_000].forEach(fillLibrary);
  const rows = [
    await compare(
      'GitHub: inspect, import',
      3,
      () => toolrack('none', ['inspect', GITHUB, '--json']),
      (round) => toolrack(`github${round}`, ['import', GITHUB, ...NOWHERE, '--yes', '--publish', '--json']),
    ),
    await bySize('tools edit', (home, round) => toolrack(home, ['tools', 'edit', `get${round}`, '--risk', 'changes'])),
    await bySize(
      'a description, in process',
      editing((round) => ({ description: `Round ${round}` })),
    ),
    await bySize(
      'a pin, in process',
      editing((round) => ({ arguments: { limit: { pin: round } } })),
    ),
  ];
  print(table(['MEDIAN OF 11', 'FIRST, MS', 'SECOND, MS', 'RATIO'], rows));
} finally {
  rmSync(folder, { recursive: true, force: true });
}

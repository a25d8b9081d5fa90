// Usage: npm run bench [-- ROUNDS]
// Takes turns with @ivotoby/openapi-mcp-server on GitHub's document, and prints medians and median ratios.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { dump } from 'js-yaml';
import { firstLine, outputOf, ROOT, startDaemon } from '../build/processes.ts';
import { cached } from '../src-main/base/collections.ts';
import { table } from '../src-main/cli/output.ts';
import { GITHUB, timed, TOOLRACK } from './measure.ts';
import { median } from './median.ts';
import { startSession, type Session } from './stdio-client.ts';

const ROUNDS = Number(process.argv[2] ?? 5);
const CALLS = 2000;
const PEER = join(ROOT, 'node_modules/@ivotoby/openapi-mcp-server/bin/mcp-server.js');

const folder = mkdtempSync(join(tmpdir(), 'toolrack-bench-'));
const env = { ...process.env, TOOLRACK_HOME: join(folder, 'library'), no_proxy: '127.0.0.1' };
const toolrack = (...args: string[]): string =>
  outputOf(process.execPath, [TOOLRACK, ...args], { env, maxBuffer: 2 ** 28 } as object);

async function callsPerSecond(session: Session, name: string, inFlight: number): Promise<number> {
  let left = CALLS;
  const began = performance.now();
  const worker = async (): Promise<void> => {
    while (left-- > 0) await session.call(name, { owner: 'someone', repo: 'garden' });
  };
  await Promise.all(Array.from({ length: inFlight }, worker));
  return CALLS / ((performance.now() - began) / 1000);
}

interface Figures {
  start: number;
  memory: number;
  single: number;
  many: number;
}

/** `tool` gets a repository. The first run of calls is a warm-up. */
async function measure(args: string[], tool: RegExp): Promise<Figures> {
  const session = await startSession(args, env);
  try {
    const memory = session.memoryMiB();
    const { name } = session.tools.find((listed) => tool.test(listed.name))!;
    await callsPerSecond(session, name, 4);
    const [single, many] = [await callsPerSecond(session, name, 1), await callsPerSecond(session, name, 16)];
    return { start: session.startMs, memory, single, many };
  } finally {
    await session.close();
  }
}

async function startMs(args: string[]): Promise<number> {
  const session = await startSession(args, env);
  await session.close();
  return session.startMs;
}

const upstream = startDaemon(process.execPath, [...process.execArgv, join(import.meta.dirname, 'upstream.ts')]);
const rows = new Map<string, [ours: number, theirs: number][]>();
try {
  const url = await upstream.until(firstLine);
  const connection = ['--base-url', url, '--allow-private'];
  const yaml = join(folder, 'github.yaml');
  writeFileSync(yaml, dump(JSON.parse(readFileSync(GITHUB, 'utf8')), { noRefs: true }));
  toolrack('import', GITHUB, '--group', 'github', ...connection, '--publish', '--yes');
  toolrack('agents', 'add', 'bench', '--grant', 'github', '--allow-writes', '--mode', 'direct');

  const record = (label: string, ours: number, theirs: number): unknown =>
    cached(rows, label, () => []).push([ours, theirs]);
  for (let round = 0; round < ROUNDS; round++) {
    const peer = await measure([PEER, '-u', url, '-s', GITHUB], /^repos[-_]get$/);
    const own = await measure([TOOLRACK, 'stdio', '--agent', 'bench'], /^github_repos_get$/);
    record('spawn to tool list, from the library, direct (ms)', own.start, peer.start);
    record(
      'spawn to tool list, from the document, auto (ms)',
      await startMs([TOOLRACK, 'run', GITHUB, '--allow-writes', ...connection]),
      peer.start,
    );
    record(
      'inspect, against spawn to tool list (ms)',
      timed(() => toolrack('inspect', GITHUB, '--json')),
      peer.start,
    );
    record(
      'the same as YAML (ms)',
      timed(() => toolrack('inspect', yaml, '--json')),
      await startMs([PEER, '-u', url, '-s', yaml]),
    );
    record('memory after listing from the library (MiB)', own.memory, peer.memory);
    record('calls a second, one at a time', own.single, peer.single);
    record('calls a second, 16 at once', own.many, peer.many);
  }
} finally {
  await upstream.stop();
  rmSync(folder, { recursive: true, force: true });
}

const lines = [...rows].map(([label, pairs]) => [
  label,
  ...[0, 1].map((side) => median(pairs.map((pair) => pair[side]!)).toFixed(0)),
  median(pairs.map(([ours, theirs]) => ours / theirs)).toFixed(2),
]);
console.log(table(['GITHUB, OVER STDIO', 'TOOLRACK', 'PEER', 'TOOLRACK / PEER'], lines));
console.log(`\nMedians of ${ROUNDS} rounds. Node ${process.version}, ${cpus().length} x ${cpus()[0]?.model}.`);

// Usage: npm run bench:gateway [-- ROUNDS]
// What access checks and the log cost, with 50 agents that each have 5,000 tools. The built command takes turns with
// bare-server.ts, which serves the same tools with the same code, and has no token, no gate and no log.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { Pool } from 'undici';
import { build } from 'vite';
import { firstLine, outputOf, ROOT, startDaemon } from '../build/processes.ts';
import { table } from '../src-main/cli/output.ts';
import { addAgent } from '../src-main/library/agents.ts';
import { Library } from '../src-main/library/store.ts';
import { median } from './median.ts';
import { startSession } from './stdio-client.ts';

const [ROUNDS, WARM_ROUNDS, CALLS, IN_FLIGHT] = [Number(process.argv[2] ?? 40), 12, 250, 16];
const [AGENTS, TOOLS, TOOLS_CALLED] = [50, 5000, 5];
const TOOLRACK = join(ROOT, 'out/main/toolrack.cjs');
const folder = mkdtempSync(join(tmpdir(), 'toolrack-bench-'));
const env = { ...process.env, TOOLRACK_HOME: join(folder, 'library'), no_proxy: '127.0.0.1' };
const stops: (() => Promise<unknown>)[] = [];

interface Side {
  pid: number;
  call(count: number): Promise<void>;
}

const toolFor = (count: number): string =>
  `api_get_thing${(Math.floor(count / AGENTS) % TOOLS_CALLED) * (TOOLS / TOOLS_CALLED)}`;

async function started(args: string[]): Promise<{ url: string; pid: number }> {
  const daemon = startDaemon(process.execPath, args, { env });
  stops.push(daemon.stop);
  return { url: await daemon.until(firstLine), pid: daemon.child.pid! };
}

async function fillLibrary(baseUrl: string): Promise<string[]> {
  const parameters = [{ name: 'id', in: 'path', required: true, schema: { type: 'integer' } }];
  const paths = Array.from({ length: TOOLS }, (_, count) => [
    `/things${count}/{id}`,
    { get: { operationId: `get_thing${count}`, parameters } },
  ]);
  const file = join(folder, 'api.json');
  writeFileSync(
    file,
    JSON.stringify({ openapi: '3.1.0', info: { title: 'API', version: '1' }, paths: Object.fromEntries(paths) }),
  );
  const flags = ['--base-url', baseUrl, '--allow-private', '--publish', '--yes'];
  outputOf(process.execPath, [TOOLRACK, 'import', file, ...flags], { env, maxBuffer: 2 ** 28 } as object);
  const [library, tokens] = [new Library(env.TOOLRACK_HOME), [] as string[]];
  for (let count = 0; count < AGENTS; count++) {
    const grants = [{ group: 'api', writes: true }];
    tokens.push((await addAgent(library, { name: `agent${count}`, grants, mode: 'direct' })).token);
  }
  // With a rate, so that counting is measured too.
  outputOf(process.execPath, [TOOLRACK, 'settings', '--calls-per-minute', '10000000'], { env });
  return tokens;
}

/** Bundled as the command is, or loading its modules one by one would count against it. */
async function bundleBareServer(): Promise<string> {
  const [outDir, input] = [join(ROOT, '.cache/bare-server'), join(import.meta.dirname, 'bare-server.ts')];
  const rolldownOptions = {
    external: ['keytar', 'fs-native-extensions'],
    output: { format: 'cjs' as const, entryFileNames: 'main.cjs', chunkFileNames: '[hash].cjs' },
  };
  await build({
    configFile: false,
    logLevel: 'error',
    ssr: { noExternal: true },
    build: { ssr: input, outDir, rolldownOptions },
  });
  return join(outDir, 'main.cjs');
}

async function overHttp(args: string[], tokens: string[]): Promise<Side> {
  const { url, pid } = await started(args);
  const pool = new Pool(new URL(url).origin);
  stops.push(() => pool.destroy());
  const _meta = {
    'io.modelcontextprotocol/protocolVersion': '2026-07-28',
    'io.modelcontextprotocol/clientCapabilities': {},
  };
  const call = async (count: number): Promise<void> => {
    const name = toolFor(count);
    const headers = {
      authorization: `Bearer ${tokens[count % AGENTS]}`,
      accept: 'application/json, text/event-stream',
      'content-type': 'application/json',
      'mcp-protocol-version': '2026-07-28',
      'mcp-method': 'tools/call',
      'mcp-name': name,
    };
    const body = JSON.stringify({
      jsonrpc: '2.0',
      id: 1,
      method: 'tools/call',
      params: { name, arguments: { id: count }, _meta },
    });
    const answer = await (await pool.request({ path: '/mcp', method: 'POST', headers, body })).body.text();
    if (!answer.includes('garden')) throw new Error(answer);
  };
  return { pid, call };
}

async function overStdio(args: string[]): Promise<Side> {
  const session = await startSession(args, env);
  stops.push(session.close);
  return { pid: session.pid, call: (count) => session.call(toolFor(count), { id: count }) };
}

async function callsPerSecond({ call }: Side): Promise<number> {
  let count = 0;
  const began = performance.now();
  const worker = async (): Promise<void> => {
    while (count < CALLS) await call(count++);
  };
  await Promise.all(Array.from({ length: IN_FLIGHT }, worker));
  return CALLS / ((performance.now() - began) / 1000);
}

/** Milliseconds that a process has had a processor, which other work on the machine hardly changes. Linux only. */
function processorMs(pid: number): number {
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1]!.split(' ');
  return 10 * (Number(fields[11]) + Number(fields[12]));
}

async function compare(label: string, sides: [gateway: Side, bare: Side]): Promise<string[]> {
  for (let round = 0; round < WARM_ROUNDS; round++) for (const side of sides) await callsPerSecond(side);
  const before = sides.map(({ pid }) => processorMs(pid));
  const rates: [number[], number[]] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    for (const at of round % 2 ? [0, 1] : [1, 0]) rates[at]!.push(await callsPerSecond(sides[at]!));
  }
  const busy = sides.map(({ pid }, at) => (processorMs(pid) - before[at]!) / (ROUNDS * CALLS));
  const cost = (ratio: number): string => `${(100 * (1 - ratio)).toFixed(1)}%`;
  return [
    label,
    rates.map((all) => median(all).toFixed(0)).join(' / '),
    cost(median(rates[0].map((rate, round) => rate / rates[1][round]!))),
    busy.map((ms) => ms.toFixed(3)).join(' / '),
    cost(busy[1]! / busy[0]!),
  ];
}

try {
  const tokens = await fillLibrary(
    (await started([...process.execArgv, join(import.meta.dirname, 'upstream.ts')])).url,
  );
  const bare = await bundleBareServer();
  const rows = [
    await compare('HTTP', [
      await overHttp([TOOLRACK, 'serve', '--port', '0'], tokens),
      await overHttp([bare, 'http'], tokens),
    ]),
    await compare('stdio', [
      await overStdio([TOOLRACK, 'stdio', '--agent', 'agent0']),
      await overStdio([bare, 'stdio']),
    ]),
  ];
  console.log(table(['GATEWAY / BARE', 'CALLS A SECOND', 'COST', 'PROCESSOR MS A CALL', 'COST'], rows));
  console.log(`\nMedians of ${ROUNDS} rounds. Node ${process.version}, ${cpus().length} x ${cpus()[0]?.model}.`);
} finally {
  for (const stop of stops.reverse()) await stop();
  rmSync(folder, { recursive: true, force: true });
}

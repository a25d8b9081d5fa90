// Usage: npm run bench:gateway [-- ROUNDS]
// What access checks and the log cost, with 50 agents that each have 5,000 tools. The built command takes turns with
// bare-server.ts, which serves the same tools with the same code, and has no token, no gate and no log.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { ROOT } from '../build/processes.ts';
import { table } from '../src-main/cli/output.ts';
import { addAgent } from '../src-main/library/agents.ts';
import { Library } from '../src-main/library/store.ts';
import { openHttp } from './http-client.ts';
import { callsPerSecond, TOOLRACK } from './measure.ts';
import { median } from './median.ts';
import { startSession } from './stdio-client.ts';
import { withWorkbench, type Workbench } from './workbench.ts';

const [ROUNDS, WARM_ROUNDS, CALLS, IN_FLIGHT] = [Number(process.argv[2] ?? 40), 12, 250, 16];
const [AGENTS, TOOLS, TOOLS_CALLED] = [50, 5000, 5];

interface Side {
  pid: number;
  call(count: number): Promise<unknown>;
}

const toolFor = (count: number): string =>
  `api_get_thing${(Math.floor(count / AGENTS) % TOOLS_CALLED) * (TOOLS / TOOLS_CALLED)}`;

async function fillLibrary({ folder, env, connection, toolrack }: Workbench): Promise<string[]> {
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
  toolrack('import', file, ...connection, '--publish', '--yes');
  const [library, tokens] = [new Library(env.TOOLRACK_HOME), [] as string[]];
  for (let count = 0; count < AGENTS; count++) {
    const grants = [{ group: 'api', writes: true }];
    tokens.push((await addAgent(library, { name: `agent${count}`, grants, mode: 'direct' })).token);
  }
  // With a rate, so that counting is measured too.
  toolrack('settings', '--calls-per-minute', '10000000');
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

async function overHttp({ serve, atEnd }: Workbench, args: string[], tokens: string[]): Promise<Side> {
  const { url, pid } = await serve(args);
  const sessions = await Promise.all(tokens.map((token) => openHttp(url, '2026-07-28', token)));
  for (const { close } of sessions) atEnd(close);
  return {
    pid,
    call: (count) =>
      sessions[count % AGENTS]!.request('tools/call', { name: toolFor(count), arguments: { id: count } }),
  };
}

async function overStdio({ env, atEnd }: Workbench, args: string[]): Promise<Side> {
  const session = await startSession(args, env);
  atEnd(session.close);
  return { pid: session.pid, call: (count) => session.call(toolFor(count), { id: count }) };
}

const rateOf = ({ call }: Side): Promise<number> => callsPerSecond(call, CALLS, IN_FLIGHT);

/** Milliseconds that a process has had a processor, which other work on the machine hardly changes. Linux only. */
function processorMs(pid: number): number {
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1]!.split(' ');
  return 10 * (Number(fields[11]) + Number(fields[12]));
}

async function compare(label: string, sides: [gateway: Side, bare: Side]): Promise<string[]> {
  for (let round = 0; round < WARM_ROUNDS; round++) for (const side of sides) await rateOf(side);
  const before = sides.map(({ pid }) => processorMs(pid));
  const rates: [number[], number[]] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    for (const at of round % 2 ? [0, 1] : [1, 0]) rates[at]!.push(await rateOf(sides[at]!));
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

await withWorkbench(async (bench) => {
  const tokens = await fillLibrary(bench);
  const bare = await bundleBareServer();
  const rows = [
    await compare('HTTP', [
      await overHttp(bench, [TOOLRACK, 'serve', '--port', '0'], tokens),
      await overHttp(bench, [bare, 'http'], tokens),
    ]),
    await compare('stdio', [
      await overStdio(bench, [TOOLRACK, 'stdio', '--agent', 'agent0']),
      await overStdio(bench, [bare, 'stdio']),
    ]),
  ];
  console.log(
    table([`GATEWAY / BARE, MEDIANS OF ${ROUNDS}`, 'CALLS A SECOND', 'COST', 'PROCESSOR MS A CALL', 'COST'], rows),
  );
});

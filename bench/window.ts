// Usage: npm run bench:window [-- DOCUMENT...]
// Times the real window. The documents are GitHub's and, unless others are named, a made-up one of 22,361 operations.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, loadavg, tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { freePort, outputOf, ROOT } from '../build/processes.ts';
import { launchApp, type App } from '../e2e/support/launch.ts';
import { table } from '../src-main/cli/output.ts';
import { GITHUB, timed, TOOLRACK } from './measure.ts';
import { median } from './median.ts';
import { startTimes } from './window-start.ts';
import { filterTimes, scrollTimes, stallsDuring, timeToRows, withProcessorTime } from './window-probes.ts';

const ROUNDS = 3;
const folder = mkdtempSync(join(tmpdir(), 'toolrack-bench-'));

function spread({ times, processor }: { times: number[]; processor: number }): string {
  return [median(times), Math.max(...times), processor].map((time) => time.toFixed(0)).join(' / ');
}

function madeUp(): string {
  const paths = Array.from({ length: 22_361 }, (_, n) => [`/things/${n}`, { get: { summary: `Get thing ${n}` } }]);
  const file = join(folder, 'made-up.json');
  writeFileSync(file, JSON.stringify({ openapi: '3.1.0', info: { title: 'Big' }, paths: Object.fromEntries(paths) }));
  return file;
}

async function measure(file: string): Promise<Record<string, string>> {
  const env = { TOOLRACK_HOME: mkdtempSync(join(folder, 'library-')), TOOLRACK_PORT: String(await freePort()) };
  const toolrack = (...args: string[]): string =>
    outputOf(process.execPath, [TOOLRACK, ...args], { env: { ...process.env, ...env }, maxBuffer: 2 ** 29 } as object);
  // Nothing is called, and nothing listens there.
  const connection = ['--base-url', `http://127.0.0.1:${await freePort()}`, '--allow-private'];
  toolrack('import', file, '--group', 'all', ...connection, '--publish', '--yes');
  const { token } = JSON.parse(toolrack('agents', 'add', 'bench', '--grant', 'all', '--allow-writes', '--json'));

  const start = await startTimes(env, ROUNDS);
  const app = await launchApp([], env);
  try {
    const { page } = app;
    page.setDefaultTimeout(180_000);
    await page.getByText('MCP server running').waitFor();
    await page.getByRole('navigation').getByText('bench').waitFor();
    const [inspect, preview, stalls]: [number[], number[], number[]] = [[], [], []];
    for (let round = 0; round < ROUNDS; round++) {
      inspect.push(timed(() => toolrack('inspect', file, '--json')));
      stalls.push(await stallsDuring(app, async () => preview.push(await timeToRows(app, file))));
      if (round < ROUNDS - 1) await page.getByRole('button', { name: 'Discard' }).click();
    }
    return {
      operations: await page.locator('[aria-setsize]').first().getAttribute('aria-setsize').then(String),
      ...start,
      'inspect (ms)': median(inspect).toFixed(0),
      'preview usable (ms)': median(preview).toFixed(0),
      'preview / inspect': median(preview.map((time, round) => time / inspect[round]!)).toFixed(2),
      'filter: median / worst / processor (ms)': spread(await withProcessorTime(page, filterTimes)),
      'scroll: median / worst / processor (ms)': spread(await withProcessorTime(page, scrollTimes)),
      elements: String(await page.locator('*').count()),
      'longest stall of the main process, opening (ms)': Math.max(...stalls).toFixed(0),
      ...(await firstRequests(app, env.TOOLRACK_PORT, token)),
    };
  } finally {
    await app.electron.close();
  }
}

/** An agent's first requests read its group's catalog and index it. */
async function firstRequests(app: App, port: string, token: string): Promise<Record<string, string>> {
  const client = new Client({ name: 'bench', version: '1' });
  const requestInit = { headers: { authorization: `Bearer ${token}` } };
  const began = performance.now();
  const list = await stallsDuring(app, async () => {
    await client.connect(new StreamableHTTPClientTransport(new URL(`http://127.0.0.1:${port}/mcp`), { requestInit }));
    await client.listTools();
  });
  const search = await stallsDuring(app, () => client.callTool({ name: 'search_tools', arguments: { query: 'user' } }));
  const both = performance.now() - began;
  await client.close();
  return {
    "the same, an agent's first list (ms)": list.toFixed(0),
    'the same, its first search (ms)': search.toFixed(0),
    'that list and that search, answered in (ms)': both.toFixed(0),
  };
}

try {
  const named = process.argv.slice(2).map((file) => resolve(process.env.INIT_CWD ?? ROOT, file));
  const files = [GITHUB, ...(named.length > 0 ? named : [madeUp()])];
  const columns: Record<string, string>[] = [];
  for (const file of files) columns.push(await measure(file));
  const rows = Object.keys(columns[0]!).map((label) => [label, ...columns.map((column) => column[label]!)]);
  console.log(table(['THE WINDOW', ...files.map((file) => basename(file))], rows));
  console.log(`\n${ROUNDS} rounds. ${cpus().length} x ${cpus()[0]?.model}, load ${loadavg()[0]?.toFixed(1)}.`);
} finally {
  rmSync(folder, { recursive: true, force: true });
}

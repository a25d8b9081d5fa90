// What APIs cost in tokens, and how well and how fast search finds their operations.
// Usage: npm run bench:context -- [QUERIES.tsv]
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { startGitea } from '../build/gitea.ts';
import { ROOT } from '../build/processes.ts';
import { cached, groupBy } from '../src-main/base/collections.ts';
import { Fault } from '../src-main/base/fault.ts';
import { print, table } from '../src-main/cli/output.ts';
import { unguardedCall } from '../src-main/mcp/call.ts';
import { costOfEach, costOfList } from '../src-main/mcp/cost.ts';
import { servedFrom } from '../src-main/mcp/document-tools.ts';
import type { ServedTool } from '../src-main/mcp/listing.ts';
import { SEARCH_LIST } from '../src-main/mcp/tokens.ts';
import { toolsetOf, type Toolset } from '../src-main/mcp/toolset.ts';
import type { ApiDocument } from '../src-main/openapi/document.ts';
import { openSource } from '../src-main/sources/open-source.ts';
import { corpusFolder } from './corpus-folder.ts';

interface Query {
  api: string;
  text: string;
  /** Each `METHOD /path`. Any one counts. */
  answers: string[];
}

const GRAPH = 'microsoft.com/graph-beta';
const TOKEN_GOALS = { search: SEARCH_LIST, github: 183_000, 'stripe.com': 131_000 };
const MILLISECOND_GOALS = { github: 10, [GRAPH]: 100 };
const PERCENT_GOALS = { first: 70, firstFive: 90 };
const [HELD_OUT, TUNING] = ['held-out', 'tuning'].map((name) => join(ROOT, 'bench', 'queries', `${name}.tsv`));

const loaded = new Map<string, Promise<ServedTool[]>>();
const number = (value: number): string => value.toLocaleString('en-US', { maximumFractionDigits: 1 });

function against(value: number, isMet: boolean, goal: string): string {
  if (!isMet) process.exitCode = 1;
  return `${number(value)} (${isMet ? '' : 'MISSES '}${goal})`;
}
const atMost = (value: number, goal?: number): string =>
  goal === undefined ? number(value) : against(value, value <= goal, `at most ${number(goal)}`);

async function documentOf(api: string): Promise<ApiDocument> {
  if (api === 'gitea') {
    const gitea = await startGitea();
    return openSource({ kind: 'url', url: `${gitea.url}/swagger.v1.json` }).finally(gitea.stop);
  }
  const github = join(ROOT, 'node_modules/@octokit/openapi/generated/api.github.com.json');
  return openSource({ kind: 'file', path: api === 'github' ? github : join(corpusFolder(), `${api}.json`) });
}

/** They have no address, and none is ever called. */
function toolsOf(api: string): Promise<ServedTool[]> {
  return cached(loaded, api, async () => {
    const document = await documentOf(api);
    return servedFrom(
      document,
      document.operations.flatMap(({ tool }) => tool ?? []),
    );
  });
}

function queriesIn(file: string): Query[] {
  const lines = readFileSync(file, 'utf8').split(/\r?\n/);
  return lines
    .filter((line) => line && !line.startsWith('#'))
    .map((line) => {
      const [api = '', text = '', ...answers] = line.split('\t');
      return { api, text, answers };
    });
}

async function search(toolset: Toolset, query: string): Promise<string[]> {
  const { structuredContent, content } = await toolset.call('search_tools', { query, limit: 5 }, unguardedCall());
  if (!structuredContent) throw new Fault(content[0].text);
  const { tools } = structuredContent.data as { tools: { method: string; path: string }[] };
  return tools.map(({ method, path }) => `${method} ${path}`);
}

async function tokenRow(api: string): Promise<string[]> {
  const tools = await toolsOf(api);
  const whole = (await costOfEach(tools)).reduce((sum, tokens) => sum + tokens, 0);
  const [direct, searched] = [await costOfList(tools, 'direct'), await costOfList(tools, 'search')];
  const goal = TOKEN_GOALS[api as keyof typeof TOKEN_GOALS];
  return [
    api,
    number(tools.length),
    number(whole),
    atMost(direct.tokens, goal),
    atMost(searched.tokens, TOKEN_GOALS.search),
  ];
}

async function qualityRow(file: string): Promise<string[]> {
  const places: number[] = [];
  const byApi = groupBy(queriesIn(file), ({ api }) => api);
  for (const [api, queries] of byApi) {
    const toolset = toolsetOf(await toolsOf(api), 'search');
    for (const { text, answers } of queries) {
      places.push((await search(toolset, text)).findIndex((found) => answers.includes(found)));
    }
  }
  const percent = (within: number, goal: number): string => {
    const value = (100 * places.filter((place) => place >= 0 && place < within).length) / places.length;
    return against(value, value >= goal, `at least ${goal}`);
  };
  const counts = [byApi.size, places.length].map(number);
  return [basename(file), ...counts, percent(1, PERCENT_GOALS.first), percent(5, PERCENT_GOALS.firstFive)];
}

async function speedRow([api, goal]: [string, number]): Promise<string[]> {
  const tools = await toolsOf(api);
  const toolset = toolsetOf(tools, 'search');
  const timed = async (query: string): Promise<number> => {
    const start = performance.now();
    await search(toolset, query);
    return performance.now() - start;
  };
  const first = await timed('list users');
  const times: number[] = [];
  // The best of three, since another process may take the core at any moment.
  for (const { text } of queriesIn(TUNING!))
    times.push(Math.min(await timed(text), await timed(text), await timed(text)));
  times.sort((a, b) => a - b);
  const { tokens } = await costOfList(tools, 'search');
  return [
    api,
    number(tools.length),
    atMost(tokens, TOKEN_GOALS.search),
    number(first),
    number(times[times.length >> 1]!),
    atMost(times.at(-1)!, goal),
  ];
}

async function section<T>(
  title: string,
  heading: string[],
  items: T[],
  rowOf: (item: T) => Promise<string[]>,
): Promise<void> {
  const rows: string[][] = [];
  for (const item of items) rows.push(await rowOf(item));
  print(`${title}\n${table(heading, rows)}\n`);
}

await section(
  'Milliseconds for a search. The first also builds the index.',
  ['API', 'TOOLS', 'TOKENS OF THE LIST', 'FIRST', 'MEDIAN', 'SLOWEST'],
  Object.entries(MILLISECOND_GOALS),
  speedRow,
);
loaded.clear();
await section(
  'Tokens (o200k) of the tool list, annotations included.',
  ['API', 'TOOLS', 'NOT FOLDED', 'DIRECT', 'SEARCH'],
  ['github', 'stripe.com', 'gitea'],
  tokenRow,
);
await section(
  'Queries for which search gives the right operation, in percent.',
  ['QUERIES', 'APIS', 'COUNT', 'FIRST', 'IN THE FIRST FIVE'],
  [HELD_OUT!, TUNING!, ...process.argv.slice(2)],
  qualityRow,
);

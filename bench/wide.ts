// Usage: npm run bench:wide [-- ROUNDS]
// Takes turns with the peer on what run.ts leaves out: other documents, YAML, large bodies and answers, and HTTP.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { dump } from 'js-yaml';
import type { JsonObject } from '../src-main/base/json.ts';
import { corpusFolder } from './corpus-folder.ts';
import { openHttp, REVISIONS, type HttpSession } from './http-client.ts';
import { callsPerSecond, GITHUB, PEER, SDK_SERVER, TOOLRACK } from './measure.ts';
import { Pairs } from './pairs.ts';
import { startSession, timeToList } from './stdio-client.ts';
import { withWorkbench, type Workbench } from './workbench.ts';

const ROUNDS = Number(process.argv[2] ?? 5);
const REPOSITORY = { owner: 'someone', repo: 'garden' };

async function starts({ folder, env, apiUrl, connection }: Workbench): Promise<void> {
  const yaml = join(folder, 'github.yaml');
  writeFileSync(yaml, dump(JSON.parse(readFileSync(GITHUB, 'utf8')), { noRefs: true }));
  const names = ['xkcd.com', 'spotify.com', 'stripe.com', 'zoom.us'];
  const files = [...names.map((name) => [name, join(corpusFolder(), `${name}.json`)]), ['GitHub as YAML', yaml]];
  const startMs = (...args: string[]): Promise<number> => timeToList(args, env);
  const pairs = new Pairs();
  for (let round = 0; round < ROUNDS; round++) {
    for (const [name, file] of files as [string, string][]) {
      const own = await startMs(TOOLRACK, 'run', file, '--allow-writes', ...connection);
      pairs.add(name, own, await startMs(PEER, '-u', apiUrl, '-s', file));
    }
  }
  pairs.print('SPAWN TO TOOL LIST WITH "run" (MS)', 'TOOLRACK', 'PEER');
}

async function sizes({ env, apiUrl, atEnd }: Workbench): Promise<void> {
  const own = await startSession([TOOLRACK, 'stdio', '--agent', 'bench'], env);
  const peer = await startSession([PEER, '-u', apiUrl, '-s', GITHUB], env);
  for (const { close } of [own, peer]) atEnd(close);
  const pairs = new Pairs();
  const compare = async (label: string, tool: RegExp, args: JsonObject, calls: number): Promise<void> => {
    const times = [];
    for (const { tools, call } of [own, peer]) {
      const { name } = tools.find((listed) => tool.test(listed.name))!;
      times.push(1000 / (await callsPerSecond(() => call(name, args), calls, 1)));
    }
    pairs.add(label, times[0]!, times[1]!);
  };
  for (let round = 0; round < ROUNDS; round++) {
    for (const kB of [10, 100, 1000, 10_000]) {
      const calls = Math.ceil(5000 / kB);
      await compare(`an answer of ${kB} kB`, /repos.get$/, { ...REPOSITORY, repo: `list-${11 * kB}` }, calls);
      await compare(`a body of ${kB} kB`, /markdown.render$/, { text: 'Some text.'.repeat(100 * kB) }, calls);
    }
  }
  pairs.print('ONE CALL OVER STDIO (MS)', 'TOOLRACK', 'PEER');
}

/** The peer answers a POST on another stream, as no revision has it, so the SDK with a bare request stands in. */
async function overHttp({ apiUrl, serve, atEnd }: Workbench, token: string): Promise<void> {
  const sdk = await serve([SDK_SERVER, apiUrl, 'http']);
  const { url } = await serve([TOOLRACK, 'serve', '--port', '0']);
  const pairs = new Pairs();
  for (const revision of REVISIONS) {
    const [own, other] = [await openHttp(url, revision, token), await openHttp(sdk.url, revision)];
    for (const { close } of [own, other]) atEnd(close);
    for (let round = 0; round < ROUNDS; round++) {
      for (const inFlight of [1, 16]) {
        const rate = ({ request }: HttpSession, name: string): Promise<number> =>
          callsPerSecond(() => request('tools/call', { name, arguments: REPOSITORY }), 1000, inFlight);
        pairs.add(
          `${revision}, ${inFlight} at once`,
          await rate(own, 'github_repos_get'),
          await rate(other, 'request'),
        );
      }
    }
  }
  pairs.print('CALLS A SECOND OVER HTTP', 'TOOLRACK', 'SDK');
}

await withWorkbench(async (bench) => {
  const { toolrack, connection } = bench;
  toolrack('import', GITHUB, '--group', 'github', ...connection, '--publish', '--yes');
  const token = toolrack('agents', 'add', 'bench', '--grant', 'github', '--allow-writes', '--mode', 'direct').trim();
  await starts(bench);
  await sizes(bench);
  await overHttp(bench, token);
});

// Usage: npm run bench:commands [-- ROUNDS]
// Times each command on a small, a large and a very large document, from an empty library to an empty one.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { cached } from '../src-main/base/collections.ts';
import { table } from '../src-main/cli/output.ts';
import { corpusFolder } from './corpus-folder.ts';
import { GITHUB, timed, TOOLRACK } from './measure.ts';
import { median } from './median.ts';
import { startSession } from './stdio-client.ts';
import { withWorkbench } from './workbench.ts';

const ROUNDS = Number(process.argv[2] ?? 3);
/** Each with a read that takes no arguments. */
const DOCUMENTS = [
  { title: 'SPOTIFY', file: join(corpusFolder(), 'spotify.com.json'), tool: 'get_available_markets' },
  { title: 'GITHUB', file: GITHUB, tool: 'meta_get' },
  { title: 'GRAPH BETA', file: join(corpusFolder(), 'microsoft.com/graph-beta.json'), tool: 'me_user_get_user' },
];

await withWorkbench(async ({ folder, env, connection, toolrack }) => {
  const times = new Map<string, number[][]>();
  const [manifest, exported] = [join(folder, 'api.yaml'), join(folder, 'exported')];
  for (let round = 0; round < ROUNDS; round++) {
    for (const [at, { file, tool }] of DOCUMENTS.entries()) {
      const record = (label: string, ms: number): unknown =>
        cached(times, label, () => DOCUMENTS.map(() => []))[at]!.push(ms);
      const time = (command: string, ...args: string[]): unknown =>
        record(
          command,
          timed(() => toolrack(...command.split(' '), ...args)),
        );
      const serve = async (label: string, ...args: string[]): Promise<void> => {
        const session = await startSession([TOOLRACK, ...args], env);
        const began = performance.now();
        await session.call('search_tools', { query: 'list the users' });
        record(`${label}, to the list`, session.startMs);
        record(`${label}, its first search`, performance.now() - began);
        await session.close();
      };

      time('--help');
      time('inspect', file);
      await serve('run', 'run', file, '--allow-writes', ...connection);
      time('export', file, '--out', exported, ...connection);
      time('import', file, '--group', 'api', '--yes', ...connection);
      time('tools publish', '--all', '--group', 'api');
      time('tools list');
      time('tools show', `api/${tool}`);
      time('tools edit', `api/${tool}`, '--description', 'Another description.');
      time('groups list');
      time('groups refresh', 'api', '--yes');
      time('groups export', 'api', '--out', manifest);
      time('validate', manifest);
      time('apply', '-f', manifest, '--yes');
      time('connections add', 'api', 'staging', '--yes', ...connection);
      time('variables set', 'region', 'north');
      time('agents add', 'coder', '--grant', 'api', '--allow-writes');
      time('agents list');
      await serve('stdio', 'stdio', '--agent', 'coder');
      time('call', `api/${tool}`);
      time('activity');
      time('tools retire', '--all', '--group', 'api', '--yes');
      time('groups delete', 'api', '--yes');
      for (const path of [manifest, exported, env.TOOLRACK_HOME!]) rmSync(path, { recursive: true });
    }
  }
  const rows = [...times].map(([label, each]) => [label, ...each.map((all) => median(all).toFixed(0))]);
  console.log(table([`MS, MEDIANS OF ${ROUNDS}`, ...DOCUMENTS.map(({ title }) => title)], rows));
});

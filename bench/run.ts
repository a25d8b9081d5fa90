// Usage: npm run bench [-- ROUNDS]
// Takes turns with @ivotoby/openapi-mcp-server on GitHub's document, over stdio, and with the ceilings of both.
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { outputOf } from '../build/processes.ts';
import { listsFolder } from '../src-main/library/storage/files.ts';
import { callsPerSecond, GITHUB, PEER, SDK_SERVER, timed, TOOLRACK } from './measure.ts';
import { Pairs } from './pairs.ts';
import { startSession, timeToList } from './stdio-client.ts';
import { withWorkbench } from './workbench.ts';

const ROUNDS = Number(process.argv[2] ?? 9);
const CALLS = 2000;
const PARSE = `JSON.parse(require('fs').readFileSync(${JSON.stringify(GITHUB)}, 'utf8'))`;

interface Figures {
  start: number;
  memory: number;
  single: number;
  many: number;
}

await withWorkbench(async ({ folder, env, apiUrl, connection, toolrack }) => {
  /** `tool` gets a repository. The first run of calls is a warm-up. */
  async function measure(args: string[], tool: RegExp): Promise<Figures> {
    const session = await startSession(args, env);
    try {
      const memory = session.memoryMiB();
      const { name } = session.tools.find((listed) => tool.test(listed.name))!;
      const call = (): Promise<void> => session.call(name, { owner: 'someone', repo: 'garden' });
      await callsPerSecond(call, CALLS, 4);
      const [single, many] = [await callsPerSecond(call, CALLS, 1), await callsPerSecond(call, CALLS, 16)];
      return { start: session.startMs, memory, single, many };
    } finally {
      await session.close();
    }
  }
  const startMs = (...args: string[]): Promise<number> => timeToList([TOOLRACK, ...args], env);

  toolrack('import', GITHUB, '--group', 'github', ...connection, '--publish', '--yes');
  toolrack('agents', 'add', 'bench', '--grant', 'github', '--allow-writes', '--mode', 'direct');
  const [parser, empty] = [join(folder, 'parse.cjs'), join(folder, 'empty.json')];
  writeFileSync(parser, PARSE);
  writeFileSync(empty, JSON.stringify({ openapi: '3.1.0', paths: {} }));
  const [ours, ceilings] = [new Pairs(), new Pairs()];
  for (let round = 0; round < ROUNDS; round++) {
    const own = await measure([TOOLRACK, 'stdio', '--agent', 'bench'], /^github_repos_get$/);
    const peer = await measure([PEER, '-u', apiUrl, '-s', GITHUB], /^repos[-_]get$/);
    const fromDocument = await startMs('run', GITHUB, '--allow-writes', ...connection);
    rmSync(listsFolder(env.TOOLRACK_HOME!), { recursive: true });
    const afterEdit = await startMs('stdio', '--agent', 'bench');
    ours.add('spawn to tool list, from the library, direct (ms)', own.start, peer.start);
    ours.add('the same, at the first start after an edit (ms)', afterEdit, peer.start);
    ours.add('spawn to tool list, from the document, auto (ms)', fromDocument, peer.start);
    ours.add('memory after listing from the library (MiB)', own.memory, peer.memory);
    ours.add('calls a second, one at a time', own.single, peer.single);
    ours.add('calls a second, 16 at once', own.many, peer.many);

    const parsing = timed(() => outputOf(process.execPath, [parser]));
    ceilings.add('Node, reading and JSON.parse of the document (ms)', parsing, peer.start);
    const serving = await timeToList(['--require', parser, TOOLRACK, 'run', empty], env);
    ceilings.add('the same, and then to list an empty document (ms)', serving, peer.start);
    for (const [tool, does] of Object.entries({ nothing: 'does nothing', request: 'only makes a request' })) {
      const sdk = await measure([SDK_SERVER, apiUrl], new RegExp(tool));
      ceilings.add(`the SDK with a tool that ${does}, one at a time`, sdk.single, peer.single);
      ceilings.add(`the SDK with a tool that ${does}, 16 at once`, sdk.many, peer.many);
    }
  }
  ours.print(`GITHUB OVER STDIO, MEDIANS OF ${ROUNDS}`, 'TOOLRACK', 'PEER');
  ceilings.print('CEILINGS', 'CEILING', 'PEER');
});

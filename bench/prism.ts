// Usage: npm run prism [-- PART_OF_A_FILE_NAME]
// Sends Prism, on loopback, the requests that Toolrack builds from generated arguments, and lists what it rejects.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { newerNode } from '../build/conda.ts';
import { freePort, polling, startDaemon } from '../build/processes.ts';
import { asObject, type JsonObject } from '../src-main/base/json.ts';
import { clip } from '../src-main/base/text.ts';
import { openSource } from '../src-main/sources/open-source.ts';
import { bindTool } from '../src-main/upstream/bound-tool.ts';
import { execute, previewRequest } from '../src-main/upstream/execute.ts';
import { newConnection } from '../src-main/upstream/new-connection.ts';
import { generateArguments } from './arguments.ts';
import { corpusFolder, installedApart } from './corpus-folder.ts';
import { explain } from './prism-rejections.ts';

const MOST_PER_DOCUMENT = 90;
const DOCUMENTS = `
  ably.net/control apacta.com asana.com bbc.com box.com circleci.com clicksend.com dev.to docker.com/engine
  gitea.io gitlab.com googleapis.com/calendar linode.com netlify.com openai.com slack.com spotify.com
  squareup.com telegram.org trello.com twilio.com/api twitter.com/current vimeo.com xero.com/xero_accounting zoom.us`
  .trim()
  .split(/\s+/);

/** With one empty success for each operation, any other status is a rejection and never a mocked error. */
function withoutResponses(path: string): string {
  const document = JSON.parse(readFileSync(path, 'utf8')) as JsonObject;
  for (const item of Object.values(asObject(document.paths))) {
    for (const operation of Object.values(asObject(item)).map(asObject)) {
      if (operation.responses)
        Object.assign(operation, { responses: { 204: { description: 'Accepted' } }, callbacks: undefined });
    }
  }
  return JSON.stringify(document);
}

const tally = new Map<string, number>();
const count = (outcome: string): unknown => tally.set(outcome, (tally.get(outcome) ?? 0) + 1);

async function judge(name: string, path: string, baseUrl: string): Promise<void> {
  const { operations, definitions } = await openSource({ kind: 'file', path });
  const tools = operations.flatMap(({ tool }) => tool ?? []);
  const step = Math.ceil(tools.length / MOST_PER_DOCUMENT);
  for (const [index, tool] of tools.entries()) {
    if (index % step !== 0) continue;
    const schemes = tool.request.security?.flat() ?? [];
    const credentials = schemes
      .filter(({ placement }) => placement)
      .map(({ id }) => ({ scheme: id, secret: { value: 'user:sample-key' } }));
    const connection = newConnection({ baseUrl, allowPrivate: true, credentials }, [tool]);
    const bound = bindTool(tool, { connection, definitions, shape: index % (2 * step) === 0 ? 'flat' : 'grouped' });
    const args = await generateArguments(bound, index);
    if (!args) {
      count('not sent: the generator made no valid arguments');
      continue;
    }
    const {
      isError,
      content: [{ text }],
    } = await execute(bound, args);
    const request = await previewRequest(bound, args);
    const reason = isError && explain({ text, request, operation: operations.find(({ name }) => name === tool.name)! });
    count(isError ? `rejected: ${reason ?? 'UNEXPLAINED'}` : 'accepted');
    if (isError && !reason) {
      console.log(
        `${name} ${tool.name}\n  ${request.method} ${clip(request.target, 300)} ${clip(String(request.body ?? ''), 300)}\n  ${clip(text, 900)}`,
      );
    }
  }
}

const [node, prism] = [await newerNode(), join(installedApart('@stoplight/prism-cli', '5.16.0'), 'dist', 'index.js')];
const folder = mkdtempSync(join(tmpdir(), 'toolrack-prism-'));
const names = DOCUMENTS.filter((name) => name.includes(process.argv[2] ?? ''));
try {
  for (const name of names) {
    const [path, copy, port] = [join(corpusFolder(), `${name}.json`), join(folder, 'api.json'), await freePort()];
    writeFileSync(copy, withoutResponses(path));
    const baseUrl = `http://127.0.0.1:${port}`;
    const server = startDaemon(node, [
      prism,
      'mock',
      copy,
      '--host',
      '127.0.0.1',
      '--port',
      String(port),
      '--no-multiprocess',
    ]);
    await server.until(polling(() => fetch(baseUrl).then(Boolean, () => false)));
    await judge(name, path, baseUrl).finally(server.stop);
  }
} finally {
  rmSync(folder, { recursive: true, force: true });
}
console.log(`\n${names.length} documents, ${[...tally.values()].reduce((sum, number) => sum + number, 0)} operations`);
for (const [outcome, number] of [...tally].sort((a, b) => b[1] - a[1]))
  console.log(`${String(number).padStart(6)}  ${outcome}`);
process.exitCode = tally.has('rejected: UNEXPLAINED') ? 1 : 0;

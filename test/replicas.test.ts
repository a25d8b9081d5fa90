// Two replicas of one manifest behind nginx, set up as the manual says.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { expect, onTestFinished, test } from 'vitest';
import { freePort, polling, startDaemon } from '../build/processes.ts';
import { connectOverHttp, newToolrack } from './support/command.ts';
import { folderWith } from './support/folders.ts';
import { callOf, eventually, NEWEST, olderOverHttp, send } from './support/gateway.ts';
import { MARKED_SECRET } from './support/marked-secret.ts';
import { startUpstream } from './support/upstream.ts';

const TOKEN = 'the-token-of-the-agent';
const MANUAL = readFileSync(join(import.meta.dirname, '../docs/gateway.md'), 'utf8');
const example = (language) => new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, 's').exec(MANUAL)[1];

async function startNginx(port, replicas) {
  const site = example('nginx')
    .replace(/10\.0\.0\.(\d):7425/g, (_, number) => `127.0.0.1:${replicas[number - 1]}`)
    .replace('listen 443 ssl', `listen 127.0.0.1:${port}`)
    .replace(/^ *ssl_.*\n/gm, '');
  const paths = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((kind) => `${kind}_temp_path ${kind};`);
  const main = `daemon off; master_process off; pid nginx.pid; events {} http { access_log off; ${paths.join(' ')}\n${site}}`;
  const folder = folderWith({ 'nginx.conf': main });
  const env = { PATH: `${process.env.PATH}:/usr/sbin` };
  const nginx = startDaemon('nginx', ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'], { env });
  onTestFinished(nginx.stop);
  await nginx.until(
    polling(() =>
      send(`http://127.0.0.1:${port}/health`).then(
        ({ status }) => status === 200,
        () => false,
      ),
    ),
  );
}

async function setUp(reply) {
  const api = await startUpstream(reply);
  const manifest = example('yaml')
    .replace('host: 0.0.0.0', 'host: 127.0.0.1')
    .replace('baseUrl: https://notes.example.com', `baseUrl: ${api.url}\n        allowPrivate: true`);
  const config = join(folderWith({ 'tools.yaml': manifest }), 'tools.yaml');
  const toolrack = newToolrack({ NOTES_KEY: MARKED_SECRET, CI_TOKEN: TOKEN });
  const startReplica = async (port = 0) => {
    const child = toolrack.start(['serve', '--config', config, '--port', String(port)]);
    const calls = [];
    createInterface(child.stderr).on('line', (line) => line.startsWith('{') && calls.push(JSON.parse(line)));
    const [url] = await once(createInterface(child.stdout), 'line');
    return { child, url, calls, port: new URL(url).port };
  };
  return { api, startReplica, replicas: await Promise.all([startReplica(), startReplica()]) };
}

test(
  'no call fails or is made twice while each replica is stopped and started again',
  { timeout: 120_000 },
  async () => {
    const { api, replicas, startReplica } = await setUp(() => new Promise((resolve) => setTimeout(resolve, 20, {})));
    const port = await freePort();
    await startNginx(
      port,
      replicas.map((replica) => replica.port),
    );
    const url = `http://127.0.0.1:${port}/mcp`;
    expect(
      (await send(url, { token: TOKEN, headers: { host: 'tools.example.com' }, body: callOf('notes_list_notes') }))
        .status,
    ).toBe(200);
    const older = await olderOverHttp(url, TOKEN);
    for (let count = 0; count < 10; count++)
      expect((await older.callTool({ name: 'notes_list_notes' })).isError).toBeFalsy();
    await older.close();
    api.requests.length = 0;

    const agent = await connectOverHttp(url, TOKEN, NEWEST);
    const [titles, failures] = [[], []];
    let isRunning = true;
    const workers = Array.from({ length: 4 }, async () => {
      while (isRunning && titles.length < 20_000) {
        const title = `note ${titles.push(`note ${titles.length}`) - 1}`;
        const result = await agent
          .callTool({ name: 'notes_add_note', arguments: { title } })
          .catch((error) => ({ isError: String(error) }));
        if (result.isError) failures.push(result);
      }
    });
    const servesMore = (replica) => {
      const before = replica.calls.length;
      return eventually(() => expect(replica.calls.length).toBeGreaterThan(before + 5));
    };
    try {
      for (const index of [0, 1]) {
        await Promise.all(replicas.map(servesMore));
        const { child, port: own } = replicas[index];
        child.kill('SIGTERM');
        expect(await once(child, 'exit')).toEqual([0, null]);
        await servesMore(replicas[1 - index]);
        replicas[index] = await startReplica(own);
      }
      await Promise.all(replicas.map(servesMore));
    } finally {
      isRunning = false;
      await Promise.all(workers);
    }
    expect(failures).toEqual([]);
    expect(api.requests.map(({ body }) => JSON.parse(body).title).sort()).toEqual(titles.sort());
  },
);

test('a shortened result that another replica holds counts as expired', async () => {
  const { replicas } = await setUp({ body: JSON.stringify(Array.from({ length: 9000 }, (_, id) => ({ id }))) });
  const call = async ({ url }, name, args) => (await send(url, { token: TOKEN, body: callOf(name, args) })).json.result;
  const { id } = (await call(replicas[0], 'notes_list_notes')).structuredContent.shortened;
  expect(await call(replicas[0], 'query_result', { id, select: '[-1]' })).toMatchObject({
    structuredContent: { data: { id: 8999 } },
  });
  expect(await call(replicas[1], 'query_result', { id })).toMatchObject({
    isError: true,
    content: [{ text: expect.stringContaining('expired') }],
  });
});

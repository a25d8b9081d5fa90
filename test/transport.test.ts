// How requests travel: addresses, cancellation, proxies and TLS. Bad answers are in faults/.
import { once } from 'node:events';
import { createServer as createTlsServer } from 'node:https';
import { connect } from 'node:net';
import { join } from 'node:path';
import { generate } from 'selfsigned';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { toolFor } from './support/calls.ts';
import { folderWith } from './support/folders.ts';
import { drip, hang } from './support/misbehaviour.ts';
import { startUpstream } from './support/upstream.ts';

afterEach(() => vi.unstubAllEnvs());

test.each(['127.0.0.1', 'localhost', '2130706433'])('%s is not dialled without the opt-in', async (host) => {
  const tool = await toolFor(
    'GET /a',
    {},
    { connection: ({ port }) => ({ baseUrl: `http://${host}:${port}`, allowPrivate: false }) },
  );
  let connections = 0;
  tool.upstream.server.on('connection', () => connections++);
  expect(await tool.refusal()).toMatch(/Nothing was sent.*private or loopback.*--allow-private/);
  expect(connections).toBe(0);
});

test.each([
  ['https://me:pw@localhost', 'credentials'],
  ['https://localhost/?a=1', 'query'],
  ['https://localhost/#a', 'fragment'],
  ['localhost:3000', 'https://'],
])('the base URL %s is refused', (baseUrl, cause) =>
  expect(toolFor('GET /a', {}, { connection: { baseUrl } })).rejects.toThrow(cause),
);

test('an API that is down is named, and a write to it is known not to have happened', async () => {
  const tool = await toolFor('POST /a');
  await tool.upstream.close();
  expect(await tool.refusal()).toMatch(/^Nothing was sent: 127.0.0.1:\d+ refused the connection/);
});

test('at the time limit, a stream gives the events that it has sent so far', async () => {
  const reply = drip('text/event-stream', 'data: 1\n\n');
  const tool = await toolFor('GET /a', {}, { reply, connection: { timeoutSeconds: 0.5 } });
  expect((await tool.call()).structuredContent).toEqual({
    data: expect.stringMatching(/^(data: 1\n\n)+$/),
    incomplete: expect.stringContaining('timed out'),
  });
});

test('cancellation closes the request to the upstream', async () => {
  const controller = new AbortController();
  const tool = await toolFor('GET /a', {}, { reply: hang });
  const result = tool.call({}, controller.signal);
  await vi.waitUntil(() => tool.upstream.requests.length, 10_000);
  const closed = once(tool.upstream.requests[0].socket, 'close');
  controller.abort();
  await closed;
  expect((await result).content[0].text).toContain('cancelled');
});

describe('a proxy from the environment', () => {
  test('gets plain requests, but for the hosts that it is not for', async () => {
    const proxy = await startUpstream();
    vi.stubEnv('http_proxy', proxy.url.replace('//', '//me:pw@'));
    vi.stubEnv('no_proxy', '');
    vi.stubEnv('NO_PROXY', '');
    const tool = await toolFor('GET /a');
    await tool.call();
    expect(proxy.requests).toMatchObject([
      { url: `${tool.upstream.url}/a`, headers: { 'proxy-authorization': `Basic ${btoa('me:pw')}` } },
    ]);
    vi.stubEnv('no_proxy', '127.0.0.1');
    expect((await (await toolFor('GET /a')).send()).url).toBe('/a');
  });

  test('is no way round the opt-in', async () => {
    const proxy = await startUpstream();
    vi.stubEnv('http_proxy', proxy.url);
    const tool = await toolFor(
      'GET /a',
      {},
      { connection: ({ port }) => ({ baseUrl: `http://localhost:${port}`, allowPrivate: false }) },
    );
    expect(await tool.refusal()).toContain('--allow-private');
    expect(proxy.requests).toEqual([]);
  });
});

describe('TLS', async () => {
  const extensions = [
    { name: 'basicConstraints', cA: true },
    { name: 'subjectAltName', altNames: [{ type: 7, ip: '127.0.0.1' }] },
  ];
  const identity = (value) =>
    generate([{ name: 'commonName', value }], { keyType: 'ec', algorithm: 'sha256', extensions });
  const [server, client] = [await identity('server'), await identity('client')];
  const startTls = (reply) =>
    startUpstream(reply, (listener) =>
      createTlsServer(
        { key: server.private, cert: server.cert, ca: client.cert, requestCert: true, rejectUnauthorized: false },
        listener,
      ),
    );
  const connectionTo = ({ port }, ...wanted) => {
    const folder = folderWith({ ca: server.cert, cert: client.cert, key: client.private });
    return {
      connection: {
        baseUrl: `https://127.0.0.1:${port}`,
        tls: wanted.length ? Object.fromEntries(wanted.map((name) => [name, join(folder, name)])) : undefined,
      },
    };
  };

  test('a private CA is trusted only where the connection names it', async () => {
    const api = await startTls();
    await expect((await toolFor('GET /a', {}, connectionTo(api))).send()).rejects.toThrow(
      /Nothing was sent.*not trusted.*--ca-file/,
    );
    expect((await (await toolFor('GET /a', {}, connectionTo(api, 'ca'))).call()).isError).toBeUndefined();
    expect(api.requests).toHaveLength(1);
  });

  test('a client certificate is shown to the API, and not to an origin that it redirects to', async () => {
    const other = await startTls();
    const api = await startTls({ status: 302, headers: { location: `https://127.0.0.1:${other.port}/` } });
    await (await toolFor('GET /a', {}, connectionTo(api, 'ca', 'cert', 'key'))).call();
    expect([...api.requests, ...other.requests].map(({ socket }) => socket.authorized)).toEqual([true, false]);
  });

  test('goes through a proxy in a tunnel', async () => {
    const [api, proxy] = [await startTls(), await startUpstream()];
    const tunnels = [];
    proxy.server.on('connect', ({ url }, socket) => {
      tunnels.push({ url, socket });
      socket.write('HTTP/1.1 200 OK\r\n\r\n');
      socket.pipe(connect(api.port, '127.0.0.1')).pipe(socket);
    });
    vi.stubEnv('https_proxy', proxy.url);
    vi.stubEnv('no_proxy', '');
    vi.stubEnv('NO_PROXY', '');
    const result = await (await toolFor('GET /a', {}, connectionTo(api, 'ca'))).call();
    for (const { socket } of tunnels) socket.destroy();
    expect(result.structuredContent).toEqual({ data: { ok: true } });
    expect(tunnels).toMatchObject([{ url: `127.0.0.1:${api.port}` }]);
  });
});

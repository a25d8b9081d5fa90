// Clients that vanish, and output that nobody reads.
import { once } from 'node:events';
import { connect } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { HTTP_STYLES, overHttp, overStdio, startServing, startWatched } from '../support/bare-clients.ts';
import { fileWith } from '../support/folders.ts';
import { eventually, logged } from '../support/gateway.ts';
import { large } from '../support/large-group.ts';
import { hang } from '../support/misbehaviour.ts';
import { expectServed, gatewayTo } from '../support/routes.ts';
import { sized } from '../support/size.ts';

const stillOpen = (requests) => requests.filter(({ socket }) => !socket.destroyed).length;

test('over HTTP, the calls of clients that vanish end, are made once and are logged', async () => {
  const held = [];
  const world = await gatewayTo({ hang, held: () => new Promise((resolve) => held.push(resolve)) });
  const server = await startServing(world.toolrack);
  let count = 0;
  for (let round = sized(1, 20); round > 0; round--) {
    for (const style of HTTP_STYLES) {
      const client = await overHttp(server, world.token, style);
      // In a session, the protocol says that a broken connection does not cancel its call.
      const how = style === 'in a session' ? 'held' : 'hang';
      const calls = Promise.allSettled(Array.from({ length: 20 }, () => client.call('api_write', { how })));
      count += 20;
      await eventually(() => expect(world.api.requests).toHaveLength(count));
      await client.vanish();
      await calls;
      for (const answer of held.splice(0)) answer({});
      await eventually(() => expect(stillOpen(world.arrived('hang')), style).toBe(0));
    }
  }
  const entries = await logged(world.toolrack, count);
  expect(entries.filter(({ outcome }) => outcome === 'cancelled')).toHaveLength((2 * count) / 3);

  const { port } = new URL(server.url);
  const head = `POST /mcp HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer ${world.token}\r\nContent-Length: 99\r\n\r\n`;
  for (const start of [head.slice(0, 30), `${head}{"jsonrpc":`]) {
    const socket = connect(port, '127.0.0.1');
    socket.write(start, () => socket.resetAndDestroy());
    await once(socket, 'close');
  }
  await expectServed(await overHttp(server, world.token));
  expect([world.api.requests.length, server.child.errors()]).toEqual([count + 1, '']);
});

test('over HTTP, a call that comes while the server stands still is answered', async () => {
  const world = await gatewayTo();
  const client = await overHttp(await startServing(world.toolrack), world.token);
  await expectServed(client);
  await sleep(100);
  client.child.kill('SIGSTOP');
  await Promise.all([expectServed(client), sleep(sized(100, 10_000)).then(() => client.child.kill('SIGCONT'))]);
});

test('over stdio, a server ends when any way to its client closes in a call, and logs that call', async () => {
  const world = await gatewayTo({ hang });
  const ways = {
    'all streams': (client) => client.vanish(),
    'its input': ({ child }) => child.stdin.end(),
    'its output': ({ child, call }) => (child.stdout.destroy(), call('api_none').catch(() => {})),
    SIGTERM: ({ child }) => child.kill('SIGTERM'),
    SIGHUP: ({ child }) => child.kill('SIGHUP'),
  };
  for (const [index, [way, close]] of Object.entries(ways).entries()) {
    const client = await overStdio(world);
    client.call('api_write', { how: 'hang' }).catch(() => {});
    await eventually(() => expect(world.api.requests, way).toHaveLength(index + 1));
    close(client);
    await client.child.exited;
    const { activity } = await world.toolrack.json(['activity']);
    const writes = activity.filter(({ tool }) => tool === 'api_write');
    expect(writes[index], way).toMatchObject({ decision: 'allowed', outcome: 'cancelled' });
  }
  await eventually(() => expect(stillOpen(world.api.requests)).toBe(0));
});

test('output that nobody reads stops neither a change nor a server', async () => {
  const world = await gatewayTo();
  const unread = (args, ...streams) => {
    const child = startWatched(world.toolrack, args);
    for (const stream of streams) child[stream].destroy();
    return child;
  };
  const args = ['import', fileWith(large()), '--group', 'more', '--yes'];
  expect(await unread(args, 'stdout', 'stderr').exited).toEqual([0, null]);
  expect((await world.toolrack.json(['tools', 'list', '--group', 'more'])).tools).not.toEqual([]);
  expect(await unread(['tools', 'show', 'none'], 'stdout', 'stderr').exited).toEqual([1, null]);
  expect(await unread(['activity', '--follow'], 'stdout').exited).toEqual([0, null]);

  const client = await overStdio(world);
  client.child.stderr.destroy();
  client.child.stdin.write('{"no":"message"}\n{"nor":"this"}\n');
  await expectServed(client);
  await expectServed(client);
});

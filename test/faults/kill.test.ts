// SIGKILL at any moment: nothing stored is lost, nothing stray stays, and no write is repeated.
import { once } from 'node:events';
import { readFileSync, watch } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { activityReader } from '../../src-main/mcp/activity/read.ts';
import { saidIn, TRANSPORTS } from '../support/bare-clients.ts';
import { ownKeyring } from '../support/keyring.ts';
import { large, SIZE, sizesIn } from '../support/large-group.ts';
import { newDesk, SECRET, straysIn } from '../support/library.ts';
import { expectServed, gatewayTo } from '../support/routes.ts';
import { sized } from '../support/size.ts';

const delays = (count, longest) => [0, ...fc.sample(fc.nat(longest), { seed: 4, numRuns: count - 1 })];

test('changes that are killed leave whole groups, no lock, and no stray file or secret', async (context) => {
  const keyring = await ownKeyring(context);
  const desk = await newDesk(keyring.env);
  await desk.import();
  const expected = { notes: 4 };
  const signals = [];
  /** Kills the command that long after its first write in `folder`. */
  const killed = async (args, folder, delay) => {
    const watcher = watch(join(desk.home, folder));
    const child = desk.start(args);
    child.stdin.end(SECRET);
    child.stdout.resume();
    const ended = once(child, 'close');
    await Promise.race([once(watcher, 'change'), ended]);
    watcher.close();
    if (delay > 0) await sleep(delay);
    child.kill('SIGKILL');
    signals.push((await ended)[1]);
  };
  for (const [round, delay] of delays(sized(6, 100), 40).entries()) {
    const name = `round${round}`;
    const source = [...desk.file('large.json', large(name)), ...desk.at, '--auth', 'bearer', '--secret-stdin'];
    await killed(['import', ...source, '--yes', '--group', name], round % 3 === 2 ? '.' : 'objects', delay);
    if (name in sizesIn(desk.home)) {
      expect((await desk.call(`${name}/get_things_0`)).headers.authorization).toBe(`Bearer ${SECRET}`);
      await killed(['groups', 'delete', name, '--yes'], '.', delay % 8);
    }
    const sizes = sizesIn(desk.home);
    if (name in sizes) expected[name] = SIZE;
    expect(sizes).toEqual(expected);
  }
  expect(signals).toContain('SIGKILL');

  await desk.ok('tools edit get_me --description Mine.');
  expect(straysIn(desk.home)).toEqual([]);
  const named = [...readFileSync(join(desk.home, 'library.json'), 'utf8').matchAll(/"keychain": "(.*)"/g)];
  expect(keyring.entries().sort()).toEqual(named.map(([, id]) => id).sort());
});

describe.each(Object.entries(TRANSPORTS))('over %s', (_, connect) => {
  test('a server that is killed among writes has made each at most once, and each that it answered', async () => {
    const world = await gatewayTo();
    const answered = [];
    let count = 0;
    for (const delay of delays(sized(2, 30), 200)) {
      const client = await connect(world);
      await expectServed(client);
      const writeOn = async () => {
        for (;;) {
          const mark = `write ${count++}`;
          const answer = await client.call('api_write', { how: 'well', mark }).catch(() => undefined);
          if (!answer) return;
          answered.push(JSON.parse(saidIn(answer)).data);
        }
      };
      const writers = Array.from({ length: 8 }, writeOn);
      await sleep(delay);
      client.child.kill('SIGKILL');
      await Promise.all([...writers, client.child.exited]);
    }
    const writes = world.api.requests.filter(({ method }) => method === 'POST');
    const made = writes.map(({ url }) => new URLSearchParams(url).get('mark'));
    expect(new Set(made).size).toBe(made.length);
    expect(answered.filter((mark) => !made.includes(mark))).toEqual([]);
    expect(activityReader(world.toolrack.home)()[0]).toMatchObject({ tool: 'api_read', outcome: 'ok' });
  });
});

// The limits on a request, an answer and a result, from both sides, under the small heap.
import { describe, expect, test, vi } from 'vitest';
import { saidIn, TRANSPORTS } from '../support/bare-clients.ts';
import { MARKED_SECRET } from '../support/marked-secret.ts';
import { expectServed, gatewayTo } from '../support/routes.ts';
import { IS_FULL, MiB, sized, timed } from '../support/size.ts';
import { filled, JSON_SHAPES, nested } from '../support/shapes.ts';

const answerOf = (type, body, status) => ({ status, headers: { 'content-type': type }, body });

/** Each makes an answer of that many bytes. */
const ANSWERS = {
  ...Object.fromEntries(
    Object.entries(JSON_SHAPES).map(([name, make]) => [name, (size) => answerOf('application/json', make(size))]),
  ),
  'JSON that holds the secret': (size) =>
    answerOf('application/json', filled(size, `["${MARKED_SECRET}",`, '{"a":[1,2,3],"b":"some words"},', '0]')),
  'JSON that spells the secret with an escape': (size) =>
    answerOf('application/json', filled(size, `["\\u006d${MARKED_SECRET.slice(1)}",`, `"${'a'.repeat(99)}",`, '0]')),
  'the secret over and over': (size) => answerOf('text/plain', filled(size, '', `${MARKED_SECRET} `, '')),
  text: (size) => answerOf('text/plain', filled(size, '', 'Grüße, 世界\n', '')),
  'control characters': (size) => answerOf('text/plain', filled(size, '世', '\x01', '')),
};

// An answer is read alike for both transports, so the short form takes one.
describe.each(Object.entries(TRANSPORTS).slice(0, sized(1, 2)))('over %s', (transport, connect) => {
  /** Gives a function that has the API give that reply, and gives the agent's answer. */
  async function answering() {
    let next;
    const world = await gatewayTo({ next: () => next });
    const client = await connect(world);
    const ask = (what, reply) => {
      next = reply;
      return timed(`${transport}: ${what}`, () => client.call('api_read', { how: 'next' }));
    };
    return { client, ask };
  }

  test('an answer of 64 MiB is shortened as valid JSON, and one byte more is refused', async () => {
    const { client, ask } = await answering();
    for (const [shape, make] of Object.entries(ANSWERS)) {
      const size = sized(shape.includes('secret') ? 5 * MiB : MiB / 4, 64 * MiB);
      const answer = await ask(`64 MiB of ${shape}`, make(size));
      const text = saidIn(answer);
      expect.soft(answer.result.isError && text.slice(0, 300), shape).toBeFalsy();
      expect.soft(text.length, shape).toBeLessThanOrEqual(40_000);
      if (!answer.result.isError) expect.soft(JSON.parse(text), shape).toHaveProperty('shortened.note');
    }
    const most = await ask('64 MiB of letters', answerOf('text/plain', Buffer.alloc(64 * MiB, 'a')));
    expect(saidIn(most)).toContain('"shortened"');
    const past = await ask('one byte past 64 MiB', answerOf('text/plain', Buffer.alloc(64 * MiB + 1, 'a')));
    expect(saidIn(past)).toContain('larger than 64 MiB');
    const failed = await ask('an error of 64 MiB', answerOf('text/html', Buffer.alloc(sized(1, 64) * MiB, 'a'), 500));
    expect(saidIn(failed)).toMatch(/^The API answered 500[^]{1,5000}$/);
    await expectServed(client);
  });

  test('a result is whole up to 40,000 characters, and JSON up to 256 levels and five million objects', async () => {
    const { client, ask } = await answering();
    const text = (length) => answerOf('text/plain', 'a'.repeat(length - '{"data":""}'.length));
    expect(saidIn(await ask('a result at its limit', text(40_000)))).toHaveLength(40_000);
    expect(JSON.parse(saidIn(await ask('a result past its limit', text(40_001))))).toHaveProperty('shortened');

    const json = async (what, body) => saidIn(await ask(what, answerOf('application/json', body)));
    expect(await json('256 levels', nested(256))).toBe(`{"data":${nested(256)}}`);
    expect(await json('257 levels', nested(257))).toContain('more than 256 levels');
    expect(await json('four million levels', nested(sized(1e5, 4e6)))).toContain('more than 256 levels');
    const objects = (count) => `[${'{},'.repeat(count - 2)}{}]`;
    if (IS_FULL) expect(await json('five million objects', objects(5e6))).toContain('"shortened"');
    expect(await json('more objects', objects(sized(5e6 + 1, 22e6)))).toContain('five million objects and lists');
    await expectServed(client);
  });

  test('files of 64 MiB arrive whole, several at once', async () => {
    const { client, ask } = await answering();
    const bytes = Buffer.alloc(sized(2, 64) * MiB, '\xff\x00a', 'latin1');
    const blob = bytes.toString('base64');
    const fetchOne = async () => {
      const { result } = await ask('a file of 64 MiB, one of 8 at once', answerOf('application/pdf', bytes));
      expect(result.content[1]?.resource.blob === blob, result.content[0].text).toBe(true);
    };
    await Promise.all(Array.from({ length: sized(2, 8) }, fetchOne));
    await expectServed(client);
  });
});

describe.each(Object.entries(TRANSPORTS))('over %s', (transport, connect) => {
  test('a request of 16 MiB reaches the API, and a larger or deeper one is refused', async () => {
    const world = await gatewayTo();
    const client = await connect(world);
    const write = async (what, body) =>
      saidIn(await timed(`${transport}: ${what}`, () => client.call('api_write', `{"how":"well","body":${body}}`)));
    // What is left is for the message around the arguments.
    const most = 16 * MiB - 500;
    for (const [shape, make] of Object.entries(JSON_SHAPES)) {
      // An argument that may have been rounded is refused.
      if (/too large|grow/.test(shape)) continue;
      const body = make(IS_FULL || shape === 'one string' ? most : 50_000).toString();
      expect.soft(await write(`a request of 16 MiB of ${shape}`, body), shape).toBe('{"data":null}');
      const arrived = world.api.requests.pop()?.body;
      expect.soft(arrived === JSON.stringify(JSON.parse(body)), shape).toBe(true);
    }
    expect(await write('a request past 16 MiB', JSON_SHAPES['one string'](16 * MiB))).toContain('larger than 16 MiB');
    for (const levels of [256, sized(1e5, most / 2)]) {
      expect(await write(`a request of ${levels} levels`, nested(levels))).toContain('more than 256 levels');
    }
    expect(world.api.requests).toEqual([]);
    expect(await write('a request at the limit of levels', nested(255))).toBe('{"data":null}');
  });
});

test('over HTTP, dense requests that would fill the heap together are refused, and the server goes on', async () => {
  const held = [];
  const world = await gatewayTo({ held: () => new Promise((resolve) => held.push(resolve)) });
  const client = await TRANSPORTS.HTTP(world);
  const args = `{"how":"held","body":${filled(sized(6 * MiB, 16 * MiB - 500), '[', '{},', '{}]')}}`;
  const write = async () => saidIn(await client.call('api_write', args));
  const first = timed('HTTP: a request of 16 MiB of empty objects', write);
  await vi.waitUntil(() => held.length === 1, 120_000);
  for (const said of await Promise.all(Array.from({ length: sized(1, 8) }, write))) {
    expect(said).toMatch(/^Nothing was sent: the large requests in flight/);
  }
  await expectServed(client);
  held[0]({});
  expect(await first).toBe('{"data":{"ok":true}}');
  expect(saidIn(await client.call('api_write', { how: 'well', body: 'a'.repeat(MiB) }))).toBe('{"data":null}');
});

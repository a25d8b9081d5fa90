// An API that answers badly costs its own call a clear error, and nothing else.
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { saidIn, TRANSPORTS } from '../support/bare-clients.ts';
import { eventually } from '../support/gateway.ts';
import * as badly from '../support/misbehaviour.ts';
import { expectServed, gatewayTo } from '../support/routes.ts';
import { IS_FULL, MiB, sized, timed } from '../support/size.ts';

const ZEROS = Buffer.alloc(sized(65, 1500) * MiB);
const GZIPPED = gzipSync(ZEROS, { level: 1 });
const BROTLI = brotliCompressSync(ZEROS, { params: { [constants.BROTLI_PARAM_QUALITY]: 1 } });
const TOO_LARGE = /larger than 64 MiB.*Outcome unknown/;

/** Each with what a write to it is told, and how many requests that takes. */
const QUICK = {
  resets: [badly.reset, /closed the connection.*Outcome unknown/],
  'resets in the body': [badly.resetAfter('application/json', '{"a":'), /answered 200, but.*closed.*Outcome unknown/],
  'does not speak HTTP': [({ socket }) => void socket.end('hello\r\n\r\n'), /failed.*Outcome unknown/],
  'redirects in a loop': [badly.redirectToItself, /over 10 redirects/, 11],
  'sends without end': [badly.endless('application/json'), TOO_LARGE],
  'sends headers without end': [badly.endlessHeaders, /Headers Overflow.*Outcome unknown/],
  'sends a gzip bomb': [badly.compressed('gzip', GZIPPED), TOO_LARGE],
  'sends a brotli bomb': [badly.compressed('br', BROTLI), TOO_LARGE],
  'sends a bomb in a bomb': [badly.compressed('gzip, gzip', gzipSync(GZIPPED)), TOO_LARGE],
};

/** In full, these run into the limit that holds by default. */
const SECONDS = sized(0.5, 55);
const TIMED_OUT = new RegExp(`timed out after ${SECONDS} s.*Outcome unknown`);
const SLOW = {
  hangs: [badly.hang, TIMED_OUT],
  drips: [badly.drip('text/plain', 'a'), TIMED_OUT],
  'sends one byte a chunk': [badly.endlessCrumbs, new RegExp(`${TIMED_OUT.source}|${TOO_LARGE.source}`)],
};

const CASES = { ...QUICK, ...SLOW };
const REPLIES = Object.fromEntries(Object.entries(CASES).map(([how, [reply]]) => [how, reply]));

describe.each(Object.entries(TRANSPORTS))('over %s', (transport, connect) => {
  test('each bad answer is a tool error, no write is repeated, and other calls go on', async () => {
    const world = await gatewayTo(REPLIES);
    const client = await connect(world);
    const expectError = async (how) => {
      const [, words, requests = 1] = CASES[how];
      const answer = await timed(`${transport}: an API that ${how}`, () => client.call('api_write', { how }));
      expect.soft([answer.result?.isError, saidIn(answer)], how).toEqual([true, expect.stringMatching(words)]);
      expect.soft(world.arrived(how).length, how).toBe(requests);
    };
    const beside = (work) => Promise.all([work, expectServed(client)]);

    for (const how of Object.keys(QUICK)) await beside(expectError(how));
    expect(saidIn(await client.call('api_read', { how: 'resets' }))).toContain('The call may be repeated');
    if (!IS_FULL) await world.timeOutAfter(SECONDS);
    const slow = Promise.all(Object.keys(SLOW).map(expectError));
    if (IS_FULL)
      await eventually(() => expect(world.arrived('hangs')).toHaveLength(1)).then(() => expectServed(client));
    await slow;

    const unending = [...Object.keys(SLOW), 'sends without end'].flatMap(world.arrived);
    await eventually(() => expect(unending.filter(({ socket }) => !socket.destroyed)).toHaveLength(0));
    if (!IS_FULL) await world.timeOutAfter(55);
    await expectServed(client);
  });

  test('an agent whose calls all hang is refused more, and has its allowance back when they end', async () => {
    const world = await gatewayTo(REPLIES);
    const client = await connect(world);
    const hanging = Array.from({ length: 256 }, () => client.call('api_read', { how: 'hangs' }));
    await eventually(() => expect(world.api.requests).toHaveLength(256));
    expect(saidIn(await client.call('api_read', { how: 'well' }))).toContain('256 calls in flight');
    for (const { socket } of world.api.requests) socket.destroy();
    for (const answer of await Promise.all(hanging)) expect(saidIn(answer)).toContain('closed the connection');
    await expectServed(client);
  });
});

// A keychain that fails while Toolrack serves. One that fails during a change is in library/secrets.test.ts.
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { overStdio, saidIn, startWatched } from '../support/bare-clients.ts';
import { notes } from '../support/documents.ts';
import { fileWith } from '../support/folders.ts';
import { ownKeyring, silentKeyring } from '../support/keyring.ts';
import { MARKED_SECRET } from '../support/marked-secret.ts';
import { compressed } from '../support/misbehaviour.ts';
import { expectServed, gatewayTo } from '../support/routes.ts';
import { IS_FULL, sized, timed } from '../support/size.ts';
import { startUpstream } from '../support/upstream.ts';

/** Beside `api`, whose secret is in the environment, the group `notes` has one in the keychain. */
async function setUp(keyring, ...flags) {
  const world = await gatewayTo({ zipped: compressed('gzip', gzipSync('1')) }, keyring.env);
  const guarded = await startUpstream();
  const connection = ['--base-url', guarded.url, '--allow-private', '--secret-stdin', ...flags];
  await world.toolrack.json(['import', fileWith(notes()), ...connection, '--publish', '--yes'], {
    input: MARKED_SECRET,
  });
  await world.toolrack.json(['agents', 'grant', 'helper', '--grant', 'notes', '--allow-writes']);
  return { ...world, guarded };
}

test('when it locks, a call that needs it sends nothing and says so, and the others go on', async (context) => {
  const keyring = await ownKeyring(context);
  const world = await setUp(keyring);
  const client = await overStdio(world);
  keyring.lock();
  expect(saidIn(await client.call('notes_add_note', { title: 'a' }))).toMatch(/^Nothing was sent.*keychain is locked/);
  expect(world.guarded.requests).toEqual([]);
  await expectServed(client);
});

test('when it gives no answer, calls end in time, the others go on, and the server can still end', async (context) => {
  const world = await setUp(await ownKeyring(context), '--timeout', sized('0.5', '55'));
  const silent = await silentKeyring();
  const client = await overStdio(world, silent);
  const waiting = timed('calls that wait for the keychain', () =>
    Promise.all(Array.from({ length: 8 }, () => client.call('notes_add_note', { title: 'a' }))),
  );
  for (const answer of await waiting) {
    expect(saidIn(answer)).toMatch(IS_FULL ? /^Nothing was sent.*no answer in 26 s/ : /^Nothing was sent.*timed out/);
  }
  // Decompressing takes a thread of the pool in which the keychain is waited for.
  expect(saidIn(await client.call('api_read', { how: 'zipped' }))).toBe('{"data":1}');
  expect(world.guarded.requests).toEqual([]);
  client.vanish();
  await timed('the end of their server', () => client.child.exited);

  const command = startWatched(world.toolrack, ['call', 'notes/get_me'], silent);
  await timed('a command that waits for the keychain', () => command.exited);
  expect(command.errors()).toContain('Nothing was sent');
});

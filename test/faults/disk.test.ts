// A disk that is full or read-only loses nothing, and agents are still served.
import { execFileSync, spawnSync } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { overStdio } from '../support/bare-clients.ts';
import { COMMAND } from '../support/command.ts';
import { documentOf } from '../support/documents.ts';
import { everythingIn, fileWith, folderWith } from '../support/folders.ts';
import { eventually } from '../support/gateway.ts';
import { large, SIZE, sizesIn } from '../support/large-group.ts';
import { newDesk, straysIn } from '../support/library.ts';
import { expectServed, gatewayTo } from '../support/routes.ts';
import { MiB, sized } from '../support/size.ts';

const UNCHANGED = 'could not be written, and is unchanged';

// A limit on the size of files fails a write as a full disk does: part of it is written, and then it is refused.
test.each([
  ['an object', large(), ''],
  ['the root', documentOf({ 'GET /one': {} }), 'x'.repeat(20_000)],
])('a write that is cut short in the middle of %s loses nothing, and keeps nothing', async (_, document, padding) => {
  const desk = await newDesk();
  await desk.import();
  const before = everythingIn(desk.home);
  const source = desk.file('more.json', document);
  const args = ['import', ...source, '--group', 'more', '--yes', '--header', `X-Pad: ${padding}`];
  const limited = ['-c', 'ulimit -f 16 && exec "$@"', 'sh', process.execPath, COMMAND, ...args];
  const { status, stderr } = spawnSync('sh', limited, { env: desk.env, encoding: 'utf8' });
  expect([status, stderr]).toEqual([1, expect.stringContaining(UNCHANGED)]);
  expect(everythingIn(desk.home)).toBe(before);
  await desk.ok(args);
});

/** A gateway whose library is on a file system of 2 MiB. */
async function onSmallDisk({ skip }) {
  const disk = folderWith();
  const { status } = spawnSync('mount', ['-t', 'tmpfs', '-o', 'size=2m', 'tmpfs', disk]);
  skip(status !== 0, 'Mounting a tmpfs is not allowed here.');
  onTestFinished(() => void execFileSync('umount', ['--lazy', disk]));
  const home = join(disk, 'library');
  const world = await gatewayTo({}, { TOOLRACK_HOME: home });
  const addMore = () => world.toolrack.run(['import', fileWith(large()), '--group', 'more', '--yes']);
  const expectRefused = async (code) => {
    const before = everythingIn(home);
    expect(await addMore()).toMatchObject({ code: 1, stderr: expect.stringMatching(`${UNCHANGED}: ${code}`) });
    expect(everythingIn(home)).toBe(before);
  };
  const expectStillServing = async () => {
    const client = await overStdio(world);
    await expectServed(client);
    await eventually(() => expect(client.child.errors()).toContain('the activity log cannot be written'));
    await expectServed(client);
    return client;
  };
  return { ...world, disk, home, addMore, expectRefused, expectStillServing };
}

test('on a full disk a change is refused, however far it got, and all goes on once there is room', async (context) => {
  const { toolrack, disk, home, addMore, expectRefused, expectStillServing } = await onSmallDisk(context);
  const leaveFree = (bytes) => {
    const filler = join(disk, 'filler');
    expect(() => writeFileSync(filler, Buffer.alloc(2 * MiB))).toThrow('ENOSPC');
    execFileSync('truncate', ['-s', `-${bytes}`, filler]);
  };
  for (let round = sized(1, 20); round >= 0; round--) {
    leaveFree(round * 12_288);
    await expectRefused('ENOSPC');
  }
  const client = await expectStillServing();

  rmSync(join(disk, 'filler'));
  expect(await addMore()).toMatchObject({ code: 0 });
  expect([sizesIn(home), straysIn(home)]).toEqual([{ api: 2, more: SIZE }, []]);
  await expectServed(client);
  await eventually(async () => expect((await toolrack.json(['activity'])).activity).not.toEqual([]));
});

test('on a read-only disk a change is refused, and calls go on', async (context) => {
  const { toolrack, disk, expectRefused, expectStillServing } = await onSmallDisk(context);
  execFileSync('mount', ['-o', 'remount,ro', disk]);
  await expectRefused('EROFS');
  await expectStillServing();
  expect(await toolrack.json(['call', 'api/read', '--args', '{"how":"well"}'])).toEqual({ data: null });
});

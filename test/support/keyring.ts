import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { startKeyring } from '../../build/keyring.ts';
import { folderWith } from './folders.ts';

/** A keyring that no other test writes to, so that its entries can be counted. */
export async function ownKeyring({ skip }) {
  skip(process.platform !== 'linux', 'Only on Linux can a test have a keychain of its own.');
  const keyring = await startKeyring();
  onTestFinished(keyring.stop);
  const script = `require('keytar').findCredentials('Toolrack').then((all) => console.log(JSON.stringify(all)))`;
  const options = { env: { ...process.env, ...keyring.env } };
  const entries = () =>
    JSON.parse(execFileSync(process.execPath, ['-e', script], options)).map(({ account }) => account);
  return { ...keyring, entries };
}

/** The variables of a keychain that never answers, as one does whose prompt nobody sees. */
export async function silentKeyring() {
  const [path, sockets] = [join(folderWith(), 'bus'), []];
  const server = createServer((socket) => sockets.push(socket.on('error', () => {})));
  await once(server.listen(path), 'listening');
  onTestFinished(() => void (server.close(), sockets.forEach((socket) => socket.destroy())));
  return { DBUS_SESSION_BUS_ADDRESS: `unix:path=${path}` };
}

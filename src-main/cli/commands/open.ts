import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { devDependencies } from '../../../package.json';
import { Fault } from '../../base/fault.ts';
import { isWebAddress } from '../../sources/place.ts';
import { electronArguments, electronEnvironment, findElectron, hasDisplay, NO_DISPLAY } from '../electron.ts';

/** An Electron that cannot start, for want of a library or a sandbox, says so well within this time. */
const WATCH_MS = 1500;

const NO_ELECTRON =
  'The window needs Electron, which the command does not download by itself. Install it as you installed Toolrack ' +
  `("npm install electron@${devDependencies.electron}", with --global if you used that), and run "npx install-electron". ` +
  'Every other command works without it.';

/** Starts the desktop app and leaves it running. An app that is open already takes the source over. */
export async function open(source: string | undefined): Promise<void> {
  const root = join(import.meta.dirname, '..', '..');
  const sources = source === undefined ? [] : [locate(source)];
  const electron = findElectron(root);
  const isCheckout = existsSync(join(root, 'build'));
  if (!electron)
    throw new Fault(
      isCheckout ? `Electron is not installed yet. Run "npm start" once in ${root}, which fetches it.` : NO_ELECTRON,
    );
  if (!hasDisplay()) throw new Fault(NO_DISPLAY);

  const app = spawn(electron, electronArguments(root, sources), {
    detached: true,
    stdio: 'ignore',
    env: electronEnvironment(),
  });
  const [code, signal] = await Promise.race([once(app, 'exit'), sleep(WATCH_MS, [0], { ref: false })]);
  app.unref();
  if (code !== 0) {
    const again = isCheckout ? `"npm start" in ${root}` : [electron, ...electronArguments(root, [])].join(' ');
    throw new Fault(`The app ended at once (${signal ?? `exit ${code}`}). Run ${again} to see why.`);
  }
}

function locate(source: string): string {
  if (isWebAddress(source)) return source;
  if (!existsSync(source)) throw new Fault(`There is no file ${source}.`);
  return resolve(source);
}

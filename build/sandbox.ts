import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Fault } from '../src-main/base/fault.ts';
import { electronEnvironment } from '../src-main/cli/electron.ts';
import { agrees } from './ask.ts';
import { startKeyring } from './keyring.ts';
import { firstLine, run, startDaemon } from './processes.ts';
import { ensureSystemPackages, FOR_TESTS } from './system-packages.ts';

type Undo = () => unknown;

const SHARED_KEYCHAIN =
  'Only on Linux can the tests have a keychain of their own. Here they would add entries with random names to yours, ' +
  'and may leave some behind. They read and change no entry that they did not add.';

/** Runs a command with a display, a keyring and a library of its own, all gone when it ends. */
export async function runSandboxed(command: string, args: string[]): Promise<void> {
  if (process.env.TOOLRACK_SANDBOX) return run(command, args);

  await ensureSystemPackages(FOR_TESTS);
  const folder = mkdtempSync(join(tmpdir(), 'toolrack-sandbox-'));
  const undo: Undo[] = [() => rmSync(folder, { recursive: true, force: true })];
  try {
    const desktop = process.platform === 'linux' ? await privateDesktop(folder, undo) : await sharedDesktop();
    const env = { ...electronEnvironment(), ...desktop, TOOLRACK_HOME: join(folder, 'library'), TOOLRACK_SANDBOX: '1' };
    await run(command, args, { env });
  } finally {
    for (const step of undo.reverse()) await step();
  }
}

async function privateDesktop(folder: string, undo: Undo[]): Promise<NodeJS.ProcessEnv> {
  const display = startDaemon('Xvfb', '-displayfd 1 -nolisten tcp -noreset -screen 0 2880x1800x24'.split(' '));
  undo.push(display.stop);
  const number = await display.until(firstLine);
  const keyring = await startKeyring();
  undo.push(keyring.stop);
  return {
    ...keyring.env,
    DISPLAY: `:${number}`,
    WAYLAND_DISPLAY: undefined,
    XDG_SESSION_TYPE: 'x11',
    XDG_RUNTIME_DIR: folder,
    XDG_DATA_HOME: join(folder, 'data'),
    XDG_CONFIG_HOME: join(folder, 'config'),
  };
}

async function sharedDesktop(): Promise<NodeJS.ProcessEnv> {
  if (process.env.TOOLRACK_TEST_KEYCHAIN === 'yes' || (await agrees(`${SHARED_KEYCHAIN} Go on?`))) return {};
  throw new Fault(`${SHARED_KEYCHAIN} To agree, set TOOLRACK_TEST_KEYCHAIN=yes.`);
}

// The packaged app serves a stdio client itself, so the computer needs no Node.
import { createReadStream } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { app } from 'electron';

/** The agent, if the command line ends in `stdio --agent NAME`. */
export function agentFrom(argv: string[]): string | undefined {
  const [command, flag, agent] = argv.slice(-3);
  return command === 'stdio' && flag === '--agent' ? agent : undefined;
}

/** Runs the command in this process, with no window. Electron's own way to be Node is off, by its fuse. */
export function serveStdio(home: string, agent: string): void {
  app.setPath('userData', join(home, 'window', 'stdio'));
  app.dock?.hide();
  if (process.platform === 'win32') {
    // There, Electron gives its main process an input that is always empty.
    Object.defineProperty(process, 'stdin', { value: createReadStream('', { fd: 0 }) });
  }
  // Unlike Node, Electron goes on when there is nothing left to do.
  process.stdin.once('end', () => app.quit());
  // Chromium puts this where the client passed no address, and the keychain would not look for one.
  if (process.env.DBUS_SESSION_BUS_ADDRESS === 'disabled:') delete process.env.DBUS_SESSION_BUS_ADDRESS;
  const command = join(import.meta.dirname, 'toolrack.cjs');
  process.argv = [process.execPath, command, 'stdio', '--agent', agent];
  createRequire(command)(command);
}

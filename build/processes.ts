import type { ChildProcess, SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { delimiter, join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import spawn from 'cross-spawn';
import { Fault, messageOf } from '../src-main/base/fault.ts';

export const ROOT = join(import.meta.dirname, '..');

export function isOnPath(program: string): boolean {
  const file = process.platform === 'win32' ? `${program}.exe` : program;
  return (process.env.PATH ?? '').split(delimiter).some((folder) => existsSync(join(folder, file)));
}

/** Runs a command in view, and fails if it does. */
export async function run(command: string, args: string[], options: SpawnOptions = {}): Promise<void> {
  const child = spawn(command, args, { stdio: 'inherit', ...options });
  // Outliving the child on a signal lets the caller stop what it has started.
  const pass = (signal: NodeJS.Signals): boolean => child.kill(signal);
  process.on('SIGINT', pass).on('SIGTERM', pass);
  const [code, signal] = await once(child, 'exit')
    .catch((error: unknown) => Promise.reject(new Fault(`${command} could not be started: ${messageOf(error)}`)))
    .finally(() => process.off('SIGINT', pass).off('SIGTERM', pass));
  if (code === 0) return;
  process.exitCode = code ?? 1;
  throw new Fault(`"${[command, ...args].join(' ')}" failed (${signal ?? `exit ${code}`}).`);
}

/** Runs a command out of view, and gives what it printed. */
export function outputOf(command: string, args: string[], options: SpawnOptions = {}): string {
  const { status, stdout, stderr, error } = spawn.sync(command, args, { ...options, encoding: 'utf8' });
  if (status !== 0) throw new Fault(`${command} failed: ${error?.message ?? (stderr || stdout).trim()}`);
  return stdout;
}

export interface Daemon {
  child: ChildProcess;
  /** Waits for `ready`, but no longer than the daemon lives. Stops the daemon if that fails. */
  until<T>(ready: (daemon: Daemon) => Promise<T>): Promise<T>;
  stop(): Promise<void>;
}

/** Starts a process that ends with this one at the latest. */
export function startDaemon(command: string, args: string[], options: SpawnOptions = {}): Daemon {
  const child = spawn(command, args, options);
  let log = '';
  for (const stream of [child.stdout, child.stderr]) stream?.on('data', (chunk) => (log = (log + chunk).slice(-2000)));
  const kill = (): boolean => child.kill();
  process.once('exit', kill);
  const ended = once(child, 'exit')
    .catch((error: unknown) => (log = messageOf(error)))
    .finally(() => process.off('exit', kill));

  const daemon: Daemon = {
    child,
    async until(ready) {
      const died = ended.then(() => Promise.reject(new Fault(`${command} ended before it was ready:\n${log}`)));
      try {
        return await Promise.race([ready(daemon), died]);
      } catch (error) {
        await daemon.stop();
        throw error;
      }
    },
    async stop() {
      kill();
      await ended;
    },
  };
  return daemon;
}

export async function firstLine({ child }: Daemon): Promise<string> {
  const [line] = await once(createInterface(child.stdout as Readable), 'line');
  return line as string;
}

/** A readiness check for `Daemon.until` that asks again and again. */
export function polling(isReady: () => boolean | Promise<boolean>): (daemon: Daemon) => Promise<void> {
  return async ({ child }) => {
    const deadline = Date.now() + 60_000;
    while (child.exitCode === null && !(await isReady())) {
      if (Date.now() > deadline) throw new Fault(`${child.spawnfile} was not ready after a minute.`);
      await sleep(50);
    }
  };
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

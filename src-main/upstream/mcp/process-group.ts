import { spawn, type ChildProcess } from 'node:child_process';
import type { Socket } from 'node:net';

/** Waits for its input to close, and then ends the process group `$0`. */
const WARDEN = 'read _; kill -s TERM -- "-$0" && sleep 1 && kill -s KILL -- "-$0"';

/** A group of its own takes in what a program starts, as `npx` and `uvx` are only launchers. Windows has no groups. */
export const HAS_GROUPS = process.platform !== 'win32';

/**
 * Sees to it that a program ends when this process does, even by SIGKILL, which only another process can act on. On
 * Windows the system does that. Gives the function that ends the program now.
 */
export function tieToThisProcess(program: ChildProcess): () => void {
  if (!HAS_GROUPS) return () => void program.kill();
  const warden = spawn('/bin/sh', ['-c', WARDEN, String(program.pid)], {
    stdio: ['pipe', 'ignore', 'ignore'],
    detached: true,
    env: { PATH: process.env.PATH },
  });
  // A container may have no shell.
  let hasWarden = true;
  warden.on('error', () => (hasWarden = false)).unref();
  (warden.stdin as Socket).on('error', () => {}).unref();
  return () => void (hasWarden ? warden.stdin.destroy() : program.kill('SIGKILL'));
}

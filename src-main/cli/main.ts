import type { CommanderError } from 'commander';
import { codeOf, Fault, UsageFault } from '../base/fault.ts';
import { exitWhenFinished } from '../base/ending.ts';
import { warn } from './output.ts';

// A reader that has seen enough, such as `head`, is no failure.
process.stdout.on('error', (error) => {
  if (codeOf(error) !== 'EPIPE') warn(`toolrack: ${error.message}`);
  exitWhenFinished(codeOf(error) === 'EPIPE' ? 0 : 1);
});

// Diagnostics that nobody reads are no reason to stop.
process.stderr.on('error', () => {});

async function main(): Promise<void> {
  const [command, flag, agent, ...rest] = process.argv.slice(2);
  // A client starts this at each of its sessions, and need not wait for commander.
  if (command === 'stdio' && flag === '--agent' && agent !== undefined && rest.length === 0) {
    return (await import('./commands/stdio.ts')).stdio({ agent });
  }
  // Left to itself, commander takes Electron run as Node for a packaged app, and misreads the arguments.
  await (await import('./program.ts')).createProgram(command).parseAsync(process.argv);
}

main().catch((error: unknown) => {
  if (codeOf(error)?.startsWith('commander.')) {
    process.exitCode = (error as CommanderError).exitCode === 0 ? 0 : 2;
    return;
  }
  const text =
    error instanceof Fault ? error.message : `an unexpected fault: ${error instanceof Error ? error.stack : error}`;
  // What has failed may have left something open, such as a keychain's prompt.
  warn(`toolrack: ${text}`, () => exitWhenFinished(error instanceof UsageFault ? 2 : 1));
});

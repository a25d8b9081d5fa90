#!/usr/bin/env node
import { CommanderError } from 'commander';
import { codeOf, Fault, UsageFault } from '../base/fault.ts';
import { allFinished } from '../base/unfinished.ts';
import { warn } from './output.ts';
import { createProgram } from './program.ts';

// A reader that has seen enough, such as `head`, is no failure.
process.stdout.on('error', (error) => {
  if (codeOf(error) !== 'EPIPE') warn(`toolrack: ${error.message}`);
  void allFinished().then(() => process.exit(codeOf(error) === 'EPIPE' ? 0 : 1));
});

createProgram()
  // Left to itself, commander takes Electron run as Node for a packaged app, and misreads the arguments.
  .parseAsync(process.argv)
  .catch((error: unknown) => {
    if (error instanceof CommanderError) {
      process.exitCode = error.exitCode === 0 ? 0 : 2;
      return;
    }
    const text =
      error instanceof Fault ? error.message : `an unexpected fault: ${error instanceof Error ? error.stack : error}`;
    // What has failed may have left something open, such as a keychain's prompt.
    warn(`toolrack: ${text}`, () => void allFinished().then(() => process.exit(error instanceof UsageFault ? 2 : 1)));
  });

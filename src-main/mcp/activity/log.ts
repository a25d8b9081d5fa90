// The log is a few numbered files of JSON lines. Writers only append to the last and never rename, so any number of
// processes can write and follow it without a lock.
import { appendFileSync, existsSync, mkdirSync, readdirSync, rmSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { cached } from '../../base/collections.ts';
import { atEnd } from '../../base/ending.ts';
import { codeOf, messageOf } from '../../base/fault.ts';
import { LIMITS } from '../../base/limits.ts';
import type { Recorder } from './trace.ts';

const FILES = 4;
const BATCH_MS = 50;

export function activityFolder(home: string): string {
  return join(home, 'activity');
}

export function fileOf(folder: string, number: number): string {
  return join(folder, `${number}.jsonl`);
}

/** Oldest first. */
export function fileNumbers(folder: string): number[] {
  try {
    const names = readdirSync(folder).filter((name) => /^[1-9]\d*\.jsonl$/.test(name));
    return names.map((name) => parseInt(name)).sort((a, b) => a - b);
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return [];
    throw error;
  }
}

export function appendLines(folder: string, lines: string, mostBytes: number = LIMITS.activityBytes): void {
  const numbers = fileNumbers(folder);
  let last = numbers.at(-1) ?? 1;
  // A library that has been removed stays removed.
  if (numbers.length === 0 && existsSync(dirname(folder))) mkdirSync(folder, { recursive: true, mode: 0o700 });
  const size = statSync(fileOf(folder, last), { throwIfNoEntry: false })?.size;
  if (size && size + Buffer.byteLength(lines) >= mostBytes / FILES) last++;
  // The line break in front parts these lines from one that a full disk cut short.
  appendFileSync(fileOf(folder, last), `\n${lines}`, { mode: 0o600 });
  for (const number of numbers) if (number <= last - FILES) rmSync(fileOf(folder, number), { force: true });
}

/** A lone entry is written at once, and those that follow it closely are written together. */
function batching(write: (lines: string) => void): Recorder {
  let lines = '';
  let timer: NodeJS.Timeout | undefined;
  let isFailing = false;
  const flush = (): void => {
    timer = undefined;
    if (!lines) return;
    try {
      write(lines);
      isFailing = false;
    } catch (error) {
      // The call has been made, and its caller must still hear how it went.
      if (!isFailing) console.error(`toolrack: the activity log cannot be written: ${messageOf(error)}`);
      isFailing = true;
    }
    lines = '';
    timer = setTimeout(flush, BATCH_MS).unref();
  };
  atEnd(flush);
  return (entry) => {
    lines += `${JSON.stringify(entry)}\n`;
    if (!timer) flush();
  };
}

const recorders = new Map<string, Recorder>();

export function recordInLibrary(home: string): Recorder {
  return cached(recorders, home, () => batching((lines) => appendLines(activityFolder(home), lines)));
}

/** For a server with no library, whose log is kept by whatever runs it. */
export function recordOnStandardError(): Recorder {
  return batching((lines) => process.stderr.writableLength < LIMITS.activityBytes && process.stderr.write(lines));
}

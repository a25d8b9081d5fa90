import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { codeOf, Fault, messageOf } from '../../base/fault.ts';
import { isObject } from '../../base/json.ts';
import { activityFolder, fileNumbers, fileOf } from './log.ts';
import type { ActivityEntry } from './trace.ts';

/** Gives a function that gives the entries written since it was last called, oldest first: at first, all of them. */
export function activityReader(home: string): () => ActivityEntry[] {
  const folder = activityFolder(home);
  let offsets = new Map<number, number>();
  return () => {
    try {
      const read = fileNumbers(folder).map((number) => ({
        number,
        ...linesFrom(fileOf(folder, number), offsets.get(number) ?? 0),
      }));
      offsets = new Map(read.map(({ number, end }) => [number, end]));
      return read.flatMap(({ lines }) => lines.flatMap(entryIn));
    } catch (error) {
      throw new Fault(`The activity log in ${folder} cannot be read: ${messageOf(error)}`);
    }
  };
}

/** Whole lines only: the rest of one may be on its way. */
function linesFrom(file: string, offset: number): { lines: string[]; end: number } {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(file, 'r');
    const { size } = fstatSync(descriptor);
    const start = size < offset ? 0 : offset;
    const bytes = Buffer.alloc(size - start);
    readSync(descriptor, bytes, { position: start });
    const length = bytes.lastIndexOf('\n') + 1;
    return { lines: bytes.toString('utf8', 0, length).split('\n').filter(Boolean), end: start + length };
  } catch (error) {
    // A writer has just removed the oldest file.
    if (codeOf(error) === 'ENOENT') return { lines: [], end: 0 };
    throw error;
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

function entryIn(line: string): ActivityEntry[] {
  try {
    const entry: unknown = JSON.parse(line);
    return isObject(entry) && typeof entry.time === 'string' ? [entry as unknown as ActivityEntry] : [];
  } catch {
    // One line that was cut short must not hide the others.
    return [];
  }
}

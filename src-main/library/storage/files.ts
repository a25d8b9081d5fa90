import {
  closeSync,
  fsyncSync,
  openSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { codeOf, Fault, messageOf } from '../../base/fault.ts';

function unreadable(file: string, error: unknown): Fault {
  return new Fault(`The library file ${file} cannot be read: ${messageOf(error)}`);
}

/** Differs whenever the file has been replaced. Empty where there is none. */
export function stampOf(file: string): string {
  try {
    const stat = statSync(file, { throwIfNoEntry: false });
    return stat ? `${stat.ino} ${stat.size} ${stat.mtimeMs} ${stat.ctimeMs}` : '';
  } catch (error) {
    throw unreadable(file, error);
  }
}

/** Where servers keep the tool lists that they have made. */
export function listsFolder(home: string): string {
  return join(home, 'lists');
}

export function readLibraryFile(file: string): Buffer {
  try {
    return readFileSync(file);
  } catch (error) {
    throw unreadable(file, error);
  }
}

/**
 * Replaces a file wholly or not at all. Only the lock's holder writes, so one temporary name is enough. This is not
 * left to `atomically`, which takes the short write of a filling disk for a whole one.
 */
export async function replaceFile(file: string, content: string): Promise<void> {
  const temporary = `${file}.new`;
  try {
    writeFileSync(temporary, content, { mode: 0o600, flush: true });
    for (let attempts = 50; !tryRename(temporary, file, --attempts === 0);) await sleep(20);
  } finally {
    rmSync(temporary, { force: true });
  }
}

/** Windows refuses for as long as a reader or a virus scanner has the file open. */
function tryRename(from: string, to: string, isLast: boolean): boolean {
  try {
    renameSync(from, to);
    return true;
  } catch (error) {
    if (isLast || process.platform !== 'win32' || !/^E(PERM|BUSY|ACCES)$/.test(codeOf(error) ?? '')) throw error;
    return false;
  }
}

/** Makes the names in a folder last through a power cut, on the systems that can be asked to. */
export function flushFolder(folder: string): void {
  let descriptor: number | undefined;
  try {
    fsyncSync((descriptor = openSync(folder, 'r')));
  } catch {
    // Windows and some network file systems have no such call.
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

/** The files in `objects/` that are Toolrack's, with what a killed writer left. */
export function objectFilesIn(folder: string): string[] {
  try {
    return readdirSync(folder).filter((name) => /^[0-9a-f]{64}\.json/.test(name));
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return [];
    throw new Fault(`The library folder ${folder} cannot be read: ${messageOf(error)}`);
  }
}

export function removeObjectsBut(folder: string, kept: Set<string>): void {
  for (const name of objectFilesIn(folder)) if (!kept.has(name.replace(/\.json$/, ''))) rmSync(join(folder, name));
}

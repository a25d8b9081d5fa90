import {
  lstatSync,
  mkdirSync,
  openSync,
  closeSync,
  readdirSync,
  readFileSync,
  rmdirSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { codeOf, Fault, messageOf } from '../base/fault.ts';
import { listSome } from '../base/text.ts';
import type { ExportPlan } from './plan.ts';
import { SHARED_FOLDER } from './shared-files.ts';

/** Writes all of an export or none of it, and never changes a file that is there. */
export function writeExport(folder: string, plan: ExportPlan): void {
  const undo: (() => void)[] = [];
  try {
    for (const [name, text] of filesToWrite(folder, plan)) {
      const path = resolve(folder, name);
      makeFolder(dirname(path), undo);
      // Fails, and follows no link, if something has appeared there since the check.
      const file = openSync(path, 'wx');
      undo.push(() => rmSync(path));
      try {
        writeFileSync(file, text);
      } finally {
        closeSync(file);
      }
    }
  } catch (error) {
    for (const step of undo.reverse()) step();
    if (error instanceof Fault || !codeOf(error)) throw error;
    const why = codeOf(error) === 'ENOTDIR' ? 'it is not a folder' : messageOf(error);
    throw new Fault(`Nothing was written to ${folder}: ${why}.`);
  }
}

function filesToWrite(folder: string, { files, shared }: ExportPlan): [string, string][] {
  const refuse = (why: string): Fault => new Fault(`Nothing was written, as ${folder} already has ${why}`);
  // Names that differ only in case are one file on most desktops, and xmcp takes a .tsx for the same tool.
  const toolOf = (name: string): string => name.toLowerCase().replace(/\.tsx$/, '.ts');
  const clashes = namesIn(folder).filter((name) => files.has(toolOf(name)));
  if (clashes.length > 0) {
    throw refuse(`${listSome(clashes)}. A tool is never overwritten: remove it, leave it out, or use another folder.`);
  }
  if (entryAt(join(folder, SHARED_FOLDER))?.isDirectory() === false) {
    throw refuse(`a ${SHARED_FOLDER} that is a link or a file. Remove it, or use another folder.`);
  }
  const missing = [...shared].filter(([name, text]) => {
    const path = join(folder, name);
    const entry = entryAt(path);
    // Git may have changed the line ends.
    if (!entry || (entry.isFile() && readFileSync(path, 'utf8').replaceAll('\r\n', '\n') === text)) return !entry;
    throw refuse(`a different ${name}. Remove it, or use another folder.`);
  });
  return [...missing, ...files];
}

function entryAt(path: string): ReturnType<typeof lstatSync> {
  return lstatSync(path, { throwIfNoEntry: false });
}

function namesIn(folder: string): string[] {
  return entryAt(folder) ? readdirSync(folder) : [];
}

function makeFolder(path: string, undo: (() => void)[]): void {
  if (entryAt(path)) return;
  makeFolder(dirname(path), undo);
  mkdirSync(path);
  undo.push(() => rmdirSync(path));
}

import { Fault } from '../base/fault.ts';
import type { SourceFile } from './node.ts';
import { parseText } from './parse/parse.ts';

export interface Entry {
  text: string;
  /** What messages call it. */
  name: string;
  /** What its references are relative to. */
  url: string;
}

/** Gives the text of a file that a reference names, or throws a fault that says why it may not or cannot. */
export type ReadReferenced = (url: URL) => Promise<string>;

/** A document's files by URL, the main one first. A file that could not be had is the reason why. */
export type Files = Map<string, SourceFile | string>;

export function fileUrlOf(reference: string, base: string): string | undefined {
  const [file] = reference.split('#');
  return file ? URL.parse(file, base)?.href : base;
}

/** Parses a document and all that it refers to. Only a fault of the main file is fatal. */
export async function loadFiles({ text, name, url }: Entry, read: ReadReferenced): Promise<Files> {
  const files: Files = new Map([[url, { ...(await parseText(text, name)), url, label: '' }]]);
  const folder = url.slice(0, url.lastIndexOf('/') + 1);
  // A map's iterator also visits what is added on the way.
  for (const file of files.values()) {
    if (typeof file === 'string') continue;
    for (const reference of file.otherFiles) {
      const other = fileUrlOf(reference, file.url);
      if (other === undefined || files.has(other)) continue;
      const shortName = other.startsWith(folder) ? other.slice(folder.length) : other;
      try {
        const parsed = await parseText(await read(new URL(other)), shortName);
        files.set(other, { ...parsed, url: other, label: `${shortName}#` });
      } catch (error) {
        if (!(error instanceof Fault)) throw error;
        files.set(other, error.message);
      }
    }
  }
  return files;
}

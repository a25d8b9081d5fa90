// Sources that come from outside the page: named on a command line, opened with the app, or opened before.
import { resolve } from 'node:path';
import * as z from 'zod/mini';
import type { Source } from './contract/import.ts';
import { Remembered } from './remembered.ts';

export const recentSources = new Remembered('recent', z.array(z.string()));

/** The source that the app's command line names, if any. */
export function sourceFrom(argv: string[], folder: string): Source | undefined {
  // Run from a checkout, the first word after the binary is the app's own folder.
  const [given] = argv
    .slice(1)
    .filter((word) => !word.startsWith('-'))
    .slice(process.defaultApp ? 1 : 0);
  if (given === undefined) return undefined;
  return /^https?:\/\//i.test(given) ? { kind: 'url', url: given } : { kind: 'file', path: resolve(folder, given) };
}

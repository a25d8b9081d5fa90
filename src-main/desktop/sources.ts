import { basename, resolve } from 'node:path';
import { dialog, type BrowserWindow } from 'electron';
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

export async function chooseFile(window: BrowserWindow): Promise<Source | undefined> {
  const { filePaths } = await dialog.showOpenDialog(window, {
    title: 'Open an OpenAPI document',
    properties: ['openFile'],
    filters: [
      { name: 'OpenAPI documents', extensions: ['json', 'yaml', 'yml'] },
      { name: 'All files', extensions: ['*'] },
    ],
  });
  const [path] = filePaths;
  return path === undefined ? undefined : { kind: 'file', path };
}

export async function chooseFolder(window: BrowserWindow, title: string): Promise<string | undefined> {
  const { filePaths } = await dialog.showOpenDialog(window, {
    title,
    properties: ['openDirectory', 'createDirectory'],
  });
  return filePaths[0];
}

export async function chooseManifestFile(window: BrowserWindow, name: string): Promise<string | undefined> {
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    title: 'Save the manifest',
    defaultPath: basename(name),
    properties: ['showOverwriteConfirmation', 'createDirectory'],
    filters: [{ name: 'Manifests', extensions: ['yaml', 'yml', 'json'] }],
  });
  return canceled ? undefined : filePath;
}

import { basename } from 'node:path';
import { dialog, type BrowserWindow } from 'electron';
import type { Source } from './contract/import.ts';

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

import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/**
 * The Electron binary that is installed in or beside the package at `root`. The `electron` package itself would start a
 * download where there is none.
 */
export function findElectron(root: string): string | undefined {
  const places = [join(root, 'node_modules', 'electron'), join(root, '..', 'electron')];
  const folder = places.find((place) => existsSync(place)) ?? places[0]!;
  const pathFile = join(folder, 'path.txt');
  const name = existsSync(pathFile) ? readFileSync(pathFile, 'utf8') : 'electron';
  const binary = join(process.env.ELECTRON_OVERRIDE_DIST_PATH || join(folder, 'dist'), name);
  return existsSync(binary) ? binary : undefined;
}

/** The arguments that start the app at `root`. Chromium has no sandbox for root, and will not start unless told so. */
export function electronArguments(root: string, rest: string[]): string[] {
  return [...(process.getuid?.() === 0 ? ['--no-sandbox'] : []), root, ...rest];
}

export function electronEnvironment(): NodeJS.ProcessEnv {
  // Editors built on Electron leave this variable in their terminals, where it would start plain Node.
  const { ELECTRON_RUN_AS_NODE, ...environment } = process.env;
  return { ...environment, TOOLRACK_NODE: process.execPath };
}

export function hasDisplay(): boolean {
  return process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);
}

export const NO_DISPLAY =
  'There is no display for the window: neither DISPLAY nor WAYLAND_DISPLAY is set. ' +
  'Run this in a desktop session, or work without the window: "toolrack demo" shows how.';

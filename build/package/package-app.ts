import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { build } from 'electron-builder';
import { ensureElectron } from '../electron.ts';
import { outputOf, ROOT } from '../processes.ts';
import { ensureSystemPackages } from '../system-packages.ts';
import { CONFIGURATION } from './configuration.ts';

/** Packages what is in out/ for this system. Gives the paths of the archives and installers. */
export async function packageApp(output: string): Promise<string[]> {
  const runtime = process.platform === 'linux' ? await linuxRuntime() : {};
  const directories = { ...CONFIGURATION.directories, output };
  return build({ projectDir: ROOT, publish: 'never', config: { ...CONFIGURATION, ...runtime, directories } });
}

/** The Electron that the tests ran on and the system's 7-Zip, so that electron-builder downloads neither. */
async function linuxRuntime(): Promise<{ electronDist: string; electronVersion: string }> {
  await ensureSystemPackages({ '7zz|7z': '7zip' });
  process.env.ELECTRON_BUILDER_7ZIP_PATH ??= outputOf('sh', ['-c', 'command -v 7zz || command -v 7z']).trim();
  // The highest level takes minutes, for an archive that is 6% smaller.
  process.env.ELECTRON_BUILDER_COMPRESSION_LEVEL ??= '3';
  const electronDist = dirname(await ensureElectron());
  return {
    electronDist,
    electronVersion: readFileSync(join(electronDist, 'version'), 'utf8').trim().replace(/^v/, ''),
  };
}

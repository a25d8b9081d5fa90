// Copies of a config from before each change of one entry. They lie beside it, where a person would look.
import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { Fault, messageOf } from '../base/fault.ts';
import type { ConfigFile } from './config-file.ts';

export interface Backup {
  path: string;
  text: string;
}

export function keepBackup({ path: file, name }: ConfigFile, text: string): string {
  const path = `${file}.${name}-${new Date().toISOString().replace(/[-:.]/g, '')}.bak`;
  try {
    // The config may hold other servers' secrets.
    writeFileSync(path, text, { mode: 0o600, flag: 'wx', flush: true });
    return path;
  } catch (error) {
    throw new Fault(`No backup of ${file} can be made (${messageOf(error)}). It was left as it is.`);
  }
}

export function latestBackup(config: ConfigFile): Backup | undefined {
  const [folder, start] = [dirname(config.path), `${basename(config.path)}.${config.name}-`];
  const latest = readdirSync(folder)
    .filter((file) => file.startsWith(start) && /^\d{8}T\d{9}Z\.bak$/.test(file.slice(start.length)))
    .sort()
    .at(-1);
  return latest === undefined ? undefined : { path: join(folder, latest), text: config.read(join(folder, latest))! };
}

export function dropBackup(path: string): void {
  rmSync(path, { force: true });
}

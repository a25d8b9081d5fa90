import { dirname, resolve } from 'node:path';
import { UsageFault } from '../base/fault.ts';
import type { Manifest } from '../manifest/schema/manifest.ts';
import { printManifest, writeNewFile } from '../manifest/write.ts';
import type { JsonFlag } from './flags.ts';
import { shellWord, warn } from './output.ts';

/** Where the paths in a manifest start from. For `-`, that is the working folder. */
export function folderOf(out: string): string {
  if (out === '') throw new UsageFault('--out names no file.');
  return dirname(resolve(out));
}

export function putManifest(manifest: Manifest, out: string, { json }: JsonFlag): void {
  const text = printManifest(manifest, (out === '-' ? json : /\.json$/i.test(out)) ? 'json' : 'yaml');
  if (out === '-') return void process.stdout.write(text);
  writeNewFile(out, text);
  warn(`Wrote ${out}. Next: toolrack apply -f ${shellWord(out)}`);
}

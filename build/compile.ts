import { mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import type { Plugin } from 'vite';
import { compiledFolder, scriptOf } from '../src-main/cli/compiled-code.ts';

/** Compiles each file that the entry `name` can load, for `requireCompiled`. */
export function compile(name: string): Plugin {
  return {
    name: 'compile',
    writeBundle({ dir }, bundle) {
      // The folder appears whole or not at all.
      const unfinished = join(dir!, 'compiling');
      mkdirSync(unfinished);
      const files = new Set([name]);
      for (const file of files) {
        const chunk = bundle[file];
        if (chunk?.type !== 'chunk') continue;
        for (const next of [...chunk.imports, ...chunk.dynamicImports]) files.add(next);
        // V8 would leave each function for its first call. It refuses code that is saved under other flags than a run has.
        setFlagsFromString('--no-lazy');
        const script = scriptOf(join(dir!, file));
        setFlagsFromString('--lazy');
        writeFileSync(join(unfinished, file), script.createCachedData());
      }
      renameSync(unfinished, compiledFolder(dir!));
    },
  };
}

import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import type { Plugin } from 'vite';
import { compiledFolder, scriptOf, sealed } from '../src-main/cli/compiled-code.ts';

/** Compiles each file that the entry `name` can load, for `requireCompiled`. */
export function compile(name: string): Plugin {
  return {
    name: 'compile',
    writeBundle({ dir }, bundle) {
      const folder = compiledFolder(dir!);
      mkdirSync(folder);
      const files = new Set([name]);
      for (const file of files) {
        const chunk = bundle[file];
        if (chunk?.type !== 'chunk') continue;
        for (const next of [...chunk.imports, ...chunk.dynamicImports]) files.add(next);
        const source = readFileSync(join(dir!, file));
        // V8 would leave each function for its first call. It refuses code that is saved under other flags than a run has.
        setFlagsFromString('--no-lazy');
        const script = scriptOf(file, source);
        setFlagsFromString('--lazy');
        writeFileSync(join(folder, file), sealed(source, script.createCachedData()));
      }
    },
  };
}

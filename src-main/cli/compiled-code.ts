// Compiling is a third of a start, so the build does it beforehand. Node 20 has no cache of its own for that.
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { Script } from 'node:vm';

/** Where the code compiled for this engine is. Another engine finds none, and compiles as usual. */
export function compiledFolder(bundle: string): string {
  return join(bundle, `compiled-${process.versions.v8}-${process.platform}-${process.arch}`);
}

/** One file of the bundle, as a function of what CommonJS gives a module. V8 ignores code that does not fit it. */
export function scriptOf(filename: string, cachedData?: Buffer): Script {
  const code = `(function (exports, require, module, __filename, __dirname) {${readFileSync(filename, 'utf8')}\n})`;
  return new Script(code, { filename, cachedData });
}

/** A `require` that takes the bundle's own files from their compiled code, and leaves all others to Node. */
export function requireCompiled(bundle: string): (id: string) => unknown {
  const requireOther = createRequire(join(bundle, '/'));
  const folder = compiledFolder(bundle);
  const isCompiled = existsSync(folder);
  const modules = new Map<string, { exports: unknown }>();
  return function load(id: string): unknown {
    if (!isCompiled || !id.startsWith('./')) return requireOther(id);
    let module = modules.get(id);
    if (!module) {
      modules.set(id, (module = { exports: {} }));
      const file = join(bundle, id);
      scriptOf(file, readFileSync(join(folder, id))).runInThisContext()(module.exports, load, module, file, bundle);
    }
    return module.exports;
  };
}

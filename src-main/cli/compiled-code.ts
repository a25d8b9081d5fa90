// Compiling is a third of a start, so the build does it beforehand. Node 20 has no cache of its own for that.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { Script } from 'node:vm';

/** Where the code compiled for this engine is. Another engine finds none, and compiles as usual. */
export function compiledFolder(bundle: string): string {
  return join(bundle, `compiled-${process.versions.v8}-${process.platform}-${process.arch}`);
}

const SUM_BYTES = 20;

function sumOf(source: Buffer, code: Buffer): Buffer {
  return createHash('sha1').update(source).update(code).digest();
}

/** One file of the bundle, as a function of what CommonJS gives a module. */
export function scriptOf(filename: string, source: Buffer, cachedData?: Buffer): Script {
  return new Script(`(function (exports, require, module, __filename, __dirname) {${source}\n})`, {
    filename,
    cachedData,
  });
}

/** The content of a compiled file. */
export function sealed(source: Buffer, code: Buffer): Buffer {
  return Buffer.concat([sumOf(source, code), code]);
}

/** V8 itself compares no more than the source's length, and crashes on damaged code. */
export function codeFor(source: Buffer, compiledFile: string): Buffer | undefined {
  if (!existsSync(compiledFile)) return undefined;
  const bytes = readFileSync(compiledFile);
  const code = bytes.subarray(SUM_BYTES);
  return sumOf(source, code).equals(bytes.subarray(0, SUM_BYTES)) ? code : undefined;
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
      const source = readFileSync(file);
      scriptOf(file, source, codeFor(source, join(folder, id))).runInThisContext()(
        module.exports,
        load,
        module,
        file,
        bundle,
      );
    }
    return module.exports;
  };
}

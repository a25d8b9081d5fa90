// Exported tools run the executor's own source. This bundles it, for `import text from './FILE.ts?bundled'`.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { rolldown } from 'rolldown';
import { normalizePath, type Plugin } from 'vite';
import { noticesFor } from './notices.ts';

const QUERY = '?bundled';
/** npm runs scripts there. This file's own place is lost when Vite bundles it into its configuration. */
const ROOT = process.cwd();

/** The parts that need a package or the OS, by the end of their path, and what an export has in their place. */
const STAND_INS = {
  '/src-main/tools/schema/checker.ts': 'checker.ts',
  '/src-main/upstream/dispatchers.ts': 'dispatchers.ts',
  '/src-main/secrets/keychain.ts': 'keychain.ts',
  '/src-main/upstream/oauth/token-store.ts': 'left-out.ts',
  '/src-main/upstream/mcp/call.ts': 'left-out.ts',
  '/@exodus/bytes/encoding.js': 'encoding.ts',
};

/** What an exported folder installs by itself. */
const EXTERNAL = /^(node:|zod$|tsx\/|@modelcontextprotocol\/server)/;

export function exportRuntime(): Plugin {
  return {
    name: 'export-runtime',
    enforce: 'pre',
    async load(id) {
      return id.endsWith(QUERY) ? `export default ${JSON.stringify(await bundled(id.slice(0, -QUERY.length)))};` : null;
    },
  };
}

async function bundled(input: string): Promise<string> {
  const build = await rolldown({
    input,
    cwd: ROOT,
    platform: 'node',
    external: EXTERNAL,
    // Marks each part with the file that it comes from.
    experimental: { attachDebugInfo: 'simple' },
    treeshake: { moduleSideEffects: false },
    plugins: [
      {
        name: 'stand-ins',
        async resolveId(source, importer) {
          const path = normalizePath((await this.resolve(source, importer))?.id ?? '');
          const standIn = Object.entries(STAND_INS).find(([ending]) => path.endsWith(ending))?.[1];
          return standIn && join(ROOT, 'src-main/export/runtime/stand-ins', standIn);
        },
      },
    ],
  });
  const { output } = await build.generate({ format: 'esm', codeSplitting: false });
  await build.close();
  const [{ code, modules }] = output;
  const kept = Object.keys(modules).filter((file) => modules[file]!.renderedLength > 0);
  const notices = [readFileSync(join(ROOT, 'LICENSE'), 'utf8').trim(), noticesFor(kept)].filter(Boolean).join('\n\n');
  return `// Written by "toolrack export" from Toolrack's own source. Its licence is at the end.\n${code}\n${notices.replace(/^/gm, '// ').replace(/ +$/gm, '')}\n`;
}

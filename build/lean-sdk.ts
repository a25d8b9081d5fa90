import { join } from 'node:path';
import type { Plugin } from 'vite';

const SCHEMAS = /@modelcontextprotocol\/core\/dist\/schemas-[^/]*\.mjs/;
const FOR_CLIENT = '?client';

/** Keeps what a start does not need of the MCP SDK out of the files that it loads. */
export function leanSdk(): Plugin {
  return {
    name: 'lean-sdk',
    enforce: 'pre',
    async resolveId(source, importer = '') {
      if (source === '@modelcontextprotocol/server/_shims') return join(process.cwd(), 'src-main/mcp/sdk-shims.ts');
      // The client uses every schema and the server a few, so the client gets a copy of its own.
      if (!importer.includes('@modelcontextprotocol/client/') && !importer.endsWith(FOR_CLIENT)) return null;
      const resolved = await this.resolve(source, importer.replace(FOR_CLIENT, ''));
      return resolved?.id.includes('@modelcontextprotocol/core/') ? resolved.id + FOR_CLIENT : resolved;
    },
    // Each schema is built when its file loads. Marked as pure, those that nothing uses are left out.
    transform: {
      filter: { id: SCHEMAS },
      handler(code) {
        const values = this.parse(code).body.flatMap((node) =>
          node.type === 'VariableDeclaration' ? node.declarations.flatMap(({ init }) => init ?? []) : [],
        );
        return values.reduceRight(
          (text, { start, end }) =>
            `${text.slice(0, start)}/* @__PURE__ */ (() => (${text.slice(start, end)}))()${text.slice(end)}`,
          code,
        );
      },
    },
  };
}

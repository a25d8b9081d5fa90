// What an export holds beside the tools. No name here ends in .ts, because xmcp takes every such file for a tool.
import { devDependencies } from '../../package.json';
import { snakeCase } from '../tools/names.ts';
import runtime from './runtime/index.ts?bundled';
import runtimeTypes from './runtime/runtime.d.mts?raw';
import server from './runtime/server.ts?bundled';

export const SHARED_FOLDER = '_shared';
export const RUNTIME = `${SHARED_FOLDER}/runtime.mjs`;

export const SHARED_FILES = { [RUNTIME]: runtime, [`${SHARED_FOLDER}/runtime.d.mts`]: runtimeTypes };

const json = (value: object): string => `${JSON.stringify(value, null, 2)}\n`;

/** The versions that exports are tested with. */
function versionsOf(...names: (keyof typeof devDependencies)[]): Record<string, string> {
  return Object.fromEntries(names.map((name) => [name, devDependencies[name]]));
}

/** What makes the folder an MCP server of its own. */
export function serverFiles(title: string): Record<string, string> {
  return {
    'server.mjs': server,
    'package.json': json({
      name: `${snakeCase(title).replaceAll('_', '-').slice(0, 100) || 'api'}-tools`,
      version: '1.0.0',
      private: true,
      type: 'module',
      engines: { node: '>=20.19' },
      scripts: { start: 'node server.mjs', typecheck: 'tsc' },
      dependencies: versionsOf('@modelcontextprotocol/server', 'tsx', 'zod'),
      devDependencies: versionsOf('@types/node', 'typescript'),
    }),
    'tsconfig.json': json({
      compilerOptions: {
        target: 'ES2022',
        module: 'NodeNext',
        types: ['node'],
        strict: true,
        skipLibCheck: true,
        noEmit: true,
      },
    }),
  };
}

import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

/** Each folder of src-main, and the folders that it may import. */
const BELOW_LIBRARY = ['base', 'tools', 'openapi', 'secrets', 'upstream', 'sources'];
const CORE = [...BELOW_LIBRARY, 'library', 'manifest', 'mcp', 'clients', 'demo', 'export'];
const MAY_IMPORT = {
  base: [],
  tools: ['base'],
  openapi: ['base', 'tools'],
  search: ['base', 'tools'],
  secrets: ['base'],
  upstream: ['base', 'tools', 'secrets'],
  sources: ['base', 'tools', 'openapi', 'secrets', 'upstream'],
  library: BELOW_LIBRARY,
  manifest: [...BELOW_LIBRARY, 'library'],
  mcp: ['base', 'tools', 'search', 'upstream', 'library'],
  clients: ['base', 'tools', 'secrets', 'upstream'],
  demo: [...BELOW_LIBRARY, 'library'],
  export: [...BELOW_LIBRARY, 'library', 'mcp'],
  cli: CORE,
  desktop: CORE,
};
const PURE = ['tools', 'openapi', 'search'];

function importDirection([folder, allowed]) {
  const barred = Object.keys(MAY_IMPORT).filter((other) => other !== folder && !allowed.includes(other));
  const patterns = [
    {
      regex: `^(\\.\\./)+(${[...barred, 'src-renderer', 'src-preload'].join('|')})/`,
      message: `src-main/${folder} may import only: ${allowed.join(', ') || 'itself'}.`,
    },
  ];
  if (folder !== 'desktop') patterns.push({ regex: '^electron(/|$)', message: 'Only src-main/desktop uses Electron.' });
  if (PURE.includes(folder)) {
    patterns.push({
      regex: '^(node:(fs|https|net|dns|child_process)|undici)(/|$)',
      message: `src-main/${folder} is pure: it touches no file and no network.`,
    });
  }
  return {
    files: [`src-main/${folder}/**/*.ts`],
    ignores: ['**/*.test.ts'],
    rules: { 'no-restricted-imports': ['error', { patterns }] },
  };
}

export default defineConfig(
  globalIgnores(['out', 'dist', '.cache', 'test-results', 'playwright-report']),
  js.configs.recommended,
  ts.configs.recommended,
  svelte.configs.recommended,
  {
    languageOptions: { globals: globals.node },
    rules: { '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true, argsIgnorePattern: '^_' }] },
  },
  {
    files: ['src-*/**/*.ts', 'bench/**/*.ts', 'build/**/*.ts'],
    ignores: ['**/*.test.ts'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  Object.entries(MAY_IMPORT).map(importDirection),
  {
    files: ['src-*/**'],
    ignores: ['src-main/desktop/ipc.ts', 'src-preload/preload.ts'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: 'Identifier[name=/^(ipcMain|ipcRenderer|contextBridge)$/], MemberExpression[property.name="ipc"]',
          message: 'Raw IPC skips the checks. Add to src-main/desktop/contract instead.',
        },
        {
          selector: 'MemberExpression[object.property.name="webContents"][property.name=/^(send|postMessage)$/]',
          message: 'Use sendEvent of src-main/desktop/ipc.ts.',
        },
      ],
    },
  },
  {
    files: ['src-renderer/**'],
    languageOptions: { globals: globals.browser, parserOptions: { parser: ts.parser } },
    rules: {
      '@typescript-eslint/no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              regex: '(^electron|^node:|/src-main/|/src-preload/)',
              allowTypeImports: true,
              message: 'The page reaches the rest of the app only through the IPC contract.',
            },
          ],
        },
      ],
    },
  },
);

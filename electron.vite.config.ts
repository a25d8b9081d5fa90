import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'electron-vite';
import { compile } from './build/compile.ts';
import { exportRuntime } from './build/export-runtime.ts';
import { leanSdk } from './build/lean-sdk.ts';
import { notices } from './build/notices.ts';

export default defineConfig({
  // The app's main process and the command share one build, so both must run on Node 20. All is bundled but the two
  // native modules, which are the only `dependencies`.
  main: {
    plugins: [exportRuntime(), leanSdk(), notices(), compile('command.cjs')],
    build: {
      target: 'node20',
      rolldownOptions: {
        input: {
          toolrack: 'src-main/cli/start.ts',
          command: 'src-main/cli/main.ts',
          desktop: 'src-main/desktop/main.ts',
          server: 'src-main/desktop/server-process.ts',
          worker: 'src-main/desktop/worker/main.ts',
        },
        output: {
          format: 'cjs',
          entryFileNames: '[name].cjs',
          chunkFileNames: '[name]-[hash].cjs',
          dynamicImportInCjs: false,
          comments: false,
        },
      },
    },
  },
  // A sandboxed preload has to be CommonJS.
  preload: {
    build: {
      rolldownOptions: { input: 'src-preload/preload.ts', output: { format: 'cjs', entryFileNames: '[name].cjs' } },
    },
  },
  renderer: {
    root: 'src-renderer',
    plugins: [svelte({ configFile: false }), notices()],
    build: {
      minify: true,
      // The content security policy allows no `data:` URLs.
      assetsInlineLimit: 0,
      rolldownOptions: { input: 'src-renderer/index.html' },
    },
  },
});

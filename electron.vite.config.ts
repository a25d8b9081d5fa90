import { defineConfig } from 'electron-vite';

export default defineConfig({
  // The app's main process and the command share one build, so both must run on Node 20. All is bundled but the two
  // native modules, which are the only `dependencies`.
  main: {
    build: {
      target: 'node20',
      rolldownOptions: {
        input: { toolrack: 'src-main/cli/main.ts' },
        output: {
          format: 'cjs',
          entryFileNames: '[name].cjs',
          chunkFileNames: '[name]-[hash].cjs',
          dynamicImportInCjs: false,
        },
      },
    },
  },
});

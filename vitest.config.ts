import { defineConfig } from 'vitest/config';
import { exportRuntime } from './build/export-runtime.ts';

// The long form, which `npm run mutations` asks for.
if (process.argv.includes('--mode=mutations')) process.env.MUTATIONS ??= '1000';

export default defineConfig({
  plugins: [exportRuntime()],
  test: {
    testTimeout: 30_000,
    hookTimeout: 30_000,
    // The default leaves one core idle, and these tests mostly wait for other processes.
    maxWorkers: '100%',
    projects: [
      { extends: true, test: { name: 'toolrack', include: ['src-*/**/*.test.ts', 'test/**/*.test.ts'] } },
      // The executor's own cases once more, against exported handlers.
      {
        extends: true,
        test: { name: 'exported', include: ['test/{requests,auth}.test.ts'], env: { TOOLRACK_TEST_EXPORTED: '1' } },
      },
    ],
  },
});

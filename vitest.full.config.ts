import { defineConfig } from 'vitest/config';

// The scenarios of load and faults at their full size, one at a time.
export default defineConfig({
  test: {
    include: ['test/load.test.ts', 'test/faults/*.test.ts'],
    env: { TOOLRACK_TEST_SIZE: 'full' },
    fileParallelism: false,
  },
});

import { defineConfig } from '@playwright/test';

if (!process.env.TOOLRACK_SANDBOX) {
  throw new Error('Run these tests with "npm run e2e", which keeps them away from your own display and keychain.');
}

export default defineConfig({
  testDir: 'e2e',
  // The windows share one display, and with it the focus and the clipboard.
  workers: 1,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  forbidOnly: true,
  reporter: 'list',
});

import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/chromium.js';

export default defineConfig({
  testDir: 'tests/browser',
  // Tests step ticks and draw few frames, so two pages share two cores well.
  workers: 2,
  forbidOnly: true,
  timeout: 240_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: {
    launchOptions: launchOptions(),
    viewport: { width: 1280, height: 720 },
    actionTimeout: 40_000,
    serviceWorkers: 'block',
    screenshot: 'only-on-failure',
  },
});

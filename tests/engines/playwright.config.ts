import { defineConfig } from '@playwright/test';

export default defineConfig({
  workers: 1,
  forbidOnly: true,
  timeout: 300_000,
  expect: { timeout: 90_000 },
  reporter: 'list',
  outputDir: '../../test-results/engines',
});

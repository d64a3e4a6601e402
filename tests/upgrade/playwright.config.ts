import { defineConfig } from '@playwright/test';
import browserTests from '../../playwright.config';

export default defineConfig(browserTests, {
  testDir: '.',
  timeout: 600_000,
  outputDir: '../../test-results/upgrade',
  use: { serviceWorkers: 'allow', viewport: { width: 800, height: 500 } },
});

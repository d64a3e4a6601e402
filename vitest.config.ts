import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['src/**/*.test.{ts,tsx}', 'tests/**/*.test.ts'],
    // No test measures speed, so this only catches a hang, even on a slow and busy machine.
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
});

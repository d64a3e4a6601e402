import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    // Rapier names only a bundler's entry, and imports its WebAssembly as a module.
    alias: { '@dimforge/rapier3d': '@dimforge/rapier3d/rapier.js' },
    server: { deps: { inline: ['@dimforge/rapier3d'] } },
    include: ['src/**/*.test.{ts,tsx}', 'tests/**/*.test.ts'],
    // Vitest would leave a core idle, which on a machine of two is half of it.
    maxWorkers: '100%',
    // No test measures speed, so this only catches a hang, even on a slow and busy machine.
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
});

import { configDefaults, defineConfig } from 'vitest/config';

/** These fake a browser's globals, or change what a module holds, so each file starts afresh. */
const ISOLATED = ['src/shell/**/*.test.{ts,tsx}', 'src/games/*/view/**/*.test.{ts,tsx}'];

export default defineConfig({
  test: {
    // Rapier names only a bundler's entry, and imports its WebAssembly as a module.
    alias: { '@dimforge/rapier3d': '@dimforge/rapier3d/rapier.js' },
    server: { deps: { inline: ['@dimforge/rapier3d'] } },
    // Vitest would leave a core idle, which on a machine of two is half of it.
    maxWorkers: '100%',
    // No test measures speed, so this only catches a hang, even on a slow and busy machine.
    testTimeout: 300_000,
    hookTimeout: 300_000,
    projects: [
      {
        extends: true,
        test: {
          name: 'rules',
          include: ['src/**/*.test.ts', 'tests/**/*.test.ts'],
          exclude: [...configDefaults.exclude, ...ISOLATED],
          // Rules keep nothing between games, and loading them takes longer than most of their tests.
          isolate: false,
        },
      },
      { extends: true, test: { name: 'pages', include: ISOLATED } },
    ],
  },
});

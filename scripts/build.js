import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

const SOURCES = ['src', 'pages', 'packs', 'examples', 'scripts', 'docs'];
// Written by the last step, so a build that was cut short does not count.
const LAST_OUTPUT = 'dist/node/cli.js';

function isUpToDate() {
  const builtAt = statSync(LAST_OUTPUT, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const nested = SOURCES.flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((path) => join(folder, path)),
  );
  const configs = readdirSync('.').filter((name) => /\.(ts|json)$/.test(name));
  return [...SOURCES, ...nested, ...configs].every((path) => statSync(path).mtimeMs < builtAt);
}

async function buildSite() {
  const { build } = await import('vite');
  await build({ logLevel: 'warn' });
}

async function buildCommandAndExports() {
  const { build } = await import('tsdown');
  await build({
    config: false,
    entry: {
      cli: 'src/cli/main.ts',
      ladder: 'src/games/ladder/index.ts',
      cookgame: 'src/games/cookgame/index.ts',
    },
    outDir: 'dist/node',
    fixedExtension: false,
    dts: { entry: ['src/games/*/index.ts'] },
    checks: { pluginTimings: false },
    logLevel: 'warn',
  });
}

if (!(process.argv.includes('--if-stale') && isUpToDate())) {
  // On standard error, because `npm pack` runs this and prints its own result on standard output.
  console.error('Building Odd Jobs…');
  await buildSite();
  await buildCommandAndExports();
}

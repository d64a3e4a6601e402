import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

const SOURCES = ['src', 'pages', 'packs', 'examples', 'scripts', 'docs'];
// Written by the last step, so a build that was cut short does not count.
const LAST_OUTPUT = 'dist/node/cli.js';
// Node takes longer to find and read their many files than most commands take to run. The site
// holds them too, so their licences are in its licenses.txt.
const BUNDLED_IN_COMMAND = [/^(zod|jsonc-parser|@exodus\/bytes)(\/|$)/];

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

async function buildForNode(settings) {
  const { build } = await import('tsdown');
  await build({
    config: false,
    outDir: 'dist/node',
    fixedExtension: false,
    checks: { pluginTimings: false },
    logLevel: 'warn',
    ...settings,
  });
}

function buildExports() {
  return buildForNode({
    entry: { ladder: 'src/games/ladder/index.ts', cookgame: 'src/games/cookgame/index.ts' },
    dts: { entry: ['src/games/*/index.ts'] },
  });
}

function buildCommand() {
  return buildForNode({
    entry: { cli: 'src/cli/main.ts' },
    deps: { alwaysBundle: BUNDLED_IN_COMMAND, onlyBundle: false },
    // jsonc-parser's `main` loads its parts in a way that no bundler can follow.
    inputOptions: { resolve: { mainFields: ['module', 'main'] } },
    dts: false,
    clean: false,
  });
}

if (!(process.argv.includes('--if-stale') && isUpToDate())) {
  // On standard error, because `npm pack` runs this and prints its own result on standard output.
  console.error('Building Odd Jobs…');
  await buildSite();
  await buildExports();
  await buildCommand();
}

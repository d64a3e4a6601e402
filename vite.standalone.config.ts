import { join } from 'node:path';
import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';
import { viteSingleFile } from 'vite-plugin-singlefile';
import { ladderAssets } from './scripts/ladder/assets.ts';
import { startUpGuard } from './scripts/start-up-guard.ts';

/** Every font would otherwise be inlined twice. */
const onlyWoff2: Plugin = {
  name: 'only-woff2',
  enforce: 'pre',
  transform: {
    filter: { id: /@fontsource.*\.css$/ },
    handler: (css) => css.replace(/,\s*url\([^)]*\.woff\) format\('woff'\)/g, ''),
  },
};

/** The Ladder's one-file player, still without a pack. The site's build runs this and keeps the result. */
export default defineConfig({
  root: join(import.meta.dirname, 'src/games/ladder/view/standalone'),
  logLevel: 'error',
  plugins: [react(), ladderAssets({ isOneFile: true }), startUpGuard, onlyWoff2, viteSingleFile()],
  build: { write: false, modulePreload: false },
});

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { chunkGroups, gunzipAlone } from './scripts/chunk-groups.ts';
import { ladderAssets } from './scripts/ladder/assets.ts';
import { startUpGuard } from './scripts/start-up-guard.ts';

const LICENCES_FILE = 'licenses.txt';
const pagesFolder = join(import.meta.dirname, 'pages');

/** Every page, or only one game's when ODDJOBS_PAGES names it, for a quicker build. */
function findPages(): string[] {
  const prefix = process.env.ODDJOBS_PAGES ?? '';
  return readdirSync(pagesFolder, { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('index.html') && path.startsWith(prefix))
    .map((path) => join(pagesFolder, path));
}

/** Vite lists the licences of bundled code only, which leaves out art that is copied or inlined. */
const credits: Plugin = {
  name: 'credits',
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      const licences = bundle[LICENCES_FILE];
      if (licences?.type === 'asset') {
        const page = readFileSync(join(import.meta.dirname, 'docs/credits.md'), 'utf8');
        // The byte order mark tells a browser the encoding when a host does not.
        licences.source = `\uFEFF${page}\n${licences.source}`;
      }
    },
  },
};

// Fast refresh has a module import itself, by another address than the `/src` alias gives a page.
// An entry would then run, and mount, twice.
const refresh = react({ exclude: [/\/node_modules\//, /\/main\.tsx$/] });

const offline = VitePWA({
  // src/shell/offline registers the worker, and decides when an update may take over.
  injectRegister: false,
  manifest: false,
  disable: Boolean(process.env.ODDJOBS_PAGES),
  workbox: {
    globPatterns: ['**/*.{html,js,css,json,yaml,svg,png,jpg,woff2,wasm,webmanifest,txt}'],
    maximumFileSizeToCacheInBytes: 8 * 1024 * 1024,
    // Each route is a real page, whatever `?slot=` or `?watch=` follows it.
    navigateFallback: null,
    ignoreURLParametersMatching: [/.*/],
    inlineWorkboxRuntime: true,
    // The first page visited loads more as it goes, and must find it when the network has gone.
    clientsClaim: true,
    // A host sends `/ladder` on to `/ladder/`. Offline, the worker has to.
    runtimeCaching: [
      {
        urlPattern: ({ request, url }) =>
          request.mode === 'navigate' && /\/[\w-]+$/.test(url.pathname),
        handler: async ({ request, url }) =>
          (await caches.match(`${url.pathname}/index.html`, { ignoreSearch: true }))
            ? Response.redirect(`${url.origin}${url.pathname}/${url.search}`)
            : fetch(request),
      },
    ],
  },
});

export default defineConfig({
  root: pagesFolder,
  // Relative addresses let the site work under any subpath.
  base: './',
  appType: 'mpa',
  resolve: { alias: { '/src': join(import.meta.dirname, 'src') } },
  plugins: [refresh, ladderAssets(), gunzipAlone, startUpGuard, credits, offline],
  // The development server can't pre-bundle a package that imports its WebAssembly.
  optimizeDeps: { exclude: ['@dimforge/rapier3d'] },
  worker: { format: 'es' },
  build: {
    outDir: join(import.meta.dirname, 'dist/site'),
    emptyOutDir: true,
    license: { fileName: LICENCES_FILE },
    reportCompressedSize: false,
    // Every browser that can run the games has it built in.
    modulePreload: { polyfill: false },
    // The benchmark reports what each page loads.
    chunkSizeWarningLimit: 2500,
    rolldownOptions: { input: findPages(), output: { codeSplitting: { groups: chunkGroups } } },
  },
});

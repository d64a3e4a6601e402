import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { tsImport } from 'tsx/esm/api';
import { build, type Plugin, type Rolldown } from 'vite';
import { listPortraitParts } from './portrait-parts.ts';

/**
 * The Ladder's `virtual:ladder-*` modules, typed in view/virtual.d.ts. They keep the page small: it
 * fetches only the pack being played, already parsed, and only the portrait parts that it draws.
 */

const PREFIX = 'virtual:ladder-';
const root = join(import.meta.dirname, '../..');

const FETCH_TEXT = `async function fetchText(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error('The server answered ' + response.status + '.');
  return response.text();
}`;

export function ladderAssets({ isOneFile = false } = {}): Plugin {
  let isInlined = isOneFile;

  /** The code of a function that resolves to this text. */
  function offerText(
    context: Rolldown.PluginContext,
    source: string,
    naming: { name: string } | { fileName: string },
  ): string {
    if (isInlined) {
      return `async () => ${JSON.stringify(source)}`;
    }
    const reference = context.emitFile({ type: 'asset', source, ...naming });
    return `() => fetchText(import.meta.ROLLUP_FILE_URL_${reference})`;
  }

  return {
    name: 'ladder-assets',
    configResolved: ({ command }) => void (isInlined ||= command === 'serve'),
    resolveId: { filter: { id: /^virtual:ladder-/ }, handler: (id) => `\0${id}` },
    load: {
      filter: { id: /virtual:ladder-/ },
      async handler(id) {
        const kind = id.slice(id.indexOf(PREFIX) + PREFIX.length);
        if (kind === 'packs') {
          const entries = (await readBundledPacks()).map(({ cover, json }) => {
            const readJson = offerText(this, json, { name: `${cover.id}.json` });
            return `{ ...${JSON.stringify(cover)}, readJson: ${readJson} }`;
          });
          return `${FETCH_TEXT} export const bundledPacks = [${entries.join(',')}];`;
        }
        if (kind === 'template') {
          return `${FETCH_TEXT} export const readTemplate = ${offerText(this, await buildTemplate(), { fileName: 'ladder/template.html' })};`;
        }
        const parts = await listPortraitParts();
        if (isInlined) {
          return `const parts = ${JSON.stringify(Object.fromEntries(parts))}; export const readPart = async (name) => parts[name];`;
        }
        // Named by rule, since a table of hashed names would weigh as much as a portrait.
        const [first] = [...parts].map(([name, source]) =>
          this.emitFile({ type: 'asset', source, fileName: `ladder/portraits/${name}.svg` }),
        );
        return `${FETCH_TEXT} export const readPart = (name) => fetchText(new URL(name + '.svg', import.meta.ROLLUP_FILE_URL_${first}));`;
      },
    },
  };
}

async function readBundledPacks() {
  const { openBundledPack } = await tsImport(
    '../../src/cli/games/ladder/packs.ts',
    import.meta.url,
  );
  const { describeCover } = await tsImport('../../src/games/ladder/text/cover.ts', import.meta.url);
  return readdirSync(join(root, 'packs'), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => openBundledPack(name))
    .map((rulebook) => ({ cover: describeCover(rulebook), json: JSON.stringify(rulebook.pack) }));
}

async function buildTemplate(): Promise<string> {
  const result = await build({ configFile: join(root, 'vite.standalone.config.ts') });
  const [{ output }] = [result].flat();
  return String(output.find(({ fileName }) => fileName.endsWith('.html')).source);
}

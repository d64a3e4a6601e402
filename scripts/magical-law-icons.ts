// Copies the game-icons that Magical Law's view names into one small file, so that the page does
// not carry the whole set. Run it with `npx tsx scripts/magical-law-icons.ts [NEW-ICON...]`.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { icons } from '@iconify-json/game-icons';

const VIEW = join(import.meta.dirname, '../src/games/magical-law/view');
const OUTLINES = join(VIEW, 'art/icon-outlines.json');

function outlineOf(name: string): string {
  const body = icons.icons[name]?.body;
  if (!body) {
    throw new Error(`There is no game-icon called "${name}".`);
  }
  // A path's first move is absolute however it is spelt, but not once it follows another path.
  return [...body.matchAll(/ d="([^"]+)"/g)].map(([, path]) => `M0 0${path}`).join('');
}

const source = readdirSync(VIEW, { recursive: true, encoding: 'utf8' })
  .filter((file) => /\.tsx?$/.test(file))
  .map((file) => readFileSync(join(VIEW, file), 'utf8'))
  .join('\n');
const kept = Object.keys(JSON.parse(readFileSync(OUTLINES, 'utf8'))).filter(
  (name) => source.includes(`'${name}'`) || source.includes(`"${name}"`),
);
const names = [...new Set([...kept, ...process.argv.slice(2)])].sort();
const outlines = Object.fromEntries(names.map((name) => [name, outlineOf(name)]));
writeFileSync(OUTLINES, `${JSON.stringify(outlines, null, 2)}\n`);
console.log(`Wrote ${names.length} icons.`);

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import manifest from '../package.json';
import outlines from '../src/games/magical-law/view/art/icon-outlines.json';

const credits = readFileSync(join(import.meta.dirname, '../docs/credits.md'), 'utf8');

it('credits each game icon to its artist, as their licence asks', () => {
  const credited = [...credits.matchAll(/^- Icons made by .+: (.+)\.$/gm)].flatMap(([, names]) =>
    names.split(', '),
  );
  expect(credited.sort()).toEqual(Object.keys(outlines).sort());
});

it('credits each font', () => {
  const fonts = Object.keys(manifest.devDependencies)
    .filter((name) => name.startsWith('@fontsource/'))
    .map((name) => name.replace('@fontsource/', '').replaceAll('-', ' '));
  expect(fonts.length).toBeGreaterThan(0);
  expect(fonts.filter((font) => !credits.toLowerCase().includes(`| ${font} `))).toEqual([]);
});

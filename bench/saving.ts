import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { readSave, writeSave } from '../src/core/files/save';
import { medianMilliseconds, type Figure } from './figure';
import { importFromRelease } from './release';

const GAMES = ['toastsim', 'ladder', 'cookgame', 'magical-law'];

/** The text of the late save that the first release froze. */
export function readLateSave(game: string): string {
  const path = join(import.meta.dirname, '../tests/frozen', game, 'v1-late.json');
  return String(game === 'cookgame' ? readFileSync(path) : gunzipSync(readFileSync(`${path}.gz`)));
}

/** Each release reads the same late game, as it would itself have saved it. */
async function loadingFigure(game: string): Promise<Figure> {
  const rules = `games/${game}/sim/simulation.ts`;
  const [{ simulation }, old, oldFiles] = await Promise.all([
    import(`../src/${rules}`),
    importFromRelease(rules),
    importFromRelease('core/files/save.ts'),
  ]);
  const oldSave = readLateSave(game);
  const save = writeSave(simulation, readSave(simulation, oldSave));
  const value =
    medianMilliseconds(() => readSave(simulation, save), 15) /
    medianMilliseconds(() => oldFiles.readSave(old.simulation, oldSave), 15);
  const target = game === 'magical-law' && { atMost: 0.333 };
  return { name: `reading ${game}'s late save, against 0.1`, value, unit: 'times', ...target };
}

export async function measure(): Promise<Figure[]> {
  const figures = [];
  for (const game of GAMES) {
    figures.push(await loadingFigure(game));
  }
  return figures;
}

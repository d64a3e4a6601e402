import { captureSave, readSave, writeSave } from '../src/core/files/save';
import { milliseconds, ratio, type Figure } from './figure';
import { readFrozenSave } from './frozen';
import { areaHolding, saveFullMap } from './magical-law/factories';
import { importFromRelease } from './first-release';

const GAMES = ['toastsim', 'ladder', 'cookgame', 'magical-law'];
const ROUNDS = 7;
const EDITED_BUILDINGS = 5000;

/** A game's rules and the save files' code, now and in the first release. */
async function importBoth(game: string) {
  const rules = `games/${game}/sim/simulation.ts`;
  const [{ simulation }, old, oldFiles] = await Promise.all([
    import(`../src/${rules}`),
    importFromRelease(rules),
    importFromRelease('core/files/save.ts'),
  ]);
  return { simulation, old: { ...oldFiles, simulation: old.simulation } };
}

/** Each release reads the same game, as it would itself have saved it. */
async function loadingFigure(game: string, what: string, oldSave: string): Promise<Figure> {
  const { simulation, old } = await importBoth(game);
  const save = writeSave(simulation, readSave(simulation, oldSave));
  const value = ratio(
    () => readSave(simulation, save),
    () => old.readSave(old.simulation, oldSave),
    ROUNDS,
  );
  const target = game === 'magical-law' && { atMost: 0.333 };
  return { name: `reading ${what}, against 0.1`, value, unit: 'times', ...target };
}

/** The part of an autosave that is the game's. `saving-page.ts` adds the worker's messages and IndexedDB. */
async function captureFigures(what: string, save: string): Promise<Figure[]> {
  const { simulation, old } = await importBoth('magical-law');
  const [state, oldState] = [readSave(simulation, save), old.readSave(old.simulation, save)];
  const { data } = JSON.parse(writeSave(simulation, state));
  const capture = () => captureSave(simulation, state);
  return [
    {
      name: `capturing ${what}, against JSON.stringify`,
      value: ratio(capture, () => JSON.stringify(data)),
      unit: 'times',
      atMost: 1.5,
    },
    {
      name: 'and against what 0.1 did on the main thread',
      value: ratio(capture, () => old.writeSave(old.simulation, oldState), ROUNDS),
      unit: 'times',
    },
  ];
}

/** Both releases clear the middle of the finished factory, and undo that, in turn. */
async function editingFigures(): Promise<Figure[]> {
  const { simulation, old } = await importBoth('magical-law');
  const save = readFrozenSave('magical-law', 'v1-late');
  const sides = [
    { rules: simulation, state: readSave(simulation, save) },
    { rules: old.simulation, state: old.readSave(old.simulation, save) },
  ];
  const area = areaHolding(sides[0].state, EDITED_BUILDINGS);
  const commands = [{ type: 'remove', ...area }, { type: 'undo' }];
  const rounds = Array.from({ length: ROUNDS }, () =>
    sides.map(({ rules, state }) =>
      commands.map((command) => milliseconds(() => rules.apply(state, command, () => {}))),
    ),
  );
  return ['removing', 'undoing the removal of'].map((verb, index) => {
    const best = (side: number) => Math.min(...rounds.map((round) => round[side][index]));
    const name = `${verb} 5,000 buildings, against 0.1`;
    return { name, value: best(0) / best(1), unit: 'times', atMost: 0.333 };
  });
}

export async function measure(): Promise<Figure[]> {
  const figures = [];
  for (const game of GAMES) {
    figures.push(await loadingFigure(game, `${game}'s late save`, readFrozenSave(game, 'v1-late')));
  }
  const fullMap = await saveFullMap();
  return [
    ...figures,
    await loadingFigure('magical-law', 'a full map', fullMap),
    ...(await captureFigures('the finished factory', readFrozenSave('magical-law', 'v1-late'))),
    ...(await captureFigures('a full map', fullMap)),
    ...(await editingFigures()),
  ];
}

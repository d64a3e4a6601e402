import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { Runner } from '../../../core/runner';
import { simulation } from '../sim/simulation';
import { messageText } from './messages';
import { recipeName } from './names';

const release = readFileSync('tests/frozen/cookgame/v1-late.json', 'utf8');

it('reads a released save’s messages and recipe names as they were', () => {
  const { data } = JSON.parse(release);
  const { state } = new Runner(simulation, { save: release });
  expect(state.messages.map(messageText)).toEqual(
    data.messages.map(({ from, text }) => ({ from, text })),
  );
  expect(state.recipes.map(recipeName)).toEqual(data.recipes.map(({ name }) => name));
});

import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { playBot } from '../../../core/bots';
import { Runner } from '../../../core/runner';
import { TICKS_PER_MINUTE } from '../harness/experiments/game';
import { createPlayer, STYLES } from '../harness/players';
import { simulation } from '../sim/simulation';
import { messageText } from './messages';
import { recipeName } from './names';

const CONTENT = import.meta.glob(['../content/**/*.ts', '!**/*.test.ts'], { eager: true });
const WORDS = /^[“"(]?[A-Z]| [a-z]+ /;

/** Calls back with every holder of a name or a sentence in the content. */
function visitWords(value, visit, seen = new Set()) {
  if (typeof value === 'object' && value !== null && !seen.has(value)) {
    seen.add(value);
    for (const [key, child] of Object.entries(value)) {
      if (typeof child === 'string' && WORDS.test(child)) {
        visit(value, key, child);
      }
      visitWords(child, visit, seen);
    }
  }
}

const release = readFileSync('tests/frozen/cookgame/v1-late.json', 'utf8');

function playEarlyAndLate() {
  return [{ options: { seed: '1' } }, { save: release }].map((start) => {
    const game = new Runner(simulation, start);
    // Clears what the release wrote, which is kept word for word.
    game.state.messages = [];
    game.state.recipes.forEach((recipe) => (recipe.name = null));
    playBot(game, createPlayer(STYLES.reckless), 12 * TICKS_PER_MINUTE);
    return game;
  });
}

it('changes no hash when every name and sentence is rewritten, and saves none of them', () => {
  const games = playEarlyAndLate();
  const saved = new Set();
  games.forEach(({ state }) => visitWords(state, (_holder, _key, words) => saved.add(words)));
  expect([...saved], 'only what the bot typed').toEqual(['Old Reliable']);
  expect(games[1].state.messages.length).toBeGreaterThan(5);

  const undo = [];
  visitWords(Object.values(CONTENT), (holder, key, words) => {
    holder[key] = `Rewritten ${undo.length}`;
    undo.push(() => (holder[key] = words));
  });
  const rewritten = playEarlyAndLate().map((game) => game.hash());
  undo.forEach((restore) => restore());
  expect(undo.length).toBeGreaterThan(800);
  expect(rewritten).toEqual(games.map((game) => game.hash()));
});

it('reads a released save’s messages and recipe names as they were', () => {
  const { data } = JSON.parse(release);
  const { state } = new Runner(simulation, { save: release });
  expect(state.messages.map(messageText)).toEqual(
    data.messages.map(({ from, text }) => ({ from, text })),
  );
  expect(state.recipes.map(recipeName)).toEqual(data.recipes.map(({ name }) => name));
});

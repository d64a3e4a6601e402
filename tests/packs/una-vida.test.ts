import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { readPack } from '../../src/cli/games/ladder/packs';
import { startCareer } from '../../src/games/ladder';
import { playtest } from '../../src/games/ladder/harness/playtest/playtest';

const { rulebook, problems } = await readPack(join(import.meta.dirname, '../../examples/una-vida'));

/** Lives a whole life, taking the first open answer. */
function live(seed: string, carried?) {
  const career = startCareer(rulebook.pack, seed, { carried });
  const cards = [];
  while (!career.ended) {
    const card = career.card();
    cards.push({ ...card, ...career.stats() });
    career.choose(card.options.find(({ lockedReason }) => lockedReason === null).id);
  }
  return { career, cards };
}

describe('the example life', () => {
  it('has no problem, and the bots meet all of it and always die', () => {
    expect(problems).toEqual([]);
    expect(playtest(rulebook, { runs: 150 })).toMatchObject({
      unseen: [],
      neverOpen: [],
      problems: [],
      endedShare: 1,
    });
  });

  it.each(['a', 'b', 'c', 'd'])(
    'runs from a talent and a birth to a death that never slips: %s',
    (seed) => {
      const { cards } = live(seed);
      expect(cards.slice(0, 2)).toMatchObject([
        { event: 'antes_de_nacer', turn: 0 },
        { event: 'nacer', edad: 0, talentos: ['oído'] },
      ]);
      expect(cards.filter(({ salud }) => salud <= 0).map(({ event }) => event)).toEqual(['muerte']);
      expect(
        cards.filter(({ event, edad }) => event === 'pupitre' && (edad < 4 || edad > 13)),
      ).toEqual([]);
    },
  );

  it('remembers one life in the next, and tells it in Spanish', () => {
    const { career } = live('a');
    expect(career.retrospective()).toMatch(/En \d+ capítulos, Cruz pasó de Infancia a Vejez/);
    const [, remembered] = live('b', career.carryOver()).cards;
    expect(remembered.text).toContain('aquí una vez. La última se llamaba Cruz');
    expect(remembered.poso).toBe(career.stats().poso);
    expect(remembered.poso).toBeGreaterThan(0);
  });
});

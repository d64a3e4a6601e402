import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { readPack } from '../../src/cli/games/ladder/packs';
import { startCareer } from '../../src/games/ladder';
import { playtest } from '../../src/games/ladder/harness/playtest/playtest';

const { rulebook, problems, media } = await readPack(
  join(import.meta.dirname, '../../examples/sea-wall'),
);

/** Plays a year, taking the first of these answers that is open, and building whenever it can up to a height. */
function govern(seed: string, answers: string[], height: number) {
  const career = startCareer(rulebook.pack, seed);
  const isOpen = ({ lockedReason }) => lockedReason === null;
  const cards = [];
  while (!career.ended) {
    const { turn, options } = career.card();
    if (
      turn < 10 &&
      career.stats().wall < height &&
      career.actions().some((each) => each.id === 'build' && isOpen(each))
    ) {
      career.act('build');
      continue;
    }
    const open = options.filter(isOpen);
    cards.push({
      ...career.card(),
      stats: career.stats(),
      ...career.choose((open.find(({ id }) => answers.includes(id)) ?? open.at(-1)).id),
    });
  }
  return { career, cards, find: (id) => cards.find(({ event }) => event === id) };
}

const BUILDER = [
  'hake',
  'raise',
  'confidence',
  'sandbags',
  'show',
  'hire',
  'sell',
  'hedge',
  'return',
  'record',
  'wall',
];

describe('The Sea Wall', () => {
  it('has no problems, and brings its pictures and its bell', () => {
    expect(problems).toEqual([]);
    expect([...media.values()].map(({ type }) => type).sort()).toEqual([
      'audio/wav',
      ...Array(5).fill('image/svg+xml'),
    ]);
  });

  it('shows bots every card, and always ends', () => {
    const report = playtest(rulebook, { runs: 400, turns: 20 });
    expect(report).toMatchObject({ unseen: [], problems: [], endedShare: 1 });
  });

  it('does its sums aloud, and holds the budget as one scene', () => {
    const { cards, find } = govern('a', BUILDER, 0);
    expect(find('handover').text).toContain('clears £2k a month. Another foot of wall costs £22k.');
    expect(cards.filter(({ turn }) => turn === 3).map(({ event }) => event)).toEqual([
      'budget',
      'lobby',
      'division',
    ]);
    expect(find('division')).toMatchObject({
      text: expect.stringContaining('**nine**, the noes six'),
      picture: { file: 'pictures/chamber.svg' },
    });
    const { surge, wall, flood } = find('morning').stats;
    expect(flood).toBe(Math.max(0, surge - wall - 2));
  });

  it('can be won and lost, and building matters', () => {
    const countWins = (height) =>
      Array.from(
        { length: 12 },
        (_, seed) => govern(String(seed), BUILDER, height).career.stats().terms,
      ).filter(Boolean).length;
    const [builder, idler] = [countWins(12), countWins(0)];
    expect(builder).toBeGreaterThan(2 * idler);
    expect(builder).toBeLessThan(12);
  });
});

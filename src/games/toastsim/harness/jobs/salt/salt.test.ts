import { describe, expect, it } from 'vitest';
import { PINCH, SALT_DOSE, SALTS } from '../../../content/jobs/salt/salt';
import { FLAKES } from '../../../content/menu/orders';
import { scoreDose } from '../../../sim/parts/dose';
import { openKitchen, perform, stats } from '../../cook/kitchen';
import { EXPERIMENTS } from '../../experiments';
import { verbsOf } from '../../verbs';

const SEEDS = Array.from({ length: 30 }, (_, seed) => String(seed));

function dose(pinches: number, seed: string) {
  return EXPERIMENTS.dose.run({ pinches, seed }, () => {}) as { score: number };
}

function seasoning() {
  return openKitchen('a', [
    { kind: 'salt', seasoned: true, flakes: false },
    { kind: 'fry', food: 'mushrooms' },
  ]);
}

describe('salt', () => {
  it.each([
    [0.05, 0.5, false],
    [0.185, 0.75, false],
    [0.3, 1, false],
    [0.5, 0.25, false],
    [0.7, 0, true],
  ])('scores a mass of %d as %d', (mass, score, ruined) => {
    expect(scoreDose(SALT_DOSE, mass)).toEqual({ score: expect.closeTo(score, 6), ruined });
  });

  it('always lands with three pinches, and never with two or four', () => {
    for (const seed of SEEDS) {
      expect([2, 3, 4].map((pinches) => dose(pinches, seed).score === 1)).toEqual([
        false,
        true,
        false,
      ]);
    }
  });

  it.each([
    ['table', 'cooking', 1, 0],
    ['table', 'pass', 0.5, 0],
    ['flake', 'cooking', 0.15, 0],
    ['flake', 'pass', 1, 0.01],
  ] as const)('scores %s salt at the %s as %d', (kind, when, score, bonus) => {
    expect(EXPERIMENTS.salt.run({ kind, when, seed: 'a' }, () => {})).toMatchObject({
      score: expect.closeTo(score, 6),
      bonus,
    });
  });

  it('names the incident when a dish is ruined', () => {
    const kitchen = seasoning();
    verbsOf(kitchen).salt('table', 8);
    expect(stats(kitchen)[0]).toMatchObject({
      score: 0,
      reading: 'the Dead Sea Incident',
    });
  });

  it('counts a pinch that misses as mess, and not as salt', () => {
    const kitchen = seasoning();
    perform(kitchen, (cook) => cook.drag([SALTS.table.pot, { x: 2.2, y: -1 }]));
    const rows = stats(kitchen);
    expect(rows[0]?.reading).toBe('none');
    expect(rows.at(-1)?.meter?.value).toBeGreaterThan(0);
  });
});

describe('garnishes', () => {
  function atThePass(garnish, seed = 'a') {
    const kitchen = openKitchen(seed, [{ ...FLAKES, garnish }]);
    perform(kitchen, (cook) => cook.tap(SALTS.table.pot));
    return { kitchen, row: () => stats(kitchen).find(({ id }) => id === garnish) };
  }

  it('never overshoots for a cook who counts capers and stops at seven', () => {
    for (const seed of SEEDS) {
      const { kitchen, row } = atThePass('capers', seed);
      while (Number.parseInt(row().reading) < 7) {
        perform(kitchen, (cook) => cook.tap(PINCH.dish));
      }
      expect(row().score).toBe(1);
    }
  });

  it.each([
    [0.3, 0.5, 'a lentil'],
    [2, 1, 'a pea'],
    [5, 0, 'the Green Flash'],
  ])('scores a squeeze of %d s as %d', (seconds, score, reading) => {
    const { kitchen, row } = atThePass('wasabi');
    perform(kitchen, function* (cook) {
      yield* cook.put(PINCH.dish, true);
      yield* cook.wait(seconds);
      yield* cook.release();
    });
    expect(row()).toMatchObject({ score, reading });
  });
});

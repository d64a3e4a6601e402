import { describe, expect, it } from 'vitest';
import { steakOrders } from '../../../content/menu/orders';
import { openKitchen } from '../../cook/kitchen';
import { EXPERIMENTS } from '../../experiments';
import type { Recipe } from '../../steak-trial';
import { verbsOf } from '../../verbs';

function cook(recipe: Partial<Recipe> = {}, seed = 'a') {
  const kitchen = openKitchen(seed, steakOrders(recipe.doneness ?? 'medium', 'dijon'));
  return verbsOf(kitchen).steak(recipe);
}

describe('the rib eye', () => {
  it.each([
    [10, 19],
    [20, 50],
    [40, 150],
  ])('heats a slab of %d mm in about %d minutes', (mm, expected) => {
    const { minutes } = EXPERIMENTS.slab.run(
      { mm, from: 5, bath: 55, h: 95, seed: 'a' },
      () => {},
    ) as { minutes: number };
    expect(Math.abs(minutes / expected - 1)).toBeLessThan(0.12);
  });

  it.each([
    [{ doneness: 'rare' }, 'rare', 'S'],
    [{ doneness: 'medium-rare' }, 'medium rare', 'S'],
    [{}, 'medium', 'S'],
    [{ doneness: 'well-done' }, 'well done', 'S'],
    [{ pullAt: 76 }, 'ruined', 'F'],
  ] as const)('cooks %o to %s', (recipe, doneness, grade) => {
    const steak = cook(recipe);
    expect(steak).toMatchObject({ doneness, grade });
    expect(steak.peakCelsius - steak.pulledCelsius).toBeLessThan(11);
  });

  it('climbs by 3 to 11 degrees after the pan, however soon it is cut', () => {
    const [rested, hurried] = [cook(), cook({ rest: 0 })];
    expect(rested.peakCelsius - rested.pulledCelsius).toBeGreaterThan(3);
    expect(hurried.peakCelsius).toBeCloseTo(rested.peakCelsius, 0);
  });

  it('floods at once, less at 8 seconds, and under a tenth as much at 20', () => {
    const [now, soon, rested] = [0, 8, 20].map((rest) => cook({ rest }).flood);
    expect(now).toBeGreaterThan(0.8);
    expect(soon).toBeGreaterThan(0.2);
    expect(soon).toBeLessThan(now! / 2);
    expect(rested).toBeLessThan(now! / 10);
  });

  it.each(['a', 'b'])('scores 1 across the grain and 0.3 or less along it, on seed %s', (seed) => {
    expect(cook({}, seed).groups.cut).toBe(1);
    expect(cook({ cutAngle: 0 }, seed).groups.cut).toBeLessThanOrEqual(0.3);
  });

  it('tears when the knife wobbles', () => {
    expect([0, 0.5].map((wobble) => cook({ wobble }).tornCuts)).toEqual([0, 6]);
  });

  it.each([
    [{}, []],
    [{ salt: 'flake' }, ['season']],
    [{ saltAt: 'late' }, ['season']],
    [{ saltAt: 'pass' }, ['season']],
    [{ start: 'cold' }, ['cook']],
    [{ heat: 4 }, ['cook']],
    [{ heat: 9 }, ['cook']],
    [{ flipAt: 3 }, ['cook']],
    [{ flipAt: 40 }, ['cook']],
    [{ rest: 0 }, ['rest']],
    [{ rest: 70 }, ['rest']],
    [{ cutAngle: 0 }, ['cut']],
    [{ wobble: 0.6 }, ['cut']],
    [{ mustard: 'wrong' }, ['pairing']],
  ] as const)('charges %o to %o and to nothing else', (sin, lowered) => {
    const groups = Object.entries(cook(sin).groups);
    expect(groups.filter(([, score]) => score < 1).map(([group]) => group)).toEqual(lowered);
  });

  it('keeps the pan shut while it is in the fridge, and the board until it is cooked', () => {
    const verbs = verbsOf(openKitchen('a', steakOrders('medium', 'dijon')));
    expect(() => verbs.pan(7)).toThrow('still in the fridge');
    expect(() => verbs.carve()).toThrow('Cook it first');
  });
});

import { describe, expect, it } from 'vitest';
import { createRandom, nextFloat, nextInteger, pick, pickWeighted, shuffled } from './random';

const draw = (count, next) => Array.from({ length: count }, next);
const share = (values, wanted) => values.filter((value) => value === wanted).length / values.length;

describe('random', () => {
  it('keeps its sequence, on which every save depends', () => {
    const random = createRandom('toast', 'drawer');
    expect(draw(4, () => nextInteger(random, 0, 9999))).toMatchInlineSnapshot(`
      [
        2622,
        7169,
        3029,
        7275,
      ]
    `);
  });

  it('gives each seed and stream a sequence of its own', () => {
    const starts = [['1'], ['2'], ['1', 'a'], ['1', 'b'], ['1', 'a', 'b'], ['1', 'ab']];
    const firsts = starts.map((start) => nextFloat(createRandom(...start)));
    expect(new Set(firsts).size).toBe(starts.length);
  });

  it('goes on from a JSON copy as from the original', () => {
    const random = createRandom(7);
    draw(100, () => nextFloat(random));
    const copy = JSON.parse(JSON.stringify(random));
    expect(draw(5, () => nextFloat(copy))).toEqual(draw(5, () => nextFloat(random)));
  });

  it('is even from the very first draw of neighbouring seeds', () => {
    const rolls = draw(12_000, (_, seed) => nextInteger(createRandom(seed), 1, 6));
    for (const face of [1, 2, 3, 4, 5, 6]) {
      expect(Math.abs(share(rolls, face) - 1 / 6)).toBeLessThan(0.012);
    }
  });

  it('picks in proportion to weight, and never at weight zero', () => {
    const random = createRandom(1);
    const picks = draw(20_000, () => pickWeighted(random, [0, 100, 300], (weight) => weight));
    expect(share(picks, 0)).toBe(0);
    expect(Math.abs(share(picks, 300) - 0.75)).toBeLessThan(0.01);
    expect(() => pick(random, [])).toThrow('nothing to pick');
  });

  it('shuffles into every order', () => {
    const random = createRandom(1);
    const orders = draw(100, () => shuffled(random, ['a', 'b', 'c']).join(''));
    expect([...new Set(orders)].toSorted()).toEqual(['abc', 'acb', 'bac', 'bca', 'cab', 'cba']);
  });
});

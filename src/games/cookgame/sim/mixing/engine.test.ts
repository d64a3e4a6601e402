import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { randomTable } from '../../../../../tests/cookgame/tables';
import { createEngine, createMixer } from './engine';

const effect = (id, tier = 1, multiplier = 1.1) => ({
  id,
  name: id,
  multiplier,
  tier,
  color: '#fff',
});

function tableOf(effects, baseEffect, rules = []) {
  return {
    bases: [{ id: 'base', name: 'Base', baseValue: 100 }],
    additives: [{ id: 'salt', name: 'Salt', cost: 1, baseEffect }],
    effects: effects.map((each) => (typeof each === 'string' ? effect(each) : each)),
    rules: rules.map(([from, to]) => ({ additive: 'salt', from, to })),
  };
}

const product = (...effects) => ({ baseId: 'base', effects });
const salted = (table, ...effects) =>
  createMixer(table)
    .mix(product(...effects), 'salt')
    .effects.toSorted();

describe('mixing', () => {
  it('adds the base effect once', () => {
    expect(salted(tableOf(['a'], 'a'))).toEqual(['a']);
    expect(salted(tableOf(['a'], 'a'), 'a')).toEqual(['a']);
  });

  it('applies rules to a snapshot, never to their own output', () => {
    const table = tableOf([...'abcz'], 'z', [
      ['a', 'b'],
      ['b', 'c'],
    ]);
    expect(salted(table, 'a')).toEqual(['b', 'z']);
    expect(salted(table, 'a', 'b')).toEqual(['b', 'c', 'z']);
  });

  it('swaps two effects that turn into each other', () => {
    expect(
      salted(
        tableOf([...'abz'], 'z', [
          ['a', 'b'],
          ['b', 'a'],
        ]),
        'a',
        'b',
      ),
    ).toEqual([...'abz']);
  });

  it('merges an effect into a target that is there already', () => {
    const engine = createEngine(tableOf([...'abz'], 'z', [['a', 'b']]));
    expect(engine.explain(product('a', 'b'), 'salt')).toEqual({
      product: product('z', 'b'),
      changes: [
        { kind: 'merged', from: 'a', to: 'b' },
        { kind: 'added', effect: 'z' },
      ],
    });
  });

  it('adds the base effect after the rules, so it can come back', () => {
    const table = tableOf([...'ab'], 'a', [['a', 'b']]);
    expect(salted(table)).toEqual(['a']);
    expect(salted(table, 'a')).toEqual(['a', 'b']);
  });

  it.each([
    ['the lowest tier', [effect('x', 1, 9), effect('y', 2, 1), effect('z', 2, 1)], 'x'],
    [
      'then the lowest multiplier',
      [effect('x', 1, 1.2), effect('y', 1, 1.1), effect('z', 1, 1.3)],
      'y',
    ],
    ['then the lowest id', [effect('y'), effect('x'), effect('z')], 'x'],
    ['even the newcomer', [effect('x', 2), effect('y', 2), effect('z', 1)], 'z'],
  ])('keeps eight effects, dropping %s', (_, contenders, dropped) => {
    const table = tableOf([...[...'abcdef'].map((id) => effect(id, 3)), ...contenders], 'z');
    expect(salted(table, ...'abcdefxy')).toEqual([...'abcdefxyz'].filter((id) => id !== dropped));
  });

  it('values a product at its base times its multipliers, rounded', () => {
    const { value } = createMixer(tableOf([effect('a', 1, 1.25), effect('b', 1, 1.11)], 'a'));
    expect([value(product()), value(product('a', 'b')), value(product('a', 'a'))]).toEqual([
      100, 139, 125,
    ]);
  });

  it('does not depend on the order of effects or of the table, and changes neither', () => {
    const recipes = fc.array(fc.nat(11), { maxLength: 20 });
    const property = fc.property(fc.nat(), recipes, (seed, recipe) => {
      const table = randomTable(seed, { additives: 12, effects: 20, rulesEach: 5 });
      const reversed = Object.fromEntries(
        Object.entries(table).map(([key, list]) => [key, list.toReversed()]),
      );
      const [forward, backward] = [createMixer(table), createMixer(reversed)];
      let current = product();
      for (const index of recipe) {
        const turned = Object.freeze({
          ...current,
          effects: Object.freeze(current.effects.toReversed()),
        });
        current = forward.mix(current, `a${index}`);
        expect(backward.mix(turned, `a${index}`)).toEqual(current);
        expect(backward.value(product(...current.effects.toReversed()))).toBe(
          forward.value(current),
        );
        expect(new Set(current.effects).size).toBe(Math.min(8, current.effects.length));
      }
    });
    fc.assert(property, { seed: 1, numRuns: 40 });
  });

  it('names an unknown base, additive or effect', () => {
    const { mix, value } = createMixer(tableOf(['a'], 'a'));
    expect(() => mix(product(), 'pepper')).toThrow('no additive "pepper". Choose from: salt');
    expect(() => mix(product('q'), 'salt')).toThrow('no effect "q"');
    expect(() => value({ baseId: 'constructor', effects: [] })).toThrow('no base "constructor"');
  });
});

describe('a bad table', () => {
  it.each([
    [null, /top level/],
    [{ ...tableOf(['a'], 'a'), rules: undefined }, /at rules/],
    [tableOf(['a', 'a'], 'a'), /effects\[1\] \("a"\): that id is used twice/],
    [tableOf(['a'], 'q'), /additives\[0\] \("salt"\): there is no effect "q"/],
    [tableOf([effect('a', 4)], 'a'), /effects\[0\] \("a"\), field tier/],
    [tableOf([effect('a', 1, NaN)], 'a'), /\("a"\), field multiplier/],
    [tableOf([effect('a', 1, 1e200)], 'a'), /\("a"\), field multiplier/],
    [{ ...tableOf(['a'], 'a'), bases: [] }, /at bases/],
    [tableOf(['a'], 'a', [['a', 'q']]), /rules\[0\] \("salt": a to q\): there is no effect "q"/],
    [
      tableOf([...'abc'], 'a', [
        ['a', 'b'],
        ['a', 'c'],
      ]),
      /rules\[1\].*already turns "a" into "b"/,
    ],
  ])('is refused with the entry named: %#', (table, message) => {
    expect(() => createMixer(table)).toThrow(message);
  });
});

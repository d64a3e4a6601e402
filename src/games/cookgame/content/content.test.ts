import { describe, expect, it } from 'vitest';
import { createEngine } from '../sim/mixing/engine';
import { knownTable, rulesInPlay } from '../sim/mixing/planner';
import { DEEDS } from './career/estate';
import { GOALS } from './career/goals';
import { RANKS } from './career/ranks';
import { CUSTOMERS } from './people/customers';
import { ADDITIVES } from './products/additives';
import { BASES } from './products/bases';
import { EFFECTS } from './products/effects';
import { RULES } from './products/rules';
import { findPlace } from './town/town';
import { DILEMMAS } from './trouble/dilemmas';
import { engine } from '../sim/mixing/products';
import { findBest } from '../sim/mixing/search';

/** Every effect that the additives on sale at a rank can lead to. */
function reachableAt(rank) {
  const additives = ADDITIVES.all.filter((additive) => additive.rank <= rank);
  const rules = rulesInPlay({ town: null, rank });
  const effects = new Set([
    ...additives.map(({ baseEffect }) => baseEffect),
    ...rules.map(({ to }) => to),
  ]);
  return { additives: additives.length, effects: effects.size, rules: rules.length };
}

describe('the tables', () => {
  it('open with 1 base, 8 additives, 10 effects and 12 rules', () => {
    expect(BASES.all.filter(({ rank }) => rank === 0)).toHaveLength(1);
    expect(reachableAt(0)).toEqual({ additives: 8, effects: 10, rules: 12 });
  });

  it('grow to 4 bases, 16 additives, 32 effects and 100 rules, all in play', () => {
    expect([BASES.all.length, EFFECTS.all.length, RULES.all.length]).toEqual([4, 32, 100]);
    expect(reachableAt(RANKS.length)).toEqual({ additives: 16, effects: 32, rules: 100 });
  });

  it('have a recipe of at most four steps for every effect', () => {
    const missing = EFFECTS.all.filter(
      ({ id }) => !findBest(engine, { baseId: 'mumblemoss', depth: 4, wanted: [id] }),
    );
    expect(missing).toEqual([]);
  });

  it('give every customer real tastes, real places and a way to be introduced', () => {
    expect(CUSTOMERS.all.length).toBeGreaterThanOrEqual(20);
    for (const [index, customer] of CUSTOMERS.all.entries()) {
      const { likes, hates, homeId, haunts, district, referrer } = customer;
      expect([...likes, hates].filter((id) => !EFFECTS.find(id))).toEqual([]);
      expect([homeId, ...haunts].filter((id) => findPlace(id)?.district !== district)).toEqual([]);
      const earlier = CUSTOMERS.all.slice(0, index).map(({ id }) => id);
      expect(typeof referrer !== 'string' || earlier.includes(referrer)).toBe(true);
    }
  });

  it('unlock something at every rank, each further off than the last', () => {
    for (const [index, { xp, unlocks }] of RANKS.slice(1).entries()) {
      expect(xp).toBeGreaterThan(RANKS[index].xp);
      expect(unlocks).not.toEqual([]);
    }
    expect(DEEDS.all.map(({ id }) => findPlace(id)?.kind)).toEqual(Array(4).fill('property'));
  });

  it('set only value goals that six steps can meet at their rank', () => {
    const knownRules = RULES.all.map(({ id }) => id);
    for (const { rank, atLeast } of GOALS.all.filter(({ measure }) => measure === 'bestValue')) {
      const baseId = BASES.all.findLast((base) => base.rank <= rank).id;
      const mixer = createEngine(knownTable({ town: null, rank, knownRules }));
      expect(findBest(mixer, { baseId, depth: 6 }).value).toBeGreaterThanOrEqual(atLeast);
    }
  });

  it('hold 20 or more incidents, each with choices of which the last is free', () => {
    expect(DILEMMAS.all.length).toBeGreaterThanOrEqual(20);
    for (const { choices } of DILEMMAS.all) {
      expect(new Set(choices.map(({ id }) => id)).size).toBeGreaterThanOrEqual(2);
      expect(choices.at(-1).cost).toBeUndefined();
    }
  });
});

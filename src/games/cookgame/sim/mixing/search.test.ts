import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { enumerateBest, randomTable } from '../../../../../tests/cookgame/tables';
import { createEngine } from './engine';
import { knownTable } from './planner';
import { engine, mixAll } from './products';
import { findBest } from './search';

function expectExact(table, depth) {
  const mixer = createEngine(table);
  const baseId = table.bases[0].id;
  const found = findBest(mixer, { baseId, depth });
  expect(found.value).toBe(enumerateBest(table, depth));
  expect(found.additives.length).toBeLessThanOrEqual(depth);
  expect(mixer.value(found.additives.reduce(mixer.mix, { baseId, effects: [] }))).toBe(found.value);
}

describe('the best recipe', () => {
  it('equals plain enumeration, with masks of one, two and three words', () => {
    const sizes = fc.record({
      additives: fc.integer({ min: 1, max: 7 }),
      effects: fc.constantFrom(3, 31, 32, 33, 34, 64, 70),
      rulesEach: fc.nat(30),
    });
    const property = fc.property(fc.nat(), sizes, fc.nat(4), (seed, size, depth) =>
      expectExact(randomTable(seed, size), depth),
    );
    fc.assert(property, { seed: 1, numRuns: 60 });
  });

  it('equals plain enumeration past the cap of eight effects', () => {
    for (let seed = 0; seed < 6; seed++) {
      expectExact(randomTable(seed, { additives: 2, effects: 40, rulesEach: 38 }), 12);
    }
  });

  it('equals plain enumeration with many additives, and with ties and losses at the cap', () => {
    expectExact(randomTable(1, { additives: 40, effects: 70, rulesEach: 30 }), 3);
    const table = randomTable(2, { additives: 2, effects: 70, rulesEach: 68 });
    table.effects.forEach((effect, index) => (effect.multiplier = index % 4 ? 1.25 : 0.5));
    expectExact(table, 12);
  });

  it('equals plain enumeration on the game’s own table', () => {
    expectExact(engine.table, 4);
  });

  it('stops when no new effect set appears, however deep it may go', () => {
    const small = createEngine(randomTable(1, { additives: 3, effects: 3, rulesEach: 0 }));
    expect(findBest(small, { baseId: 'base', depth: 1e9 }).additives.length).toBeLessThanOrEqual(3);
  });

  it('refuses a depth that can’t fit, and names one that does', () => {
    const request = { baseId: 'mumblemoss', memoryBytes: 100_000 };
    expect(() => findBest(engine, { ...request, depth: 9 })).toThrow(
      /depth 9 does not fit.*most that fits is 4/,
    );
    expect(findBest(engine, { ...request, depth: 4 }).additives).toHaveLength(4);
  });

  it('keeps to wanted and unwanted effects, or finds nothing', () => {
    const request = { baseId: 'mumblemoss', depth: 3 };
    const [leading] = findBest(engine, request).effects;
    const { effects } = findBest(engine, { ...request, wanted: ['beige'], unwanted: [leading] });
    expect(effects).toContain('beige');
    expect(effects).not.toContain(leading);
    expect(findBest(engine, { ...request, depth: 1, wanted: ['legendary'] })).toBeNull();
  });

  it('reports its progress step by step', () => {
    const steps = [];
    findBest(engine, { baseId: 'mumblemoss', depth: 3 }, ({ step }) => steps.push(step));
    expect(steps).toEqual([1, 2, 3]);
  });
});

describe('the planner', () => {
  const plan = (knownRules) =>
    findBest(createEngine(knownTable({ rank: 0, knownRules })), {
      baseId: 'mumblemoss',
      depth: 2,
      wanted: ['floaty'],
    });

  it('uses only rules that the player knows', () => {
    expect(plan([])).toBeNull();
    const { additives } = plan(['spare-boing:bubbly']);
    expect(mixAll({ baseId: 'mumblemoss', effects: [] }, additives).effects).toContain('floaty');
  });
});

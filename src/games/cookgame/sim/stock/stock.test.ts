import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createScene } from '../../../../../tests/cookgame/scene';
import { unitsIn } from './batches';

describe('shops', () => {
  it('sell at the counter, within the player’s means and rank', () => {
    const scene = createScene({ cash: 70 });
    const buy = (itemId, amount) => ({ type: 'buy', itemId, amount });
    expect(scene.refusal(buy('mumblemoss', 1))).toBe('Go to The Corner Case for that.');
    scene.stand('corner-shop');
    expect(scene.refusal(buy('mumblemoss', 3))).toBe('That costs $90. You are $20 short.');
    expect(scene.refusal(buy('moss-button', 1))).toBe('Unlocks at the rank of Dabbler.');
    scene.do(buy('mumblemoss', 2), buy('canned-laughter', 2));
    expect(scene.state).toMatchObject({
      cash: 4,
      supplies: { 'canned-laughter': 2 },
      batches: [{ amount: 2 }],
    });
  });

  it('keep opening hours, which the pigeon ignores for a markup', () => {
    const scene = createScene({ rank: 4, hour: 22 });
    const command = { type: 'buy', itemId: 'last-word', amount: 10 };
    scene.stand('hardware-shop');
    expect(scene.refusal(command)).toMatch(/shut until 06:00/);
    expect(scene.refusal({ ...command, deliver: true })).toMatch(/pigeon/);
    scene.state.luxuries.push('pigeon');
    scene.do({ ...command, deliver: true });
    expect(scene.state.cash).toBe(1000 - 66);
  });

  it('give a free tub only to a player who has nothing', () => {
    const scene = createScene({ cash: 29 });
    scene.stand('corner-shop');
    scene.do({ type: 'scrounge' });
    expect(unitsIn(scene.state, 'tub')).toBe(1);
    expect(scene.refusal({ type: 'scrounge' })).toMatch(/pity only/);
  });

  it('take pity too on a player whose only goods are a crop that they can’t dry', () => {
    const scene = createScene({ cash: 0 });
    scene.give('fresh', 3);
    scene.stand('corner-shop');
    scene.do({ type: 'scrounge' });
    expect(unitsIn(scene.state, 'tub')).toBe(1);
  });
});

describe('packing', () => {
  it('makes five units of a tub, with its effects and quality, and stashes what the bag can’t hold', () => {
    const property = fc.property(fc.integer({ min: 1, max: 32 }), (tubs) => {
      const scene = createScene();
      const { id, effects } = scene.give('tub', 40, ['canned-laughter'], { quality: 77 });
      scene.stand('garage-slot-2');
      scene.do({ type: 'pack', batchId: id, tubs });
      const [left, bag, stash] = ['tub', 'bag', 'stash'].map((form) => unitsIn(scene.state, form));
      expect([left, bag, bag + stash]).toEqual([40 - tubs, Math.min(40, tubs * 5), tubs * 5]);
      expect(scene.state.batches[1]).toMatchObject({ effects, quality: 77 });
    });
    fc.assert(property, { seed: 1, numRuns: 15 });
  });

  it('refuses what neither bag nor stash has room for', () => {
    const scene = createScene();
    scene.stand('garage-slot-2');
    const batchId = scene.give('tub', 40).id;
    expect(scene.refusal({ type: 'pack', batchId, tubs: 33 })).toMatch(/room for 32 more tubs/);
  });

  it('moves units between bag and stash only indoors', () => {
    const scene = createScene();
    const batchId = scene.give('stash', 60).id;
    expect(scene.refusal({ type: 'transfer', batchId, units: 5 })).toMatch(/indoors/);
    scene.stand('garage-stash');
    expect(scene.refusal({ type: 'transfer', batchId, units: 41 })).toMatch(/room for only 40/);
    scene.do({ type: 'transfer', batchId, units: 40 });
    expect([unitsIn(scene.state, 'bag'), unitsIn(scene.state, 'stash')]).toEqual([40, 20]);
  });

  it('joins like goods of one grade at their average quality, and keeps grades apart', () => {
    const scene = createScene();
    for (const [amount, quality] of [
      [1, 70],
      [3, 82],
      [1, 95],
    ]) {
      scene.give('tub', amount, [], { quality });
    }
    expect(scene.state.batches).toMatchObject([
      { amount: 4, quality: 79 },
      { amount: 1, quality: 95 },
    ]);
  });
});

import { describe, expect, it } from 'vitest';
import { BUTTER_STATES, HOB, type ButterState } from '../../../content/jobs/fry/pan';
import { searOf } from '../../../sim/jobs/fry/food';
import { openKitchen, perform, stats, visit } from '../../cook/kitchen';
import { EXPERIMENTS } from '../../experiments';
import { verbsOf } from '../../verbs';
import { awaitButter, fry } from './frying';

function hob(food: 'mushrooms' | 'pepper' = 'mushrooms', seed = 'a') {
  const kitchen = openKitchen(seed, [{ kind: 'fry', food }]);
  const { pan } = visit(kitchen, 'fry', 'pan');
  const wait = (seconds: number) => perform(kitchen, (cook) => cook.wait(seconds));
  const butterRow = () => stats(kitchen).find(({ label }) => label === 'Butter');
  return { kitchen, pan, wait, butterRow, verbs: verbsOf(kitchen) };
}

function frying(landIn: ButterState, heat = 6) {
  const stove = hob();
  stove.verbs.pan(heat);
  stove.wait(15);
  stove.verbs.butterIn(landIn);
  stove.verbs.foodIn();
  return stove;
}

describe('the pan', () => {
  it('follows its knob with a lag of about eight seconds', () => {
    const { verbs, wait, pan } = hob();
    verbs.pan(7);
    wait(8);
    expect((pan.celsius - 20) / (216 - 20)).toBeCloseTo(0.63, 1);
  });

  it.each([-0.1, 0, 0.1])('goes out when OFF is held, %d to the side', (aside) => {
    const { kitchen, verbs, pan } = hob();
    verbs.pan(7);
    perform(kitchen, function* (cook) {
      yield* cook.put({ x: HOB.knob.x + aside, y: HOB.knob.y - 0.48 }, true);
      yield* cook.wait(0.5);
    });
    expect(pan.knob).toBe(0);
  });

  it('ignores a knob that is tapped and not held', () => {
    const { kitchen, pan } = hob();
    perform(kitchen, (cook) => cook.tap({ x: HOB.knob.x, y: HOB.knob.y + 0.4 }));
    expect(pan.knob).toBe(0);
  });

  it('takes butter through its five states, with a shorter foam at each higher heat', () => {
    const runs = [4, 7, 9].map(
      (heat) =>
        EXPERIMENTS.pan.run({ heat, seed: 'a' }, () => {}) as {
          foamingSeconds: number;
          timeline: { state: string }[];
        },
    );
    for (const { timeline } of runs) {
      expect(timeline.map(({ state }) => state)).toEqual(BUTTER_STATES);
    }
    expect(runs.map(({ foamingSeconds }) => Math.round(foamingSeconds))).toEqual([19, 8, 6]);
  });

  it.each(['a', 'b', 'c'])('browns both sides alike when flipped on time, on seed %s', (seed) => {
    const { kitchen, pan } = hob('mushrooms', seed);
    perform(kitchen, (cook) => fry(cook, pan));
    for (const { sides } of pan.foods) {
      expect(searOf(sides[0])).toBeGreaterThan(0.48);
      expect(Math.abs(searOf(sides[0]) - searOf(sides[1]))).toBeLessThan(0.1);
    }
  });

  it('burns one side and leaves the other raw when never flipped', () => {
    const { verbs, wait } = frying('foaming');
    wait(21);
    for (const [under, over] of verbs.plate().sides) {
      expect(under).toBeGreaterThanOrEqual(0.9);
      expect(over).toBe(0);
    }
  });

  it('does not flip a piece that is flicked without the hold', () => {
    const { kitchen, pan } = frying('foaming');
    const food = pan.foods[1]!;
    perform(kitchen, (cook) => cook.drag([food, { x: food.x, y: food.y + 0.7 }], 12));
    expect(food).toMatchObject({ down: 0, place: 'pan' });
  });

  it('browns the upper side and earns the bonus under a noisette baste', () => {
    const { kitchen, pan, verbs, butterRow } = frying('foaming');
    expect(butterRow()?.bonus).toBeUndefined();
    perform(kitchen, (cook) => awaitButter(cook, pan, 'noisette'));
    const { sides, bitterness } = verbs.baste(3);
    expect(sides[0]![1]).toBeGreaterThan(0.02);
    expect(bitterness).toBe(0);
    expect(butterRow()?.bonus).toBeGreaterThan(0);
  });

  it('writes bitterness with a burnt baste, beyond what lying in it does', () => {
    const [basted, left] = [frying('burnt', 8), frying('burnt', 8)];
    const { bitterness } = basted.verbs.baste(1);
    left.wait((basted.kitchen.state.shift.ticks - left.kitchen.state.shift.ticks) / 30);
    expect(bitterness).toBeGreaterThan(left.verbs.pan(8).bitterness + 0.1);
    expect(basted.butterRow()).toMatchObject({ reading: 'burnt and bitter' });
    expect(basted.pan.smokeMess).toBeGreaterThan(0);
  });

  it('finds each piece a spot of its own, wherever it is dropped', () => {
    const { kitchen, pan } = hob();
    for (const food of pan.foods) {
      perform(kitchen, (cook) => cook.drag([food, HOB.pan]));
    }
    expect(new Set(pan.foods.map(({ place, x }) => `${place} ${x}`)).size).toBe(3);
    expect(pan.foods.map(({ place }) => place)).toEqual(['pan', 'pan', 'pan']);
  });

  it('marks down food that goes in before the foam', () => {
    const { verbs, butterRow } = hob();
    verbs.pan(6);
    verbs.butterIn();
    verbs.foodIn();
    expect(butterRow()?.score).toBeLessThan(0.7);
  });

  it('lets burnt butter be wiped out, and nothing be flipped in an empty pan', () => {
    const { kitchen, verbs, pan } = hob();
    verbs.pan(9);
    verbs.butterIn('burnt');
    expect(kitchen.send({ type: 'act', action: 'wipe' })).toBeNull();
    expect(pan.butter).toBeNull();
    expect(() => verbs.flip()).toThrow('There is nothing in the pan.');
  });

  it('spits wet pepper over the bench on a high heat only', () => {
    const spatter = (food: 'mushrooms' | 'pepper', heat: number) => {
      const { kitchen, pan, verbs, wait } = hob(food);
      verbs.pan(heat);
      wait(15);
      perform(kitchen, (cook) => fry(cook, pan, heat));
      return pan.spatterMess;
    };
    expect([spatter('pepper', 6), spatter('mushrooms', 9)]).toEqual([0, 0]);
    expect(spatter('pepper', 9)).toBeGreaterThan(0.3);
  });
});

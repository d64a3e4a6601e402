import { describe, expect, it } from 'vitest';
import { createScene } from '../../../../../tests/cookgame/scene';
import { messageText } from '../../text/messages';
import { idleText } from '../../text/staff';
import { batchesOf, unitsIn } from '../stock/batches';

describe('employees', () => {
  it('say what they lack, one thing after another, and then work', () => {
    const scene = createScene({ rank: 4 });
    scene.do({ type: 'hire', employeeId: 'whisk', propertyId: 'garage' });
    const says = () => {
      scene.wait(1);
      return idleText(scene.state.employees[0].idleReason);
    };
    expect(says()).toBe('No plain tubs to mix.');
    scene.give('tub', 4);
    expect(says()).toBe('The journal has no recipe to follow.');
    scene.do({ type: 'noteRecipe', baseId: 'mumblemoss', additiveIds: ['canned-laughter'] });
    const recipeIds = [scene.state.recipes[0].id];
    scene.do({
      type: 'assign',
      employeeId: 'whisk',
      propertyId: 'garage',
      baseId: null,
      recipeIds,
    });
    expect(says()).toBe('Out of Canned Laughter.');
    scene.state.supplies['canned-laughter'] = 4;
    expect(says()).toBeNull();
    scene.wait(30);
    expect(scene.state.batches).toMatchObject([{ amount: 4, effects: ['giggly'] }]);
  });

  function withMixer(...additiveIds) {
    const scene = createScene({ rank: 3 });
    scene.wait(1);
    scene.state.nightRun.cargoId = 'clocks';
    scene.state.markets.forEach((market) => (market.crazeEffectId = 'regal'));
    scene.do({ type: 'hire', employeeId: 'whisk', propertyId: 'garage' });
    for (const id of additiveIds) {
      scene.do({ type: 'noteRecipe', baseId: 'mumblemoss', additiveIds: [id] });
      scene.state.supplies[id] = 20;
    }
    const mixesNext = () => {
      scene.give('tub', 4);
      scene.wait(32);
      const { effects, amount } = batchesOf(scene.state, 'tub').at(-1);
      scene.state.batches = scene.state.batches.filter(({ form }) => form !== 'tub');
      return `${amount} ${effects}`;
    };
    return { scene, mixesNext };
  }

  it('mix the best of the journal unasked, until it has piled up or its jars run out', () => {
    const { scene, mixesNext } = withMixer('canned-laughter', 'grated-mirrorball');
    scene.state.markets.forEach((market) => (market.crazeEffectId = 'sparkly'));
    expect(mixesNext()).toBe('4 sparkly');
    scene.give('stash', 100, ['grated-mirrorball']);
    expect(mixesNext()).toBe('4 giggly');
    delete scene.state.supplies['canned-laughter'];
    expect(mixesNext()).toBe('4 sparkly');
  });

  it('mix one tub of what tonight’s crate calls for', () => {
    expect(withMixer('grated-mirrorball', 'heirloom-fluff').mixesNext()).toBe('1 fuzzy');
  });

  it('leave room in the stash for the player’s own tubs, though the bag is full', () => {
    const scene = createScene({ rank: 4 });
    scene.do({ type: 'hire', employeeId: 'parcel', propertyId: 'garage' });
    scene.give('bag', 40, ['canned-laughter']);
    scene.give('stash', 90, ['canned-laughter']);
    scene.give('tub', 20, ['canned-laughter']);
    scene.wait(45);
    expect(scene.state.employees[0].idleReason).toEqual({ code: 'stashFull' });
    scene.stand('garage-slot-2');
    scene.do({ type: 'pack', batchId: scene.give('tub', 1, ['spare-boing']).id, tubs: 1 });
    expect(batchesOf(scene.state, 'bag').at(-1)).toMatchObject({ effects: ['bouncy'], amount: 5 });
  });

  it('down tools unpaid, send word once, and start again when there is money', () => {
    const scene = createScene({ rank: 4, cash: 180, hour: 5.9 });
    scene.do({ type: 'hire', employeeId: 'parcel', propertyId: 'garage' });
    scene.give('tub', 4, ['canned-laughter']);
    scene.wait(40);
    expect(scene.state.employees[0]).toMatchObject({
      stuck: true,
      idleReason: { code: 'unpaid', wage: 180 },
    });
    expect(
      scene.state.messages.filter((message) => messageText(message).from === 'Priya Parcel'),
    ).toHaveLength(1);
    scene.state.cash = 200;
    scene.wait(22);
    expect([scene.state.cash, unitsIn(scene.state, 'stash')]).toEqual([20, 20]);
  });
});

describe('dealers', () => {
  function withTina() {
    const scene = createScene({ rank: 4, cash: 1500 });
    scene.do({ type: 'hireDealer', dealerId: 'tina' });
    return { scene, tina: scene.state.dealers[0] };
  }

  it('fetch from the stash, sell, and keep their cut', () => {
    const { scene, tina } = withTina();
    scene.wait(1);
    expect(idleText(tina.idleReason)).toMatch(/stash has none/);
    scene.give('stash', 24);
    scene.wait(80);
    const { dealers, dealerCuts } = scene.state.ledger[0].lines;
    expect(-dealerCuts / dealers).toBeCloseTo(0.2, 1);
    expect(scene.state.cash).toBe(tina.earned);
    expect(unitsIn(scene.state, 'stash')).toBe(0);
  });

  it('leave in the stash what a favour is waiting for', () => {
    const { scene, tina } = withTina();
    scene.give('stash', 5, ['spare-boing', 'heirloom-fluff']);
    scene.give('stash', 12);
    scene.wait(15);
    expect([tina.goods[0].effects, unitsIn(scene.state, 'stash')]).toEqual([[], 5]);
  });

  it('lie low in the heat, and hand back their goods when let go', () => {
    const { scene, tina } = withTina();
    scene.give('stash', 12);
    scene.wait(15);
    scene.state.heat = 90;
    scene.wait(40);
    expect(idleText(tina.idleReason)).toMatch(/Lying low/);
    const dismiss = { type: 'dismissDealer', dealerId: 'tina' };
    const clutter = scene.give('stash', 115, ['spare-boing']);
    expect(scene.refusal(dismiss)).toMatch(/Make room in the stash/);
    scene.do({ type: 'discard', batchId: clutter.id }, dismiss);
    expect(scene.state.ledger[0].lines).toMatchObject({ signing: -1500 });
    expect(unitsIn(scene.state, 'stash')).toBe(12);
  });
});

import { expect, it } from 'vitest';
import { createScene } from '../../../../../tests/cookgame/scene';
import { crowdSales, sumOf } from '../people/crowd-sales';
import { heatOfSale } from '../people/offers';
import { moveCommand } from '../town/movement';
import { batchesOf, unitsIn } from './batches';

const STEPS = ['bubble-pips', 'spare-boing'];

it('restocks for a recipe in one action, buying only what is lacking', () => {
  const scene = createScene();
  scene.state.supplies = { 'spare-boing': 3 };
  scene.do({ type: 'noteRecipe', baseId: 'mumblemoss', additiveIds: STEPS });
  scene.stand('corner-shop');
  scene.do({ type: 'restock', recipeId: scene.state.recipes[0].id, tubs: 5, deliver: false });
  expect(scene.state).toMatchObject({
    cash: 972,
    supplies: { 'spare-boing': 5, 'bubble-pips': 5 },
  });
});

it('orders, mixes and packs in one action, after practice', () => {
  const scene = createScene({ rank: 3 });
  const make = { type: 'make', batchId: scene.give('tub', 4).id, additiveIds: STEPS, tubs: 4 };
  scene.stand('garage-slot-1');
  expect(scene.refusal(make)).toMatch(/Mix 10 more times/);
  scene.state.tally.mixes = 10;
  expect(scene.refusal(make)).toBe('You need 4 more Bubble Pips.');
  scene.state.luxuries = ['pigeon'];
  scene.do(make);
  expect(scene.state).toMatchObject({
    cash: 964,
    batches: [{ form: 'bag', amount: 20, effects: ['floaty', 'bouncy'] }],
  });
});

it('fills the bag at the door with a spread and with what a riddle needs, and loses nothing', () => {
  const scene = createScene({ rank: 1 });
  scene.state.tally.sales = 10;
  scene.give('bag', 30);
  ['grated-mirrorball', 'bubble-pips', 'canned-laughter', 'duck-essence'].forEach((id) =>
    scene.give('stash', 25, [id], { baseId: 'wobblejelly' }),
  );
  scene.give('stash', 5, ['leftover-tuesday', 'spare-boing']);
  scene.do({ type: 'setFillAtDoor', on: true });
  scene.stand({ x: -8, z: -16.8 });
  scene.do(moveCommand(-8, -17.4, 0));
  expect(batchesOf(scene.state, 'bag').map(({ effects }) => effects[0])).toEqual([
    'bouncy',
    'sparkly',
    'bubbly',
    'giggly',
    'squeaky',
  ]);
  expect([unitsIn(scene.state, 'bag'), unitsIn(scene.state, 'stash')]).toEqual([40, 95]);
});

it('gives a recipe one share of the bag, however many batches it lies in', () => {
  const scene = createScene({ rank: 1 });
  scene.state.tally.sales = 10;
  [60, 70, 80, 90].forEach((quality) => scene.give('stash', 25, STEPS, { quality }));
  ['bubble-pips', 'canned-laughter', 'duck-essence'].forEach((id) => scene.give('stash', 25, [id]));
  scene.stand('garage-slot-2');
  scene.do({ type: 'fillBag' });
  const bag = batchesOf(scene.state, 'bag');
  expect(bag.map(({ amount }) => amount)).toEqual([10, 10, 10, 10]);
  expect(new Set(bag.map(({ effects }) => effects.join())).size).toBe(4);
});

it('leaves at home what the town has tired of', () => {
  const scene = createScene({ rank: 1 });
  scene.state.tally.sales = 10;
  ['grated-mirrorball', 'bubble-pips', 'canned-laughter', 'duck-essence', 'heirloom-fluff'].forEach(
    (id) => scene.give('stash', 25, [id]),
  );
  const carried = () => {
    scene.do({ type: 'fillBag' });
    return batchesOf(scene.state, 'bag').map(({ effects }) => effects[0]);
  };
  scene.stand('garage-slot-2');
  expect(carried()).toContain('sparkly');
  scene.state.markets.forEach(({ staleness }) => (staleness.sparkly = 1));
  expect(carried()).not.toContain('sparkly');
});

it('puts a single tub in a full bag, and takes what the crate’s label names from the stash', () => {
  const scene = createScene({ rank: 3 });
  scene.wait(1);
  scene.state.nightRun.cargoId = 'clocks';
  scene.state.tally.sales = 10;
  scene.give('bag', 40, ['grated-mirrorball']);
  scene.stand('garage-slot-2');
  scene.do({ type: 'pack', batchId: scene.give('tub', 1, STEPS).id, tubs: 1 });
  expect(batchesOf(scene.state, 'bag').map(({ amount }) => amount)).toEqual([35, 5]);
  ['bubble-pips', 'canned-laughter', 'heirloom-fluff'].forEach((id) =>
    scene.give('stash', 20, [id], {
      baseId: id === 'heirloom-fluff' ? 'mumblemoss' : 'moonturnip',
    }),
  );
  scene.do({ type: 'fillBag' });
  expect(batchesOf(scene.state, 'bag').flatMap(({ effects }) => effects)).toContain('fuzzy');
});

it('sells to a crowd at the price quoted, for little more than one deal’s heat, and keeps a riddle’s answer', () => {
  const scene = createScene({ rank: 1 });
  scene.give('bag', 8, ['canned-laughter']);
  const answer = scene.give('bag', 5, ['spare-boing', 'heirloom-fluff']);
  scene.stand('doris');
  const { x, z } = scene.state.player;
  Object.assign(scene.customer('kevin').walker, { x: x + 18, z });
  Object.assign(scene.customer('vicar').walker, { x: x + 21, z });
  expect(scene.refusal({ type: 'sellToAll' })).toMatch(/10 more sales/);
  scene.state.tally.sales = 10;
  const quoted = sumOf(crowdSales(scene.state), 'total');
  scene.do({ type: 'sellToAll' });
  expect(scene.heard('sold')).toMatchObject([
    { customerId: 'doris', units: 5 },
    { customerId: 'kevin', units: 3 },
  ]);
  expect(scene.state).toMatchObject({ cash: 1000 + quoted, batches: [answer] });
  expect(scene.state.heat).toBeCloseTo(heatOfSale(5) + 0.6);
  expect(scene.refusal({ type: 'sellToAll' })).toMatch(/two people/);
});

function crowdOfTwo(heat) {
  const scene = createScene({ rank: 1 });
  scene.state.heat = heat;
  scene.state.tally.sales = 10;
  scene.give('bag', 40);
  scene.stand('doris');
  Object.assign(scene.customer('kevin').walker, {
    x: scene.state.player.x,
    z: scene.state.player.z,
  });
  Object.assign(scene.customer('vicar').walker, { x: 80, z: 0 });
  return scene;
}

it('serves a crowd second helpings for less, unless that would open a case', () => {
  const [cool, warm] = [0, 36].map((heat) => {
    const scene = crowdOfTwo(heat);
    scene.do({ type: 'sellToAll' });
    return scene.heard('sold').filter(({ customerId }) => customerId === 'doris');
  });
  expect([cool.length, warm.length]).toEqual([2, 1]);
  expect(cool[1].total).toBeLessThan(cool[0].total * 0.85);
});

it('fills the order of anybody in a crowd, at the price agreed', () => {
  const scene = crowdOfTwo(0);
  const terms = { effectId: null, leastValue: 0, units: 7, unitPrice: 100, ceiling: 100 };
  scene.state.orders.push({
    ...terms,
    id: 99,
    customerId: 'kevin',
    status: 'agreed',
    placeId: 'swings',
    secondsLeft: 60,
  });
  scene.do({ type: 'sellToAll' });
  expect(scene.state.orders).toEqual([]);
  expect(scene.state.ledger[0].lines.orders).toBe(700);
});

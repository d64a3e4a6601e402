import { expect, it } from 'vitest';
import { createScene } from '../../../../../tests/cookgame/scene';
import { TOP_RANK } from '../../content/career/ranks';
import { RULES } from '../../content/products/rules';
import { FETE_SPOT } from '../../content/trouble/showdowns';
import { mixesOnSale } from '../new-town/tables';
import { dayOf } from '../town/clock';
import { deliveredPrice } from '../stock/shops';
import { wouldWin } from './judging';

function announced(rank = 4) {
  const scene = createScene({ rank, cash: 1e6 });
  scene.state.secondsToNextDilemma = 1e6;
  scene.state.soldEffects = { sparkly: 90, giggly: 50, soggy: 1 };
  scene.state.customers.slice(0, 8).forEach((customer) => (customer.standing = 'regular'));
  scene.wait(1);
  const enter = (winning) => {
    const { showdown } = scene.state;
    scene.state.minutes = ((showdown.day - 1) * 24 + 10) * 60;
    scene.stand(FETE_SPOT);
    const { additives } = mixesOnSale(RULES.all, scene.state.rank).find(
      ({ effects }) => wouldWin(showdown, effects) === winning,
    );
    scene.do({ type: 'enterShowdown', batchId: scene.give('bag', 1, additives).id });
  };
  const regulars = () =>
    scene.state.customers.filter(({ standing }) => standing === 'regular').length;
  return { scene, enter, regulars };
}

it('is announced days ahead, against an entry that answers the best seller', () => {
  const { scene } = announced();
  expect(scene.state.showdown).toMatchObject({
    day: 4,
    stale: ['sparkly', 'giggly'],
    entry: expect.arrayContaining(['sparkly']),
  });
  expect(scene.refusal({ type: 'enterShowdown', batchId: 0 })).toBe(
    'The judges sit in 2 days, from 08:00 to 21:00.',
  );
});

it('takes turf for good with a win, and costs a regular with a loss or by staying away', () => {
  const { scene, enter, regulars } = announced();
  enter(true);
  scene.wait(60);
  expect(scene.state.rivals[0].turf.wharf).toBeCloseTo(45.5);
  expect(scene.state.showdown).toMatchObject({ day: 7, rivalId: 'pyramid' });
  enter(false);
  expect(regulars()).toBe(7);
  scene.state.minutes = (9 * 24 + 21) * 60;
  scene.wait(1);
  expect([regulars(), scene.state.showdown.day]).toEqual([6, 13]);
});

it('lets one additive be slipped into the rival’s entry', () => {
  const { scene } = announced(7);
  const nobble = { type: 'nobble', additiveId: 'leftover-tuesday' };
  Object.assign(scene.state, { minutes: (3 * 24 + 10) * 60, supplies: { 'leftover-tuesday': 2 } });
  scene.stand(FETE_SPOT);
  scene.do(nobble);
  expect(scene.state.showdown.entry).not.toContain('sparkly');
  expect(scene.refusal(nobble)).toMatch(/watching/);
});

it('has the pigeon fetch the jar for a nobbling', () => {
  const { scene } = announced(7);
  const nobble = { type: 'nobble', additiveId: 'leftover-tuesday' };
  Object.assign(scene.state, { minutes: (3 * 24 + 10) * 60, supplies: {} });
  scene.stand(FETE_SPOT);
  expect(scene.refusal(nobble)).toMatch(/Leftover Tuesday/);
  scene.do({ type: 'buyLuxury', luxuryId: 'pigeon' });
  const { cash } = scene.state;
  scene.do(nobble);
  expect(cash - scene.state.cash).toBe(deliveredPrice('leftover-tuesday', 1));
  expect(scene.state.showdown.entry).not.toContain('sparkly');
});

it('opens the buy-outs with wins, and the Moon with a last one', () => {
  const { scene, enter } = announced(TOP_RANK);
  const craze = { type: 'startCraze', districtId: 'wharf', effectId: 'beige' };
  expect(scene.refusal({ type: 'buyLuxury', luxuryId: 'moon' })).toMatch(/Money is no use/);
  expect(scene.refusal({ type: 'buyOut', rivalId: 'pyramid' })).toMatch(/2 fêtes/);
  expect(scene.refusal(craze)).toMatch(/Buy out/);
  [1, 2, 3, 4].forEach(() => enter(true));
  scene.do(
    { type: 'buyOut', rivalId: 'pyramid' },
    { type: 'buyOut', rivalId: 'yacht-club' },
    craze,
  );
  expect(scene.refusal(craze)).toMatch(/one thing a day/);
  scene.wait(1);
  expect(scene.state.showdown).toMatchObject({ final: true, day: dayOf(scene.state) + 1 });
  expect(scene.refusal({ type: 'launch' })).toMatch(/no rocket/);
  enter(true);
  scene.do({ type: 'launch' });
  expect([scene.state.luxuries, scene.state.showdown.final]).toEqual([['moon'], false]);
});

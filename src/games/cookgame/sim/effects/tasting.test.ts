import { expect, it } from 'vitest';
import { createScene } from '../../../../../tests/cookgame/scene';
import { ORDINARY_TRAITS, POWERS } from '../../content/products/traits';
import { TASTING } from '../../content/tuning';
import { canSee, wouldNotice } from '../trouble/sight';
import { traitsOf } from './traits';

function tasted(steps) {
  const scene = createScene({ rank: 7 });
  scene.state.secondsToNextDilemma = 1e6;
  scene.do({ type: 'taste', batchId: scene.give('bag', 1, steps).id });
  return scene;
}

it('changes how far off the player is seen or heard, until it wears off', () => {
  const noticed = (steps, z, moving = false) =>
    wouldNotice(
      { x: 19.5, z: 0, heading: 0 },
      { x: 19.5, z },
      traitsOf(tasted(steps).state),
      moving,
    );
  expect([noticed([], 13), noticed(['moon-crumbs'], 13)]).toEqual([false, true]);
  expect([noticed([], 9), noticed(['hold-music'], 9)]).toEqual([true, false]);
  const [squeaky, muffled] = [['duck-essence'], ['duck-essence', 'heirloom-fluff']];
  expect([noticed(squeaky, -4), noticed(squeaky, -4, true), noticed(muffled, -4, true)]).toEqual([
    false,
    true,
    false,
  ]);
  const scene = tasted(['moon-crumbs']);
  scene.wait(TASTING.seconds);
  expect(traitsOf(scene.state)).toEqual(ORDINARY_TRAITS);
  expect(POWERS.all.length).toBeGreaterThanOrEqual(12);
});

it('gets at a hidden thing only with its effect, and only once', () => {
  const scene = tasted(['canned-laughter']);
  const find = { type: 'findCurio', curioId: 'ball' };
  scene.stand({ x: -10.5, z: -4.5 });
  expect(scene.refusal(find)).toMatch(/One good spring/);
  scene.do({ type: 'taste', batchId: scene.give('bag', 1, ['spare-boing']).id }, find);
  expect(scene.refusal(find)).toMatch(/nothing to find/);
});

it('keeps a treated officer busy, and blind, for a while', () => {
  const scene = tasted([]);
  const [officer] = scene.state.police.officers;
  const treat = { type: 'treatOfficer', batchId: scene.give('bag', 3, ['spare-boing']).id };
  Object.assign(officer.walker, { x: 0, z: -13.5, heading: Math.PI / 2 });
  scene.stand({ x: 4, z: -13.5 });
  expect(canSee(scene.state, officer)).toBe(true);
  scene.do(treat);
  scene.wait(7);
  expect([canSee(scene.state, officer), officer.walker.x]).toEqual([false, 0]);
  scene.wait(2);
  expect(officer.treat).toBeNull();
});

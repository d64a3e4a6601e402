import { expect, it } from 'vitest';
import { createScene } from '../../../../../tests/cookgame/scene';
import { SPEEDS } from '../../content/tuning';
import { runsUnseen } from '../../harness/experiments/night-runs';
import { moveCommand } from '../town/movement';
import { comingTurn } from './patrols';

function carrying(seed = 'run', reward = 'cash') {
  const scene = createScene({ seed, rank: 3, hour: 20 });
  scene.state.luxuries = ['taxi', 'bicycle'];
  scene.state.tally.bestValue = 40;
  scene.wait(1);
  const run = scene.state.nightRun;
  scene.stand(run.fromId);
  scene.state.police.officers = [];
  scene.do({ type: 'takeCrate', reward });
  return { scene, run };
}

/** Up and down an empty street. */
function pace(scene, speed, seconds) {
  scene.state.police.officers = [];
  scene.stand({ x: -19, z: -10 });
  for (let tick = 0; tick < seconds * 30 && scene.state.nightRun; tick++) {
    scene.game.step();
    scene.do(moveCommand(-19 + (speed * tick) / 30, -10, Math.PI / 2));
  }
}

it('is on foot, once a night, for triple pay or an additive that no shop has', () => {
  for (const reward of ['cash', 'additive']) {
    const { scene, run } = carrying('run', reward);
    expect(scene.refusal({ type: 'travel', placeId: 'garage' })).toMatch(/crate in your arms/);
    expect(scene.refusal({ type: 'ride', riding: true })).toMatch(/crate in your arms/);
    scene.stand(run.toId);
    scene.do({ type: 'deliverCrate' });
    scene.wait(2);
    expect([scene.state.cash, scene.state.supplies[run.additiveId]]).toEqual(
      reward === 'cash' ? [2200, undefined] : [1000, 8],
    );
    expect(scene.refusal({ type: 'buy', itemId: run.additiveId, amount: 1 })).toMatch(
      /No shop has/,
    );
    expect([scene.state.nightRun, scene.state.police.officers.some(({ beat }) => beat)]).toEqual([
      null,
      false,
    ]);
  }
});

it('drops a crate that is run with, and settles one that is rested', () => {
  const { scene, run } = carrying();
  run.cargoId = 'clocks';
  pace(scene, SPEEDS.walk, 8);
  expect(run.carried.wobble).toBeGreaterThan(0.25);
  scene.wait(2);
  expect(run.carried.wobble).toBe(0);
  pace(scene, SPEEDS.sprint, 6);
  expect(scene.heard('crateLost')).toMatchObject([{ cause: 'dropped' }]);
});

it('can’t be picked up under an officer’s nose, whichever way he faces', () => {
  const scene = createScene({ rank: 3, hour: 20 });
  scene.wait(1);
  scene.stand(scene.state.nightRun.fromId);
  const { x, z } = scene.state.player;
  Object.assign(scene.state.police.officers[0].walker, { x, z: z + 4, heading: 0 });
  expect(scene.refusal({ type: 'takeCrate', reward: 'cash' })).toMatch(/officer is too close/);
});

it('can be picked up behind an officer who is out of sight of it, but not ahead of him', () => {
  const scene = createScene({ rank: 3, hour: 20 });
  scene.wait(1);
  scene.stand(scene.state.nightRun.fromId);
  const { x, z } = scene.state.player;
  const [officer] = scene.state.police.officers;
  scene.state.police.officers = [officer];
  Object.assign(officer.walker, { x, z: z + 13, heading: Math.PI });
  expect(scene.refusal({ type: 'takeCrate', reward: 'cash' })).toMatch(/officer is too close/);
  officer.walker.heading = 0;
  scene.do({ type: 'takeCrate', reward: 'cash' });
});

it.each([...'014'])('can be done unseen by whoever watches the patrols, on seed %s', (seed) => {
  expect(runsUnseen(seed, 5, false)).toBe(true);
});

it.each([...'23'])('needs the label’s effect for the fireflies of seed %s', (seed) => {
  expect([runsUnseen(seed, 5, false), runsUnseen(seed, 5, true)]).toEqual([false, true]);
});

it('gives two seconds’ warning of every about-turn', () => {
  const { scene } = carrying();
  const [officer] = scene.state.police.officers;
  const warnings = [];
  for (let tick = 0, warned = 0; tick < 100 * 30; tick++) {
    const { heading } = officer.walker;
    warned = comingTurn(officer) ? warned + 1 : 0;
    scene.game.step();
    if (Math.cos(officer.walker.heading - heading) < -0.5 && tick > 90) {
      warnings.push(warned / 30);
    }
  }
  expect(warnings.length).toBeGreaterThan(2);
  expect(Math.min(...warnings)).toBeGreaterThanOrEqual(2);
});

it('is made unseen where the expert once left cover into a cone, or trod on a heel', () => {
  expect([runsUnseen('r125', 9, true), runsUnseen('r186', 7, true)]).toEqual([true, true]);
});

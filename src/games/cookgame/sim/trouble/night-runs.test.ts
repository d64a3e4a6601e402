import { expect, it } from 'vitest';
import { createScene } from '../../../../../tests/cookgame/scene';
import { runScript } from '../../../../core/bots';
import { SPEEDS } from '../../content/tuning';
import { createActor } from '../../harness/play/actor';
import { runCrate } from '../../harness/play/adventures';
import { STYLES } from '../../harness/players';
import { suitsCargo } from '../effects/traits';
import { mixesInReach } from '../new-town/tables';
import { moveCommand } from '../town/movement';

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

it.each([
  ['0', 'no'],
  ['1', 'no'],
  ['4', 'no'],
  ['2', 'the label’s'],
  ['3', 'the label’s'],
])(
  'can be done unseen by whoever watches the patrols, on seed %s with %s effect',
  (seed, effect) => {
    const scene = createScene({ seed, rank: 5, hour: 20 });
    scene.wait(1);
    if (effect !== 'no') {
      const { cargoId } = scene.state.nightRun;
      const aid = mixesInReach(scene.state).find(({ effects }) => suitsCargo(cargoId, effects));
      scene.give('bag', 1, aid.additives);
    }
    runScript(scene.game, runCrate(createActor(scene.state, scene.game.send, STYLES.expert)));
    expect([scene.heard('crateDelivered').length, scene.heard('wanted')]).toEqual([1, []]);
  },
);

import { describe, expect, it } from 'vitest';
import { createScene } from '../../../../../tests/cookgame/scene';
import { stationStatus } from '../../text/stations';
import { stationAt } from './stations';

const slotId = 'garage-slot-3';

function withStation(kind, options = {}) {
  const scene = createScene({ rank: 2, cash: 5000, ...options });
  scene.state.supplies = { 'moss-button': 2, 'wobble-kit': 2 };
  scene.do(
    { type: 'build', slotId, kind },
    { type: 'build', slotId: 'garage-slot-4', kind: 'rack' },
  );
  scene.stand(slotId);
  return { scene, load: () => stationAt(scene.state, slotId).load };
}

function grow(tends) {
  const { scene, load } = withStation('plot');
  scene.do({ type: 'plant', slotId, baseId: 'mumblemoss' });
  let seconds = 0;
  for (; load().progress < 1; seconds++) {
    scene.wait(1);
    if (tends && load().need) {
      scene.do({ type: 'tend', slotId });
    }
  }
  return { scene, seconds, quality: load().quality };
}

describe('the garden', () => {
  it('grows a tended plant faster and better, though a neglected one still ripens', () => {
    const [tended, neglected] = [grow(true), grow(false)];
    expect([tended.quality, neglected.quality]).toEqual([94, 45]);
    expect(neglected.seconds).toBeGreaterThan(tended.seconds * 1.5);
  });

  it('dries a harvest into tubs of its quality', () => {
    const { scene } = grow(true);
    expect(stationStatus(scene.state, stationAt(scene.state, slotId))).toBe(
      'Mumblemoss is ripe: 3 tubs',
    );
    scene.do({ type: 'harvest', slotId });
    scene.stand('garage-slot-4');
    scene.do({ type: 'dry', slotId: 'garage-slot-4', batchId: scene.state.batches[0].id });
    scene.wait(31);
    expect(scene.state.batches).toMatchObject([{ form: 'tub', amount: 3, quality: 94 }]);
  });

  it('becomes one action after ten chores', () => {
    const { scene } = grow(true);
    expect(scene.refusal({ type: 'doRounds' })).toMatch(/7 more garden chores/);
    scene.state.tally.gardenChores = 10;
    scene.do({ type: 'doRounds' });
    expect(
      scene
        .heard('chore')
        .slice(3)
        .map(({ chore }) => chore),
    ).toEqual(['harvest', 'plant', 'dry']);
  });

  it('refuses the wrong base, an early harvest and the demolition of a busy plot', () => {
    const { scene } = withStation('plot');
    expect(scene.refusal({ type: 'plant', slotId, baseId: 'wobblejelly' })).toMatch(
      /can’t be made in a plot/,
    );
    scene.do({ type: 'plant', slotId, baseId: 'mumblemoss' });
    expect(scene.refusal({ type: 'harvest', slotId })).toMatch(/Nothing here is ripe/);
    expect(scene.refusal({ type: 'demolish', slotId })).toMatch(/in use/);
  });
});

describe('cooking', () => {
  const job = { slotId, baseId: 'wobblejelly' };

  it('goes exactly the same way with a reload at every few ticks', () => {
    const hashes = [Infinity, 7].map((reloadEvery) => {
      const { scene, load } = withStation('cooker');
      scene.do({ type: 'startCook', ...job });
      for (let tick = 1; scene.state.cooking; tick++) {
        scene.do({ type: 'stir', held: scene.state.cooking.needle < scene.state.cooking.band });
        scene.game.step();
        if (tick % reloadEvery === 0) {
          scene.game.reload();
        }
      }
      expect(load().quality).toBeGreaterThan(50);
      return scene.game.hash();
    });
    expect(hashes[1]).toBe(hashes[0]);
  });

  it('gives twice the tubs for the day’s first good pot, by hand', () => {
    const { scene, load } = withStation('cooker');
    const tubs = [1, 2].map(() => {
      scene.do({ type: 'startCook', ...job });
      scene.state.cooking.sprinklesCaught = 20;
      scene.wait(12);
      const made = load().tubs;
      stationAt(scene.state, slotId).load = null;
      return made;
    });
    expect(tubs).toEqual([6, 3]);
  });

  it('can be skipped after ten cooks, for a little less than the player’s best', () => {
    const { scene } = withStation('cooker');
    expect(scene.refusal({ type: 'quickCook', ...job })).toMatch(/10 more times/);
    Object.assign(scene.state, { tally: { cooks: 10 }, bestCookQuality: 90 });
    scene.do({ type: 'quickCook', ...job });
    scene.wait(121);
    expect(scene.state.batches).toMatchObject([
      { form: 'tub', baseId: 'wobblejelly', quality: 82 },
    ]);
  });
});

describe('sleep', () => {
  it('needs a bed and the night, and lets the plants grow until morning', () => {
    const { scene, load } = withStation('plot', { hour: 19.9 });
    scene.do({ type: 'plant', slotId, baseId: 'mumblemoss' });
    expect(scene.refusal({ type: 'sleep' })).toMatch(/bed/);
    scene.stand('garage-bed');
    expect(scene.refusal({ type: 'sleep' })).toMatch(/not tired until 20:00/);
    scene.wait(5);
    scene.do({ type: 'sleep' });
    expect([scene.state.minutes / 60, load().progress]).toEqual([48 + 7, 1]);
    expect(scene.state.ledger.at(-1).day).toBe(3);
  });
});

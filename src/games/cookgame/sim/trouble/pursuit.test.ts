import { describe, expect, it } from 'vitest';
import { createScene } from '../../../../../tests/cookgame/scene';
import { POLICE } from '../../content/tuning';
import { messageText } from '../../text/messages';
import { bestMove, canDitch } from '../../text/police';
import { unitsIn } from '../stock/batches';
import { moveCommand } from '../town/movement';
import { walkerAt } from '../town/walkers';
import { canSee } from './sight';

/** Constable Amble on the north pavement, walking east toward the player at the bus stop. */
function onTheBeat({ heat = 0, units = 20, hour = 10 } = {}) {
  const scene = createScene({ rank: 3, hour });
  const [amble] = scene.state.police.officers;
  const walker = { ...walkerAt('suburb@0,-13.5'), goalId: 'suburb@19.5,-13.5', arrived: false };
  Object.assign(amble, { stop: 2, walker: { ...walker, heading: Math.PI / 2 } });
  scene.state.heat = heat;
  scene.stand('bus-stop');
  const batchId = units > 0 ? scene.give('bag', units).id : 0;
  return { scene, amble, sell: { type: 'sell', customerId: 'doris', batchId } };
}

describe('an officer’s sight', () => {
  it.each([
    ['ahead', { x: 8, z: -13.5 }, true],
    ['behind', { x: -3, z: -13.5 }, false],
    ['beside', { x: 1, z: -9 }, false],
    ['too far ahead', { x: 12, z: -13.5 }, false],
  ])('covers a cone: %s', (_, point, seen) => {
    const { scene, amble } = onTheBeat();
    scene.stand(point);
    expect(canSee(scene.state, amble)).toBe(seen);
  });

  it('is stopped by a fountain, and at the player’s own door', () => {
    const { scene, amble } = onTheBeat();
    const sees = (from, to) => {
      Object.assign(amble.walker, from, { heading: Math.PI });
      scene.stand(to);
      return canSee(scene.state, amble);
    };
    expect([sees({ x: 0, z: 4 }, { x: 0, z: -4 }), sees({ x: 3, z: 4 }, { x: 3, z: -4 })]).toEqual([
      false,
      true,
    ]);
    expect([
      sees({ x: -8, z: -12 }, { x: -8, z: -18 }),
      sees({ x: -8, z: -12 }, { x: -8, z: -16 }),
    ]).toEqual([false, true]);
  });
});

describe('the police', () => {
  it.each([
    ['a cool player by day', {}, []],
    ['a hot player with an empty bag', { heat: 70, units: 0 }, []],
    ['a hot player with goods', { heat: 70 }, [[1, 'heat']]],
    ['goods at dead of night', { hour: 1 }, [[1, 'curfew']]],
  ])('react to %s', (_, options, alarms) => {
    const { scene } = onTheBeat(options);
    const raised = [];
    scene.game.onEvent(
      (event) => event.type === 'wanted' && raised.push([event.level, scene.state.police.grounds]),
    );
    scene.wait(12);
    expect(raised).toEqual(alarms);
  });

  it('bust a player who deals in their sight and stands still, whenever the game is reloaded', () => {
    const hashes = [false, true].map((reloads) => {
      const { scene, sell } = onTheBeat();
      scene.do(sell);
      const { cash } = scene.state;
      for (let second = 0; second < 4; second++) {
        scene.wait(1);
        if (reloads) {
          scene.game.reload();
        }
      }
      const fine = Math.round(cash * 2 * POLICE.fineSharePerLevel);
      expect(scene.heard('busted')).toEqual([
        { type: 'busted', officerId: 'amble', fine, units: 15, grounds: 'deal' },
      ]);
      expect(scene.state).toMatchObject({ cash: cash - fine, batches: [], police: { wanted: 0 } });
      return scene.game.hash();
    });
    expect(hashes[1]).toBe(hashes[0]);
  });

  it('come to look when a hot player deals out of their sight', () => {
    const scene = createScene({ rank: 3 });
    scene.state.heat = 70;
    scene.stand('vicar');
    scene.do({ type: 'sell', customerId: 'vicar', batchId: scene.give('bag', 20).id });
    expect(messageText(scene.state.messages.at(-1)).from).toBe('A twitching curtain');
    scene.wait(16);
    expect(scene.heard('busted')).toHaveLength(1);
  });

  it('let go of a player whom a search finds clean', () => {
    const { scene } = onTheBeat({ heat: 70 });
    scene.wait(4);
    scene.do({ type: 'ditchBag' });
    scene.wait(4);
    expect([scene.heard('searched').length, scene.heard('busted').length]).toEqual([1, 0]);
  });

  it('are met with advice that is the best move', () => {
    const seen = onTheBeat();
    seen.scene.do(seen.sell);
    seen.scene.wait(1);
    expect(
      [bestMove(seen.scene.state), canDitch(seen.scene.state)],
      'ditching saves nothing in an arrest',
    ).toEqual(['run', false]);

    const { scene, amble } = onTheBeat({ heat: 70 });
    scene.wait(4);
    scene.stand({ x: amble.walker.x + 2.5, z: amble.walker.z });
    expect(bestMove(scene.state)).toBe('ditch');
    scene.do({ type: 'ditchBag' });
    expect(bestMove(scene.state)).toBe('submit');
    for (let tick = 0; tick < 12 * 30; tick++) {
      scene.stand({ x: amble.walker.x + 3, z: -13.5 });
      amble.walker.x = 0;
      scene.game.step();
    }
    expect(scene.state.police.wanted, 'running with nothing to find makes it no worse').toBe(1);
  });

  it('lose a player who sprints to a hiding place', () => {
    const { scene, sell } = onTheBeat();
    scene.do(sell);
    const hide = { type: 'hide', placeId: 'suburb-hide-3' };
    expect(scene.refusal(hide)).toMatch(/nowhere to hide/);
    for (let { x, z } = scene.state.player; z < 4; z += 7 / 30) {
      scene.do(moveCommand((x = Math.max(5, x - 1 / 30)), z, 0));
      scene.game.step();
    }
    scene.do(hide);
    scene.wait(7);
    expect([scene.heard('escaped').length, unitsIn(scene.state, 'bag')]).toEqual([1, 15]);
    scene.wait(40);
    expect(scene.state.police.officers.map(({ mode }) => mode)).toEqual(['patrol', 'patrol']);
  });
});

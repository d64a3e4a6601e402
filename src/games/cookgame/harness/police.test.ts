import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { createScene, play } from '../../../../tests/cookgame/scene';
import { Runner } from '../../../core/runner';
import { simulation } from '../sim/simulation';
import { passSeconds } from './experiments/game';

describe('the police', () => {
  const busted = ({ tally }) => tally.busts > 0;

  function wellStocked(seed) {
    const scene = createScene({ seed, rank: 3, cash: 200 });
    scene.give('stash', 200, ['grated-mirrorball'], { quality: 80 });
    for (const customer of scene.state.customers.slice(0, 16)) {
      customer.standing = 'regular';
    }
    return scene.game;
  }

  it.each([...'0123456789'])(
    'bust the reckless bot and never the careful one, on seed %s',
    (seed) => {
      expect(play(wellStocked(seed), 'reckless', 20, busted)).toBe(true);
      expect(play(wellStocked(seed), 'expert', 10, busted)).toBe(false);
    },
  );

  /** The expert's own career, at the rank where raids begin. */
  function inMidCareer() {
    const path = new URL('../../../../tests/frozen/cookgame/v2-middle.json.gz', import.meta.url);
    return new Runner(simulation, { save: String(gunzipSync(readFileSync(path))) });
  }
  const raided = ({ tally }) => tally.raids > 0;

  it('raid a reckless career', () => {
    expect(play(inMidCareer(), 'reckless', 120, raided)).toBe(true);
  });

  it('only warn a careful one, even with a thick file', () => {
    const game = inMidCareer();
    Object.assign(game.state, { heat: 60 });
    game.state.police.caseFile = 100;
    const news = [];
    game.onEvent(({ message }) => news.push(message?.body.code));
    passSeconds(game, 1);
    expect(play(game, 'expert', 20, raided)).toBe(false);
    expect(news).toEqual(expect.arrayContaining(['raidWarned', 'raidOff']));
  });

  it('leave a way back for a player who has lost everything', () => {
    const { game } = createScene({ rank: 3, cash: 0 });
    expect(play(game, 'expert', 20, ({ cash }) => cash >= 300)).toBe(true);
  });
});

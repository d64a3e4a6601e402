import { describe, expect, it } from 'vitest';
import { createScene } from '../../../../tests/cookgame/scene';
import { playBot } from '../../../core/bots';
import { cookOnce } from './experiments/cooking';
import { dealersTake, floodSuburb } from './experiments/demand';
import { bestResaleGain, favouriteRecipes } from './experiments/economy';
import { keepBooks, startGame, TICKS_PER_MINUTE } from './experiments/game';
import { police } from './experiments/police';
import { runOutOfSupplies, runOutOfWages, runUnattended } from './experiments/staff';
import { createPlayer, STYLES } from './players';

function play(game, style, minutes, finished = () => false) {
  return playBot(game, { ...createPlayer(STYLES[style]), finished }, minutes * TICKS_PER_MINUTE)
    .finished;
}

describe('the economy', () => {
  it('lets the expert multiply its cash by ten', () => {
    const game = startGame({ seed: '1' });
    expect(play(game, 'expert', 40, ({ cash }) => cash >= 1000)).toBe(true);
  });

  it('pays mixing at least twice what it pays plain selling', () => {
    const [mixing, plain] = ['expert', 'plain'].map((style) => {
      const game = startGame({ seed: '1' });
      const books = keepBooks(game);
      play(game, style, 12);
      return books.sales + books.supplies;
    });
    expect(mixing).toBeGreaterThan(plain * 2);
  });

  it('has no recipe that is best for most buyers, and no gain in reselling', () => {
    expect(favouriteRecipes('1').mostBuyersForOneRecipe).toBeLessThan(12);
    expect(bestResaleGain('1')).toBeLessThan(0);
  });

  it('lowers prices for a flooded customer and for their neighbours', () => {
    const { oneCustomer, bystander } = floodSuburb('1');
    expect(oneCustomer[1]).toBeLessThan(oneCustomer[0] * 0.9);
    expect(bystander.after).toBeLessThan(bystander.before * 0.9);
  });

  it('pays more for three recipes than for the best one alone', () => {
    expect(dealersTake('1', 3, 2)).toBeGreaterThan(dealersTake('1', 1, 2));
  });

  it('rewards attention at the cooker', () => {
    for (const seed of ['1', '2', '3']) {
      const idle = Math.max(cookOnce(seed, 'absent'), cookOnce(seed, 'leaning'));
      expect(cookOnce(seed, 'attentive')).toBeGreaterThan(idle + 30);
    }
  });
});

describe('a staffed garage', () => {
  it('makes a profit on each of ten days unattended', () => {
    expect(runUnattended('1', 10).dailyProfit.filter((profit) => profit > 0)).toHaveLength(10);
  });

  it('stops with a reason when supplies or wages run out', () => {
    expect(runOutOfSupplies('1')['Chef Ladle']).toBe('Out of Flat-pack Wobble.');
    expect(Object.values(runOutOfWages('1'))).toEqual(
      Array(4).fill(expect.stringMatching(/^Unpaid/)),
    );
  });
});

describe('the police', () => {
  const busted = ({ tally }) => tally.busts > 0;

  function wellStocked(seed) {
    const scene = createScene({ seed, rank: 3, cash: 200 });
    scene.give('stash', 120, ['grated-mirrorball'], { quality: 80 });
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

  it('raid a reckless career, and only warn a careful one', () => {
    const parameters = { seed: '1', seeds: 1, minutes: 120, from: 'raids' };
    const [{ careful, reckless }] = police.run(parameters, () => {}).runs;
    expect(reckless.raids).toBeGreaterThan(0);
    expect(careful.raidWarnings).toBeGreaterThan(0);
    expect(careful.raids).toBe(0);
  });

  it('leave a way back for a player who has lost everything', () => {
    const { game } = createScene({ rank: 3, cash: 0 });
    expect(play(game, 'expert', 20, ({ cash }) => cash >= 300)).toBe(true);
  });
});

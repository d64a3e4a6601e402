import { describe, expect, it } from 'vitest';
import { play } from '../../../../tests/cookgame/scene';
import { cookOnce } from './experiments/cooking';
import { dealersTake, floodSuburb } from './experiments/demand';
import { bestResaleGain, favouriteRecipes } from './experiments/economy';
import { keepBooks, startGame } from './experiments/game';
import { runOutOfSupplies, runOutOfWages, runUnattended } from './experiments/staff';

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

import { beforeAll, describe, expect, it } from 'vitest';
import { playBot } from '../../../core/bots';
import { Runner } from '../../../core/runner';
import { DEMONSTRATIONS } from '../content/achievements';
import { production } from '../sim/queries';
import { simulation } from '../sim/simulation';
import { describeProof } from '../text/proofs';
import { splits } from '../text/splits';
import { createPlayer, createTally, PLAYERS } from './bots';
import { tradeForSilver } from './experiments/exchange';
import { playThrough, TEN_HOURS } from './play-through';

describe('a game from an empty map', () => {
  let runner;
  const tickOf = (id) => runner.state.research.done.get(id);

  describe('the short campaign, death first', () => {
    beforeAll(() => {
      runner = playThrough(PLAYERS['death-first'], { options: { mode: 'short', seed: 'death' } });
    });

    it('is won by the walker, and not by the last research', () => {
      expect(tickOf('U10')).toBeLessThan(tickOf('F01'));
      expect(runner.state.victoryTick).toBeGreaterThan(tickOf('G09') + 20 * 60);
      expect(runner.state.achievements).toEqual(
        expect.arrayContaining(['first-warp', 'death-first', 'no-regrets']),
      );
      expect(runner.state.achievements).not.toContain('life-first');
    });

    it('grants the lesser proofs, and builds its gate of plain goods', () => {
      expect(tickOf('R11')).toBe(tickOf('R03'));
      expect(production(runner.state).map(({ item }) => item)).not.toContain('walker-limb');
      expect(describeProof(runner.state, 'G02').stages).toHaveLength(1);
      expect(runner.state.achievements).not.toContain('scholar');
    });

    it('logs the five demonstrations, and the warp last', () => {
      const names = splits(runner.state).map(({ name }) => name);
      expect(names).toEqual(expect.arrayContaining(DEMONSTRATIONS.map(({ name }) => name)));
      expect(names.at(-1)).toBe('The first warp');
    });

    it('can trade for silver at once, at a price in mass, sorting and entropy', () => {
      const trade = tradeForSilver(new Runner(simulation, { save: runner.save() }), 2);
      expect(trade.silver).toBeGreaterThan(100);
      expect(trade.massPerSilver).toBeGreaterThan(1.5);
      expect(Math.min(trade.strays, trade.residue)).toBeGreaterThan(30);
      expect(trade.entropy).toBeGreaterThan(10);
    });

    it('plays on identically from a save of the finished factory', () => {
      const loaded = new Runner(simulation, { save: runner.save() });
      expect(loaded.save() === runner.save()).toBe(true);
      for (let tick = 0; tick < 3000; tick++) {
        runner.step();
        loaded.step();
      }
      expect(loaded.hash()).toBe(runner.hash());
    });
  });

  it('is begun life first, and finished by a bot that takes over the save, without building its lines again', () => {
    const begun = new Runner(simulation, { options: { mode: 'short', seed: 'resumed' } });
    const first = createPlayer(PLAYERS['life-first'], 'resumed');
    playBot(begun, { ...first, finished: ({ research }) => research.done.has('G07') }, TEN_HOURS);
    const tally = createTally();
    const loaded = new Runner(simulation, { save: begun.save() });
    const { finished } = playBot(loaded, createPlayer(PLAYERS.expert, 'other', tally), TEN_HOURS);
    expect(finished).toBe(true);
    expect(tally.lines).toBeLessThan(12);
    expect(loaded.state.achievements).toContain('life-first');
  });
});

import { beforeAll, describe, expect, it } from 'vitest';
import { playBot } from '../../../core/bots';
import { Runner } from '../../../core/runner';
import { DEMONSTRATIONS } from '../content/achievements';
import { portalView, production } from '../sim/queries';
import { simulation } from '../sim/simulation';
import { splits } from '../text/splits';
import { createPlayer, createTally, PLAYERS } from './bots';
import { tradeForSilver } from './experiments/exchange';
import { checkInvariants } from './invariants';

const TEN_HOURS = 10 * 60 * 60 * 60;

function play(player, mode: string, seed: string) {
  const runner = new Runner(simulation, { options: { mode, seed } });
  const refusals = [];
  const send = (command) => {
    const rejection = runner.send(command);
    refusals.push(...(rejection && command.type === 'build' ? [rejection] : []));
    return rejection;
  };
  const { finished } = playBot(
    { state: runner.state, send, step: () => runner.step() },
    createPlayer(player, seed),
    TEN_HOURS,
  );
  expect({ finished, refusals }).toEqual({ finished: true, refusals: [] });
  checkInvariants(runner.state);
  return runner;
}

describe('a game from an empty map', () => {
  let runner;
  const tickOf = (id) => runner.state.research.done.get(id);

  describe('the short campaign, death first', () => {
    beforeAll(() => {
      runner = play(PLAYERS['death-first'], 'short', 'death');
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

  it('is finished by a bot that takes over a save, without building its lines again', () => {
    const begun = new Runner(simulation, { options: { mode: 'short', seed: 'resumed' } });
    const first = createPlayer(PLAYERS.expert, 'resumed');
    playBot(begun, { ...first, finished: ({ research }) => research.done.has('G07') }, TEN_HOURS);
    const tally = createTally();
    const loaded = new Runner(simulation, { save: begun.save() });
    const { finished } = playBot(loaded, createPlayer(PLAYERS.expert, 'other', tally), TEN_HOURS);
    expect(finished).toBe(true);
    expect(tally.lines).toBeLessThan(12);
  });

  describe('the whole campaign, life first, by every proof', () => {
    beforeAll(() => {
      runner = play(
        { ...PLAYERS.scholar, route: { ...PLAYERS.scholar.route, first: 'forest' } },
        'campaign',
        'life',
      );
    });

    it('finishes all 80', () => {
      expect(tickOf('F10')).toBeLessThan(tickOf('U01'));
      expect(runner.state.research.done.size).toBe(80);
      expect(runner.state.achievements).toEqual(expect.arrayContaining(['life-first', 'scholar']));
    });

    it('trades within minutes of the warp, and pays in lost mass and entropy', () => {
      const { totals, entropy } = portalView(runner.state);
      expect(tickOf('P01') - runner.state.victoryTick).toBeLessThan(5 * 60 * 60);
      expect(totals.exact).toBeGreaterThan(100);
      expect(totals.residue).toBeGreaterThan(0.1 * totals.massIn);
      expect(entropy).toBeGreaterThan(5);
    });
  });
});

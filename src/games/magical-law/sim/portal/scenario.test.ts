import { describe, expect, it } from 'vitest';
import { playBot } from '../../../../core/bots';
import { Runner } from '../../../../core/runner';
import { ITEMS } from '../../content/items';
import { createPlayer, PLAYERS } from '../../harness/bots';
import { trial } from '../../harness/experiments/portal';
import { runTicks } from '../../harness/experiments/test-maps';
import { commissionView } from '../queries';
import { simulation } from '../simulation';
import { ticksIn } from '../time/ticks';
import { commissionsFor } from './commissions';
import { scoreDelivery } from './scenario';

const play = (strategy, seed, { pace = 'expert', build = 'tended' } = {}) =>
  trial.run({ strategy, pace, build, seed }, () => {});

describe('the Crown’s commissions', () => {
  it('differ by seed, open with silver, and never refuse what they want', () => {
    const dealt = ['a', 'b', 'c', 'd', 'e', 'f'].map(commissionsFor);
    expect(new Set(dealt.map((each) => JSON.stringify(each))).size).toBeGreaterThan(3);
    for (const commissions of dealt) {
      expect(commissions[0].wants).toEqual(['silver']);
      expect(new Set(commissions.flatMap(({ wants }) => wants)).size).toBe(7);
      commissions.forEach(({ wants, refuses }) => expect(wants).not.toContain(refuses));
    }
  });

  function inSecondCommission() {
    const runner = new Runner(simulation, { options: { mode: 'portal', seed: 'a' } });
    runTicks(runner.state, ticksIn(120));
    const pointsFor = (item) => {
      const before = runner.state.score;
      scoreDelivery(runner.state, ITEMS.get(item));
      return runner.state.score - before;
    };
    return { runner, pointsFor, ...commissionView(runner.state).present };
  }

  it('pay for what is wanted, charge for what is refused, and give nothing for stone', () => {
    const { pointsFor, wants, refuses } = inSecondCommission();
    const items = [...wants, refuses, 'residue', 'cinnabar', 'stone'];
    expect(items.map(pointsFor)).toEqual([5, 5, -3, -3, 1, 0]);
  });

  it('keep the first open until it is filled, and no other', () => {
    const { runner, pointsFor, wants } = inSecondCommission();
    runner.state.filled[0] = 118;
    runTicks(runner.state, ticksIn(120));
    expect(commissionView(runner.state).arrears).toMatchObject({ wants: ['silver'], quota: 2 });
    expect(['silver', 'silver', 'silver', wants[0]].map(pointsFor)).toEqual([10, 10, 1, 1]);
    expect(commissionView(runner.state).arrears).toBeNull();
  });

  it('pay their price only up to the quota, which a reload does not open again', () => {
    const { runner, pointsFor, wants, quota } = inSecondCommission();
    for (let count = 1; count < quota; count++) {
      pointsFor(wants[count % 2]);
    }
    runner.reload();
    expect([wants[0], wants[0], wants[1]].map(pointsFor)).toEqual([5, 1, 1]);
  });

  it('are each cried once, after a warning, and no reload changes them', () => {
    const runner = new Runner(simulation, { options: { mode: 'portal', seed: 'crier' } });
    const { all } = commissionView(runner.state);
    const cries = [];
    runner.onEvent(({ type }) => cries.push([runner.state.tick / ticksIn(1), type]));
    for (let tick = 1; tick <= ticksIn(730); tick++) {
      runner.step();
      if (tick % ticksIn(120) === 0) {
        runner.reload();
        expect(commissionView(runner.state).all).toEqual(all);
      }
    }
    expect(cries).toEqual([
      ...[120, 240, 360, 480].flatMap((second) => [
        [second - 15, 'commissionNear'],
        [second, 'commission'],
      ]),
      [600, 'scenarioOver'],
    ]);
  });
});

describe.each(['a', 'b'])('the portal trial (seed %s)', (seed) => {
  it('gives gold to either bias when it is tended, and most to a bias for each commission', () => {
    const [stable, throughput, mixed] = ['stable', 'throughput', 'mixed'].map((strategy) =>
      play(strategy, seed),
    );
    expect([stable.medal, throughput.medal]).toEqual(['Gold', 'Gold']);
    expect(Math.abs(stable.score / throughput.score - 1)).toBeLessThan(0.15);
    expect(mixed.score).toBeGreaterThan(Math.max(stable.score, throughput.score));
  });

  it.each(['stable', 'throughput'])('gives bronze to a %s build that is left alone', (strategy) => {
    expect(play(strategy, seed, { pace: 'instant', build: 'alone' }).medal).toBe('Bronze');
  });
});

it('pays the fourth commission’s price for goods that were buffered ahead of it', () => {
  const runner = new Runner(simulation, { options: { mode: 'portal', seed: 'hoard' } });
  const bot = createPlayer(PLAYERS.throughput, 'hoard');
  const { wants, startTick, endTick, price } = commissionsFor('hoard')[3];
  const buffered = () =>
    [...runner.state.works]
      .flatMap(({ type, tray }) => (type.id === 'buffer' ? tray : []))
      .filter(({ item }) => wants.includes(item.id)).length;
  playBot(runner, bot, startTick);
  const [hoard, scoreBefore] = [buffered(), runner.state.score];
  expect(hoard).toBeGreaterThan(150);
  playBot(runner, bot, endTick - startTick);
  expect(buffered()).toBeLessThan(10);
  expect(runner.state.score - scoreBefore).toBeGreaterThan(2 * hoard * price);
});

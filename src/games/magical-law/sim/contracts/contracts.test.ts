import { describe, expect, it } from 'vitest';
import { Runner } from '../../../../core/runner';
import { BENDS, DEARTHS, RARE_GOODS } from '../../content/contracts';
import { KEEP_SITE } from '../../content/lands';
import { shifted, sketch } from '../../content/sketch';
import { BIASES } from '../../content/tuning';
import { deepsLayout, measureDeeps } from '../../harness/experiments/deeps';
import { boundsOf } from '../blueprints/blueprint';
import { unaccountedMass } from '../goods/audit';
import { alerts } from '../inspection/reports';
import { factorFor } from '../research/unlocks';
import { simulation } from '../simulation';
import { ticksIn } from '../time/ticks';
import { ratesOfContract } from './contracts';
import { contractAt, disturbedLand } from './terms';

const SEED = 'abcdefghijklmnop'
  .split('')
  .find((seed) => contractAt(seed, 0).wonder === 'starglass');
const FISHING = { good: 'starfall', bias: 'throughput', threshold: 80 };
const SIGN = { type: 'contract', signed: true };

// Two kilns of starglass east of the Keep, which take their starfall from hatches.
// prettier-ignore
const KILNS = shifted(
  sketch([
    '...O#..',
    '...##..',
    '...^...',
    'h>>K#<g',
    '...##<t',
    '...T#..',
    '...##..',
    'h>>K#<g',
    '...##<t',
    '...v...',
    '...O#..',
  ], {
    h: ['hatch', { item: 'starfall' }],
    g: ['source', { item: 'glass' }],
    t: ['source', { item: 'star-sigil' }],
    K: ['kiln', { recipe: 'starglass' }],
  }),
  { x: KEEP_SITE.x + 5, y: KEEP_SITE.y - 3 },
);

function sandboxWith(...placements) {
  const runner = new Runner(simulation, { options: { mode: 'sandbox', seed: SEED } });
  runner.send({ type: 'build', placements });
  return runner;
}

function run(runner, seconds) {
  for (let tick = 0; tick < ticksIn(seconds); tick++) {
    runner.step();
  }
}

describe('contracts', () => {
  it('grow by a quarter, and bend every law in both ways within ten', () => {
    const ten = Array.from({ length: 10 }, (_, index) => contractAt('1', index));
    expect(ten.map(({ perMinute }) => perMinute)).toEqual([8, 10, 13, 16, 20, 24, 31, 38, 48, 60]);
    expect(new Set(ten.map(({ bend }) => bend.id)).size).toBe(BENDS.all.length);
  });

  it('are not offered before the gate has traded', () => {
    const runner = new Runner(simulation, { options: { mode: 'campaign', seed: SEED } });
    expect(runner.send(SIGN)).toEqual({ code: 'no-contracts' });
  });

  it('are filled by a running line, through a reload, and pay for a study', () => {
    let runner = sandboxWith(...deepsLayout(FISHING), ...KILNS);
    const { affects, factor } = contractAt(SEED, 0).bend;
    const unbent = factorFor(runner.state, affects);
    expect(runner.send({ type: 'study', study: 'deep-nets' })).toEqual({ code: 'no-seal' });
    runner.send(SIGN);
    run(runner, 170);
    runner = new Runner(simulation, { save: runner.save() });
    expect([runner.state.contracts.filled, factorFor(runner.state, affects)]).toEqual([
      0,
      unbent * factor,
    ]);
    run(runner, 130);
    expect([runner.state.contracts.filled, factorFor(runner.state, affects)]).toEqual([1, unbent]);
    expect(runner.state.contracts.bestPerMinute).toBeGreaterThanOrEqual(8);
    expect(runner.send({ type: 'study', study: 'deep-nets' })).toBeNull();
    expect(factorFor(runner.state, 'rare-yield')).toBeCloseTo(1.1);
    expect(unaccountedMass(runner.state)).toBe(0);
  });

  it('are not filled out of a hoard', () => {
    const rift = deepsLayout(FISHING);
    const runner = sandboxWith(...rift);
    run(runner, 300);
    runner.send({ type: 'remove', ...boundsOf(rift) });
    runner.send({ type: 'build', placements: KILNS });
    runner.send(SIGN);
    run(runner, 240);
    expect(ratesOfContract(runner.state).made).toBeGreaterThan(8);
    expect(runner.state.contracts.filled).toBe(0);
  });
});

describe('a dearth', () => {
  const seed = Array.from({ length: 200 }, (_, index) => String(index)).find((each) => {
    const { wonder, scarce } = contractAt(each, DEARTHS.from);
    return wonder === 'starglass' && scarce === 'silver';
  });

  function underDearth(placementsOn) {
    const runner = new Runner(simulation, { options: { mode: 'sandbox', seed } });
    const { state } = runner;
    const examples = [...state.works].filter(({ type }) => type.role === 'extractor');
    examples.forEach(({ x, y }) => runner.send({ type: 'remove', x, y, width: 1, height: 1 }));
    state.contracts.filled = DEARTHS.from;
    expect(runner.send({ type: 'build', placements: placementsOn(state.map) })).toBeNull();
    runner.send(SIGN);
    run(runner, 200);
    return DEARTHS.perWonder * ratesOfContract(state).found;
  }

  it('is eased by one rift more than by twenty extractors', () => {
    const dug = underDearth(({ patches }) =>
      shifted(
        sketch(['X#>O#']),
        patches.find(({ item }) => item === 'silver'),
      ),
    );
    const drawn = underDearth(() => deepsLayout({ good: 'silver', bias: 'stable' }));
    expect(dug).toBe(3);
    expect(drawn).toBeGreaterThan(20 * dug);
    expect(drawn).toBeGreaterThan(DEARTHS.perWonder * contractAt(seed, DEARTHS.from).perMinute);
  });
});

describe('the deeps', () => {
  it('disturb a land at full entropy, which only concords calm', () => {
    const layout = deepsLayout({ ...FISHING, threshold: undefined });
    const isWorkshop = ({ type }) => type === 'workshop';
    const runner = sandboxWith(...layout.filter((each) => !isWorkshop(each)));
    const { state } = runner;
    run(runner, 400);
    const land = disturbedLand(state);
    expect([state.contracts.disturbances, factorFor(state, land)]).toEqual([1, 0.5]);
    expect(alerts(state).map(({ reason }) => reason.code)).toContain('disturbed');
    runner.send({ type: 'build', placements: layout.filter(isWorkshop) });
    run(runner, 75);
    expect([disturbedLand(state), factorFor(state, land), unaccountedMass(state)]).toEqual([
      null,
      1,
      0,
    ]);
  });

  it.each(Object.keys(RARE_GOODS))(
    'give a sensor a fifth more %s than any fixed bias, on a seed of its own',
    (good) => {
      const rateOf = (setup) => measureDeeps({ good, ...setup }, 16, good).perMinute;
      const fixed = Math.max(...BIASES.map((bias) => rateOf({ bias })));
      expect(rateOf({ bias: 'throughput', threshold: 80 })).toBeGreaterThan(1.2 * fixed);
    },
  );
});

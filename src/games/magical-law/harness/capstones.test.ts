import { describe, expect, it } from 'vitest';
import { runScript } from '../../../core/bots';
import { EXAMPLES } from '../content/examples';
import { LANDS } from '../content/lands';
import { NODES } from '../content/research/catalogue';
import { shifted } from '../content/sketch';
import { areaOf } from '../sim/map/grid';
import { madeLastMinute, shortfallsOf } from '../sim/research/orders';
import { isUnlocked, nodeStatus } from '../sim/research/unlocks';
import { describeProof } from '../text/proofs';
import { checkInvariants } from './invariants';
import { OrderKeeper } from './play/order-keeper';
import { ALTERNATIVES } from './play/thrift';
import {
  buildGoals,
  CAPSTONES,
  emptyMap,
  goalsFor,
  grantPerksBefore,
  plannerOn,
} from './proving-ground';
import { Workbench } from './workbench';

const orderOf = (id) => NODES.get(id).proof.order;

function begin(id) {
  const bench = emptyMap(id);
  const planner = plannerOn(bench);
  buildGoals(bench, planner, goalsFor(id));
  return { bench, planner, state: bench.state };
}

describe.each(CAPSTONES)('the capstone %s', (id) => {
  it('fails with one machine a recipe', () => {
    const { bench, planner, state } = begin(id);
    const goods = Object.keys(orderOf(id).perMinute);
    // This is generous: each line has suppliers of its own, and each other recipe a line too.
    buildGoals(bench, planner, [
      ...goods.map((item) => ({ item })),
      ...goods
        .filter((item) => isUnlocked(state, 'recipes', ALTERNATIVES[item]))
        .map((item) => ({ item, recipe: ALTERNATIVES[item] })),
    ]);
    const unmade = () => goods.filter((item) => madeLastMinute(state, item) === 0);
    for (let glance = 0; glance < 60 && unmade().length > 0; glance++) {
      bench.run(10);
    }
    bench.run(120);
    expect(unmade()).toEqual([]);
    expect(shortfallsOf(state, orderOf(id))).not.toEqual([]);
    expect(state.research.open.get(id).progress.heldSeconds).toBe(0);
  });

  it('is proved by a bot that may build as many as it takes', () => {
    const { bench, planner, state } = begin(id);
    const keeper = new OrderKeeper(planner, [NODES.get(id)]);
    for (let glance = 0; glance < 150 && nodeStatus(state, id) !== 'done'; glance++) {
      runScript(bench.runner, keeper.tendAll());
      bench.run(10);
    }
    expect(describeProof(state, id)).toMatchObject({ share: 1 });
    checkInvariants(state);
  });
});

it.each([
  ['kingdom', 'K13'],
  ['forest', 'F10'],
  ['barrows', 'U10'],
  ['ember', 'E11'],
  ['mirror', 'R11'],
])(
  'four pasted copies of the %s’s example make under three fifths of what %s orders',
  (land, id) => {
    const { placements, deposits, product, site } = EXAMPLES[land];
    const copies = [0, 1, 2, 3].map((copy) =>
      shifted(placements, {
        x: LANDS.get(land).area.x + 2 + 30 * copy,
        y: site.y - 24 * Number(land === 'kingdom'),
      }),
    );
    const patches = copies.flatMap((copy) =>
      copy
        .filter(({ type }) => type === 'extractor')
        .map((each, index) => ({ item: deposits[index], ...areaOf(each) })),
    );
    const bench = new Workbench({ proving: id, patches });
    grantPerksBefore(bench, id);
    bench.build(copies.flat());
    bench.run(180);
    const rateOf = (item) => madeLastMinute(bench.state, item);
    const ordered = Object.entries(orderOf(id).perMinute);
    const met = ordered.reduce((sum, [item, rate]) => sum + Math.min(rate, rateOf(item)), 0);
    expect(rateOf(product)).toBeGreaterThan(60);
    expect(met).toBeLessThan(0.6 * ordered.reduce((sum, [, rate]) => sum + rate, 0));
    expect(describeProof(bench.state, id).share).toBeLessThan(0.6);
  },
);

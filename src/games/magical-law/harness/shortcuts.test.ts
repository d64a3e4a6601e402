import { describe, expect, it } from 'vitest';
import { Runner } from '../../../core/runner';
import { CHANGES, isStocked, ITEMS } from '../content/items';
import { KEEP_SITE } from '../content/lands';
import { NODES } from '../content/research/catalogue';
import { shifted, sketch } from '../content/sketch';
import { addBuilding, editLayout } from '../sim/building/edit';
import { OPENING_LAYOUTS } from '../sim/creation';
import { massOf } from '../sim/goods/ledger';
import { ahead, rimOf, square } from '../sim/map/geometry';
import { buildingAt } from '../sim/map/grid';
import { simulation } from '../sim/simulation';
import { describeProof } from '../text/proofs';
import { runTicks } from './experiments/test-maps';
import { checkInvariants } from './invariants';
import { CAPSTONES } from './proving-ground';
import { Workbench } from './workbench';

/** The Keep and the gate, a full stock, and not one machine. */
function hoard(proving: string, stock: object) {
  const bench = new Workbench({ proving });
  const { state } = bench;
  editLayout(state, (edit) =>
    OPENING_LAYOUTS.campaign.forEach((each) => addBuilding(state, edit, each)),
  );
  state.stock = { ...stock };
  state.ledger.gained = massOf(stock);
  return bench;
}

describe('goods out of a hatch', () => {
  it.each([
    ['K10', 'stone'],
    ['K12', 'gear'],
    ['U07', 'candle'],
    ['E03', 'redsteel'],
  ])('do nothing for %s', (node, item) => {
    const bench = hoard(node, { [item]: 500 });
    bench.draw({ x: 163, y: 86 }, ['H>O#', 'H>##', 'H>O#', 'H>##'], { H: ['hatch', { item }] });
    bench.run(300);
    expect(bench.state.ledger.delivered[ITEMS.get(item).index]).toBeGreaterThan(1000);
    expect(describeProof(bench.state, node).share).toBe(0);
  });

  it.each(CAPSTONES)('do not start the clock of %s, however many there are', (node) => {
    // No hatch will give what wilts in the Keep.
    const goods = Object.keys(NODES.get(node).proof.order.perMinute).filter(
      (id) => !CHANGES.kingdom[id],
    );
    const bench = hoard(node, Object.fromEntries(goods.map((item) => [item, 1000])));
    // Two hatches for each of the goods, which is more than any order asks.
    const doors = rimOf(square(KEEP_SITE, 5));
    [...goods, ...goods].forEach((item, index) => {
      const { outward, ...door } = doors[index];
      bench.build([
        { type: 'hatch', ...door, direction: 0, settings: { item } },
        { type: 'belt', ...ahead(door, outward), direction: outward },
        { type: 'sink', ...ahead(door, outward, 2), direction: 0 },
      ]);
    });
    bench.run(90);
    expect(goods.filter((item) => bench.stock(item) > 1000 - 170)).toEqual([]);
    expect(describeProof(bench.state, node).share).toBe(0);
  });

  it('feed the machines of an order only as fast as more are made', () => {
    const bench = hoard('K12', { ingot: 5000 });
    const legend = {
      H: ['hatch', { item: 'ingot' }],
      G: ['workshop', { recipe: 'gear' }],
      K: ['kiln', { recipe: 'ingot' }],
      l: ['source', { item: 'plank' }],
      o: ['source', { item: 'ore' }],
      i: ['source', { item: 'ingot' }],
    };
    bench.draw({ x: 163, y: 86 }, ['H>>G##>O', '.l>###'], legend);
    [100, 104].forEach((y) => bench.draw({ x: 110, y }, ['i>G##>O', 'l>###'], legend));
    bench.run(400);
    expect(describeProof(bench.state, 'K12')).toMatchObject({
      order: { goods: [{ rate: 90 }], heldSeconds: 0 },
      stopReason: expect.stringMatching(/^The stock of iron ingot is running down: 90 .* 60 made/),
      stoppedAt: { x: 163 },
    });
    bench.draw({ x: 110, y: 110 }, ['o>K#>O'], legend);
    bench.run(260);
    expect(bench.state.research.done.has('K12')).toBe(true);
  });

  it.each([
    ['buffers', 'B'.repeat(8)],
    ['a long belt', '>'.repeat(51)],
  ])('meet no order out of %s either, once the hatch is gone', (_name, store) => {
    const bench = hoard('K12', { ingot: 5000 });
    const legend = {
      H: ['hatch', { item: 'ingot' }],
      B: ['buffer'],
      G: ['workshop', { recipe: 'gear' }],
      l: ['source', { item: 'plank' }],
      s: ['splitter'],
    };
    bench.draw({ x: 163, y: 86 }, [`H>${store}>`], legend);
    bench.run(500);
    bench.send({ type: 'remove', x: 163, y: 86, width: 1, height: 1 });
    const shop = ['s>G##>O', 'v.###', 'v.###', 'v.^', 'v.l'];
    bench.draw({ x: 166 + store.length, y: 86 }, [...shop, ...shop, ...shop], legend);
    bench.run(70);
    expect(describeProof(bench.state, 'K12')).toMatchObject({
      order: { goods: [{ rate: expect.toSatisfy((rate) => rate >= 80) }], heldSeconds: 0 },
      stopReason: expect.stringMatching(/^The stock of iron ingot is running down: .* and 0 made/),
    });
  });

  it('raise no segment of the gate, which says why', () => {
    const goods = ['keystone', 'amber', 'living-frame'];
    const bench = hoard('G02', Object.fromEntries(goods.map((item) => [item, 200])));
    goods.forEach((item, index) => {
      bench.draw({ x: [158, 159, 161][index], y: 61 }, [...'^'.repeat(24), 'H'], {
        H: ['hatch', { item }],
      });
    });
    bench.run(300);
    expect(bench.state.gate.segments).toBe(0);
    expect(describeProof(bench.state, 'G02').stopReason).toMatch(
      /^Hatch: Goods out of a hatch prove nothing/,
    );
    checkInvariants(bench.state);
  });

  it('are still known for what they are after a buffer and a reload', () => {
    const runner = new Runner(simulation, { options: { mode: 'sandbox', seed: 'marks' } });
    runTicks(runner.state, 3600);
    const placements = shifted(
      sketch(['H>u'], { H: ['hatch', { item: 'amber' }], u: ['buffer'] }),
      { x: 163, y: 88 },
    );
    runner.send({ type: 'build', placements });
    runTicks(runner.state, 300);
    runner.reload();
    expect(buildingAt(runner.state, 165, 88).tray.map(({ item }) => isStocked(item))).toEqual(
      Array(4).fill(true),
    );
  });
});

it('gets no second soul out of husks that circle through two waystones', () => {
  const bench = new Workbench();
  const legend = { r: ['source', { item: 'husk' }], w: ['waystone'] };
  bench.draw({ x: 86, y: 100 }, ['r>>>>>>>>>w>v', '.......^!<w<<'], legend);
  bench.run(7);
  bench.send({ type: 'remove', x: 86, y: 100, width: 1, height: 1 });
  const bodies = bench.state.ledger.gained;
  bench.run(600);
  expect(bodies).toBeGreaterThan(10);
  expect(bench.events.filter(({ type }) => type === 'caught').length).toBeLessThanOrEqual(
    2 * bodies,
  );
  checkInvariants(bench.state);
});

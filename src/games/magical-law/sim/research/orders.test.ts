import { describe, expect, it } from 'vitest';
import { BUILDINGS } from '../../content/buildings';
import { PERKS } from '../../content/perks';
import { RECIPES } from '../../content/recipes';
import { NODES } from '../../content/research/catalogue';
import { HEAT } from '../../content/tuning';
import { Workbench } from '../../harness/workbench';
import { describeProof } from '../../text/proofs';
import { machinesNeeded } from './machines-needed';
import { nodeStatus } from './unlocks';

const source = (item) => ['source', { item }];
const LEGEND = { i: source('ingot'), l: source('plank'), G: ['workshop', { recipe: 'gear' }] };

describe('a standing order', () => {
  function gearShops(count: number) {
    const bench = new Workbench({ proving: 'K12' });
    const add = (row: number) =>
      bench.draw({ x: 110, y: 100 + 4 * row }, ['i>G##>O', 'l>###'], LEGEND);
    Array.from({ length: count }, (_, row) => add(row));
    return { bench, add, proof: () => describeProof(bench.state, 'K12') };
  }

  it('says how far it falls short, and is met by more machines', () => {
    const { bench, add, proof } = gearShops(2);
    bench.run(400);
    expect(proof().stopReason).toMatch(/^Gear: 60 a minute, of 80\. .* more machines/);
    add(2);
    bench.run(200);
    expect(proof()).toMatchObject({
      stopReason: null,
      order: { goods: [{ item: 'gear', rate: 90, wanted: 80 }] },
    });
    bench.run(40);
    expect(nodeStatus(bench.state, 'K12')).toBe('done');
  });

  it('says so while the sequence is still under way', () => {
    const { bench, proof } = gearShops(1);
    bench.run(8);
    expect(proof().round).toBe(0);
    expect(proof().stopReason).toMatch(/^Gear: \d+ a minute, of 80\./);
  });

  it('starts again after a lapse, and names the machine at fault', () => {
    const { bench, proof } = gearShops(3);
    bench.run(150);
    expect(proof().order.heldSeconds).toBeGreaterThan(60);
    bench.send({ type: 'remove', x: 110, y: 105, width: 2, height: 1 });
    bench.run(60);
    expect(proof()).toMatchObject({ order: { heldSeconds: 0 }, stoppedAt: { x: 112, y: 104 } });
  });

  it.each(['F10', 'U10', 'C04', 'E11', 'R11', 'G08'])(
    'of %s is beyond one machine a recipe, with every perk',
    (id) => {
      const { perMinute } = NODES.get(id).proof.order;
      const mostOfOne = (item) => {
        const { building, seconds, outputs } = RECIPES.get(item);
        const perks = PERKS.all.filter(({ affects }) => affects === building);
        const speed = perks.reduce(
          (product, { factor }) => product * factor,
          BUILDINGS.get(building).land === 'ember' ? HEAT.recoveredSpeed : 1,
        );
        return (60 * speed * outputs[item]) / seconds;
      };
      expect(Object.keys(perMinute).some((item) => mostOfOne(item) < perMinute[item])).toBe(true);
    },
  );
});

it('needs three machines on one recipe for twenty proofs of the mainline', () => {
  expect(['K02', 'K12', 'E03', 'R09'].map((id) => machinesNeeded(NODES.get(id)))).toEqual([
    1, 3, 7, 4,
  ]);
  expect(
    NODES.all.filter((node) => node.mainline && machinesNeeded(node) >= 3).length,
  ).toBeGreaterThanOrEqual(20);
});

it('has no duration that covers over 30% of the recipes', () => {
  const shareOf = (seconds) =>
    RECIPES.all.filter((each) => each.seconds === seconds).length / RECIPES.all.length;
  expect(Math.max(...RECIPES.all.map(({ seconds }) => shareOf(seconds)))).toBeLessThanOrEqual(0.3);
});

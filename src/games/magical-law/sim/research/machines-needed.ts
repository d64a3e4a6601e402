import { type Goods, ITEMS } from '../../content/items';
import type { Proof, ResearchNode } from '../../content/research/node';
import { addAll } from '../goods/ledger';
import { type Way, waysTo, yieldOf } from '../planning/ways';

const DEEPEST_CHAIN = 16;

/** The rates that a proof asks for: its standing order, and its stages that must be met in a rush. */
function ratesFor({ order, stages }: Proof): Goods {
  const rushed = stages.filter(
    ({ subject, count, withinSeconds }) => count > 1 && withinSeconds && ITEMS.find(subject),
  );
  return {
    ...Object.fromEntries(
      rushed.map(({ subject, count, withinSeconds }) => [subject, (60 * count) / withinSeconds!]),
    ),
    ...order?.perMinute,
  };
}

/** The most machines that any one recipe needs for a proof, by the plainest recipes and before any perk or law. */
export function machinesNeeded({ proof }: ResearchNode): number {
  const asked = ratesFor(proof);
  let batches = new Map<Way, number>();
  // What is ordered may also go into something else that is, so each pass adds one more layer of ingredients.
  for (let depth = 0; depth < DEEPEST_CHAIN; depth++) {
    const used: Goods = {};
    batches.forEach((perMinute, way) => addAll(used, way.inputs, perMinute));
    batches = new Map();
    for (const item of Object.keys({ ...asked, ...used })) {
      const way = waysTo(item)[0];
      if (way) {
        const perMinute =
          Math.max(asked[item] ?? 0, used[item] ?? 0) / yieldOf(way, way.lands[0]!)[item]!;
        batches.set(way, Math.max(batches.get(way) ?? 0, perMinute));
      }
    }
  }
  const counts = [...batches].map(([way, perMinute]) =>
    way.kind === 'recipe' ? Math.ceil((perMinute * way.seconds) / 60 - 1e-9) : 0,
  );
  return Math.max(1, ...counts);
}

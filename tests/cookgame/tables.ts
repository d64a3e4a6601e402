import { createRandom, nextInteger, pick, shuffled } from '../../src/core/random';
import type { MixingTable } from '../../src/games/cookgame';

export function randomTable(seed, { additives, effects, rulesEach }): MixingTable {
  const random = createRandom(seed, 'table');
  const effectIds = Array.from({ length: effects }, (_, index) => `e${index}`);
  const additiveIds = Array.from({ length: additives }, (_, index) => `a${index}`);
  const baseEffects = shuffled(random, effectIds);
  return {
    bases: [{ id: 'base', name: 'Base', baseValue: 70 }],
    effects: effectIds.map((id) => ({
      id,
      name: id,
      multiplier: nextInteger(random, 90, 160) / 100,
      tier: nextInteger(random, 1, 3),
      color: '#fff',
    })),
    additives: additiveIds.map((id, index) => ({
      id,
      name: id,
      cost: 1,
      baseEffect: baseEffects[index % effects],
    })),
    rules: additiveIds.flatMap((additive) =>
      shuffled(random, effectIds)
        .slice(0, rulesEach)
        .map((from) => ({ additive, from, to: pick(random, effectIds) })),
    ),
  };
}

/**
 * The best value over every recipe, one by one, with shared prefixes mixed once. It follows the
 * rules as they are written, and shares no code with the engine or the search.
 */
export function enumerateBest(table: MixingTable, depth: number): number {
  const effects = new Map(table.effects.map((effect) => [effect.id, effect]));
  const additives = table.additives.map(({ id, baseEffect }) => ({
    own: effects.get(baseEffect),
    targets: new Map(
      table.rules
        .filter((rule) => rule.additive === id)
        .map(({ from, to }) => [effects.get(from), effects.get(to)]),
    ),
  }));
  const byStayingPower = (a, b) =>
    b.tier - a.tier || b.multiplier - a.multiplier || (a.id < b.id ? 1 : -1);

  function bestFrom(held, stepsLeft) {
    const factor = held.reduce((total, effect) => total * effect.multiplier, 1);
    let best = Math.round(table.bases[0].baseValue * factor);
    for (const { own, targets } of stepsLeft > 0 ? additives : []) {
      const mixed = new Set([...held.map((effect) => targets.get(effect) ?? effect), own]);
      best = Math.max(best, bestFrom([...mixed].sort(byStayingPower).slice(0, 8), stepsLeft - 1));
    }
    return best;
  }
  return bestFrom([], depth);
}

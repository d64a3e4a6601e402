import { createRandom } from '../../../../core/random';
import type { Field, Rulebook } from '../../pack/rulebook';
import type { Value } from '../../pack/schema';
import { clampValue, keepWithinLimits, tidy } from '../../pack/values';

/**
 * Works out each stat whose `initial` is an expression, but for those that are `given`. Its dice
 * have a stream of their own, so that the same seed always makes the same beginning.
 */
export function workOutStart(
  { stats, limited }: Rulebook,
  values: Value[],
  seed: string,
  given?: ReadonlySet<Field>,
): Value[] {
  const random = createRandom(seed, 'ladder-start');
  for (const stat of stats) {
    if (stat.start && !given?.has(stat)) {
      values[stat.slot] = clampValue(stat, tidy(stat.start.evaluate(values, random) || 0));
    }
  }
  keepWithinLimits(limited, values);
  return values;
}

import { lerp, pow } from '../../../../../core/maths';
import { KNIFE } from '../../../content/jobs/toast/knife';
import { CHILLED_BRIE_YIELD, SPREADS, type SpreadId } from '../../../content/jobs/toast/spreads';
import { chilled } from '../fridge/fridge';
import type { Surroundings } from '../job';

export function pressureAt(angle: number): number {
  const { base, gain, curve } = KNIFE.pressure;
  return base + gain * pow(angle, curve);
}

/** The least angle whose pressure makes a spread of this yield flow. */
export function angleNeeded(spreadYield: number): number {
  const { base, gain, curve } = KNIFE.pressure;
  return pow(Math.max(0, spreadYield - base) / gain, 1 / curve);
}

export function yieldOf(
  spread: SpreadId,
  warmth: number,
  surroundings: Pick<Surroundings, 'works'>,
): number {
  const { yield: ripe, softening } = SPREADS[spread];
  const tempered = spread === 'brie' ? (chilled(surroundings, 'brie')?.tempered ?? 1) : 1;
  return lerp(CHILLED_BRIE_YIELD, ripe, tempered) * (1 - softening * warmth);
}

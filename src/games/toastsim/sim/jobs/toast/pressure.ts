import type { DeepReadonly } from '../../../../../core/deep-readonly';
import { lerp, pow } from '../../../../../core/maths';
import { PIECES, type Blade } from '../../../content/jobs/drawer/drawer';
import { BREADS } from '../../../content/jobs/toast/breads';
import { KNIFE } from '../../../content/jobs/toast/knife';
import { CHILLED_BRIE_YIELD, SPREADS, type SpreadId } from '../../../content/jobs/toast/spreads';
import { effectOf } from '../../shift/setup';
import { fetched } from '../drawer/drawer';
import { chilled } from '../fridge/fridge';
import type { Surroundings } from '../job';
import type { ToastWork } from './work';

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
  // It is the surface that melts a spread, and that cools three times as fast as the slice.
  return lerp(CHILLED_BRIE_YIELD, ripe, tempered) * (1 - softening * warmth * warmth * warmth);
}

/** The utensil in hand, as the kitchen's tools leave it. */
export function bladeOf(surroundings: Pick<Surroundings, 'works' | 'setup'>): Blade {
  const { width, load, bite } =
    PIECES[fetched(surroundings, 'cutlery')?.taken ?? 'butter-knife'].blade;
  const effect = (part: keyof Blade): number => effectOf(surroundings.setup, part);
  return {
    width: width * effect('width'),
    load: load * effect('load'),
    bite: bite * effect('bite'),
  };
}

/** The angles between which it spreads what is on it, or the ticket's spread while it is clean. */
export function spreadingAngles(
  { knife, topping, slice }: DeepReadonly<ToastWork>,
  surroundings: Surroundings,
): { from: number; to: number } {
  const spread = knife.spread ?? topping?.spread;
  const needed = spread ? yieldOf(spread, slice.warmth, surroundings) : 0;
  const { bite } = bladeOf(surroundings);
  const crushing = needed + (BREADS[slice.bread].crushMargin ?? 1);
  return {
    from: angleNeeded(needed / bite),
    to: Math.min(KNIFE.cliff, angleNeeded(crushing / bite)),
  };
}

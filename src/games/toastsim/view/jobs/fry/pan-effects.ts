import type { Vector3Tuple } from 'three';
import type { DeepReadonly } from '../../../../../core/deep-readonly';
import { HOB, PAN_FOODS } from '../../../content/jobs/fry/pan';
import { searOf, underside } from '../../../sim/jobs/fry/food';
import { searingHeat, spitting } from '../../../sim/jobs/fry/heat';
import { fatIn, frying, isPlated, type Pan } from '../../../sim/jobs/fry/pan';
import type { Cue } from '../../../sim/jobs/job';
import type { Particles } from '../../graphics/particles';
import { foamOf } from './butter-pool';
import { PAN_FLOOR } from './skillet';

export const STEAM = '#fffaf0';
const SMOKE = '#6d6763';
const HOT_FAT = '#ffd769';
const CENTRE: Vector3Tuple = [HOB.pan.x, PAN_FLOOR.height + 0.1, -HOB.pan.y];

/** The steam, smoke and spitting of one frame. */
export function emitFromPan(pan: DeepReadonly<Pan>, particles: Particles, seconds: number): void {
  const heat = searingHeat(pan);
  const foam = foamOf(pan);
  const droplet = {
    colour: HOT_FAT,
    size: 0.012,
    seconds: 0.3,
    velocity: [0, 3, 0] as Vector3Tuple,
  };
  particles.puff({
    at: CENTRE,
    colour: STEAM,
    count: foam * 2.5 * seconds,
    radius: 1,
    opacity: 0.16,
  });
  particles.throw({ ...droplet, at: CENTRE, count: foam * 22 * seconds, radius: 1 });
  if (fatIn(pan) === 'burnt' && !isPlated(pan)) {
    particles.puff({
      at: CENTRE,
      colour: SMOKE,
      count: 8 * heat * seconds,
      velocity: [0, 1.1, 0],
      radius: 0.9,
      size: 0.55,
      opacity: 0.36,
    });
  }
  for (const food of frying(pan)) {
    const at: Vector3Tuple = [food.x, CENTRE[1], -food.y];
    const { halfWidth, halfDepth, sear } = PAN_FOODS[pan.food];
    const catching = searOf(underside(food)) > sear.high;
    particles.puff({
      // From behind the food, so that it is not veiled.
      at: [at[0], at[1] + 0.2, at[2] - halfDepth],
      radius: halfWidth * 0.7,
      size: 0.24,
      colour: catching ? SMOKE : STEAM,
      count: heat * 3 * seconds,
      opacity: catching ? 0.5 : 0.16,
    });
    particles.throw({
      at,
      colour: '#c8862a',
      count: spitting(pan, food) * 500 * seconds,
      velocity: [0, 5, 0],
      scatter: 6,
      seconds: 60,
    });
  }
}

export function splash(
  { name, x = 0, y = 0 }: Cue,
  pan: DeepReadonly<Pan>,
  particles: Particles,
): void {
  if (name === 'land' || name === 'flip' || name === 'baste') {
    const at: Vector3Tuple = [x, PAN_FLOOR.height + 0.25, -y];
    const heat = searingHeat(pan);
    particles.throw({
      at,
      colour: HOT_FAT,
      count: 16 * heat,
      radius: 0.5,
      scatter: 2.5,
      seconds: 0.5,
      floor: PAN_FLOOR.height,
    });
    particles.puff({ at, colour: STEAM, count: 2 * heat, radius: 0.5, opacity: 0.2, seconds: 0.8 });
  }
}

import { Vector3, type Object3D } from 'three';
import { looseJuice, meatOf, type SteakWork } from '../../../sim/jobs/steak/work';
import type { Particles } from '../../graphics/particles';
import { STEAM } from '../fry/pan-effects';
import { ease } from '../../render/scene';

/** How much taller, and how much narrower, a steak is when it is tight from the pan. */
const CLENCH = { height: 0.3, width: 0.06 };

/** The only clock that the rest has: the steak slumps, and its steam slows. */
export function showResting(
  work: SteakWork,
  steak: Object3D,
  particles: Particles,
  seconds: number,
): void {
  const tight = looseJuice(work);
  const height = ease(steak.scale.y, 1 + tight * CLENCH.height, 1.5, seconds);
  const width = 1 - ((height - 1) / CLENCH.height) * CLENCH.width;
  steak.scale.set(width, height, width);
  if (meatOf(work).place === 'plate') {
    const { x, y, z } = steak.getWorldPosition(new Vector3());
    particles.puff({
      at: [x, y + 0.5, z - 0.25],
      colour: STEAM,
      count: (tight * 12 + work.warmth) * seconds,
      radius: 0.65,
      velocity: [0, 0.3 + tight * 0.8, 0],
      size: 0.3,
      opacity: 0.16 + tight * 0.34,
    });
  }
}

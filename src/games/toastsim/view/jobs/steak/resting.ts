import { Vector3, type Object3D } from 'three';
import type { DeepReadonly } from '../../../../../core/deep-readonly';
import { smoothstep } from '../../../../../core/maths';
import { DONENESS } from '../../../content/jobs/steak/steak';
import { coreOf } from '../../../sim/jobs/steak/interior';
import { looseJuice, meatOf, type SteakWork } from '../../../sim/jobs/steak/work';
import type { Particles } from '../../graphics/particles';
import { ease } from '../../render/scene';
import { STEAM } from '../fry/pan-effects';

/** How much taller, and how much narrower, a steak is when it is tight from the pan. */
const CLENCH = { height: 0.3, width: 0.06 };

/** The only clock that the rest has: the steak slumps, and its steam slows. */
export function showResting(
  work: DeepReadonly<SteakWork>,
  steak: Object3D,
  particles: Particles,
  seconds: number,
): void {
  const tight = looseJuice(work);
  const thickness = work.interior.thicknessMetres / DONENESS.medium.thicknessMetres;
  // In the pan it draws itself up as its middle warms.
  const clench =
    meatOf(work).place === 'pan' ? smoothstep(25, 60, coreOf(work.interior.celsius)) : tight;
  const height = ease(
    steak.scale.y,
    thickness * (1 + clench * CLENCH.height),
    1.5,
    steak.userData.drawn ? seconds : Infinity,
  );
  const width = 1 - ((height / thickness - 1) / CLENCH.height) * CLENCH.width;
  steak.userData.drawn = true;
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

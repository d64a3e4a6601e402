import { Vector3 } from 'three';
import type { DeepReadonly } from '../../../../../core/deep-readonly';
import { ASSEMBLY } from '../../../content/jobs/topping/assembly';
import { isOnToast, piecesInBowl, type ToppingWork } from '../../../sim/jobs/topping/topping';
import { createPlate, PLATE_TOP } from '../../graphics/crockery';
import { gloss } from '../../graphics/materials';
import { PALETTE } from '../../graphics/palette';
import { at, group, lathe, mesh, shadow } from '../../graphics/shapes';
import { ease, tabletop, type Scene, type SceneContext } from '../../render/scene';
import { DICE_COLOURS } from '../chop/vegetables';
import { createSpoon } from '../fry/utensils';
import { createBruschetta, Dice } from './bruschetta';

const { toast, bowl } = ASSEMBLY;
const SPOON_HEIGHT = 0.62;
const GOLDEN_ANGLE = 2.4;

/** A mound of so many pieces, packed like the seeds of a sunflower. */
function mound(count: number, spacing: number): Vector3[] {
  return Array.from({ length: count }, (_, index) => {
    const radius = spacing * Math.sqrt(index);
    const height = spacing * (Math.sqrt(count) - Math.sqrt(index)) * 0.45;
    return new Vector3(
      radius * Math.cos(index * GOLDEN_ANGLE),
      height,
      radius * Math.sin(index * GOLDEN_ANGLE),
    );
  });
}

export function createAssemblyScene(
  work: DeepReadonly<ToppingWork>,
  { works, particles }: SceneContext,
): Scene {
  const bruschetta = createBruschetta(work, works);
  const inBowl = at(new Dice(works), [0, 0.28, 0]);
  const onSpoon = at(new Dice(works), [0, 0.08, 0]);
  onSpoon.scale.setScalar(0.8);
  const spoon = group(createSpoon(), onSpoon);
  const { radius } = bowl;
  const basin = group(
    shadow(radius * 1.8),
    mesh(
      lathe([
        [0.35, 0],
        [0.58, 0.12],
        [radius, 0.48],
        [radius - 0.03, 0.5],
      ]),
      gloss(PALETTE.butter),
    ),
    mesh(
      lathe([
        [radius - 0.03, 0.5],
        [0.56, 0.22],
        [0.3, 0.17],
        [0, 0.16],
      ]),
      gloss(PALETTE.china),
    ),
    inBowl,
  );
  return {
    scenery: at(createPlate(1.4), [toast.x, 0, -toast.y]),
    root: group(
      at(bruschetta.root, [toast.x, PLATE_TOP, -toast.y]),
      at(basin, [bowl.x, 0, -bowl.y]),
      spoon,
    ),
    plane: tabletop(PLATE_TOP + bruschetta.top),
    shot: { target: [0.1, 0.2, -0.05], width: 4.1, height: 3.1, pitch: 56 },
    draw({ hand, pointer, seconds }) {
      const tipping = hand.down && work.spoon > 0 && isOnToast(work, hand);
      spoon.position.set(pointer.x, SPOON_HEIGHT, -pointer.y);
      spoon.rotation.z = ease(spoon.rotation.z, tipping ? 0.5 : 0.1, 12, seconds);
      inBowl.show(mound(piecesInBowl(work), 0.08));
      onSpoon.show(mound(work.spoon, 0.06));
      bruschetta.update();
    },
    cue({ x, y }) {
      if (x !== undefined && y !== undefined) {
        particles.throw({
          at: [x, 0.4, -y],
          colour: DICE_COLOURS.tomato,
          count: 2,
          seconds: 0.4,
          floor: 0.25,
        });
      }
    },
  };
}

import {
  CircleGeometry,
  InstancedMesh,
  Matrix4,
  MeshBasicMaterial,
  Shape,
  type Object3D,
} from 'three';
import type { DeepReadonly } from '../../../../../core/deep-readonly';
import { CHEFS_KNIFE } from '../../../content/jobs/chop/cutting';
import type { Cutting } from '../../../sim/jobs/chop/cutting';
import { gloss, metal } from '../../graphics/materials';
import { PALETTE } from '../../graphics/palette';
import { bake, box, group, lathe, mesh, slab } from '../../graphics/shapes';
import { ease, type FrameInfo } from '../../render/scene';

const HOVER = 0.22;
const BITE = -0.14;
/** The blade takes its heading from this many of the stroke's last points. */
const HEADING_SAMPLES = 8;

/** A cook's knife on its edge, with its tip at the origin and its handle along +x. */
function createChefsKnife(): Object3D {
  const profile = new Shape()
    .moveTo(0, 0.12)
    .quadraticCurveTo(0.25, 0, 0.7, 0)
    .lineTo(1.35, 0)
    .lineTo(1.37, 0.36)
    .lineTo(0.75, 0.36)
    .quadraticCurveTo(0.3, 0.33, 0, 0.12);
  const rivet = lathe(
    [
      [0.024, -0.058],
      [0.024, 0.058],
      [0, 0.06],
    ],
    10,
  ).rotateX(Math.PI / 2);
  return bake(
    mesh(slab(profile, 0.022, 0.008).rotateX(Math.PI / 2), metal('#dfe5ea'), [0, 0, -0.011]),
    mesh(box(0.1, 0.2, 0.09, 0.03), metal(), [1.39, 0.27, 0]),
    mesh(box(0.78, 0.18, 0.11, 0.05), gloss(PALETTE.cocoa), [1.82, 0.28, 0]),
    ...[1.6, 1.82, 2.04].flatMap((x) =>
      [0, Math.PI].map((turn) => mesh(rivet.clone().rotateY(turn), metal('#f0cd85'), [x, 0.28, 0])),
    ),
  );
}

interface KnifeRig {
  root: Object3D;
  draw(cutting: DeepReadonly<Cutting>, moment: FrameInfo): void;
}

/** The knife in the hand, and the trail that it has scored so far, over food of some height. */
export function createKnifeRig(height: number): KnifeRig {
  const blade = createChefsKnife();
  const knife = group(blade);
  const trail = new InstancedMesh(
    new CircleGeometry(0.017, 8).rotateX(-Math.PI / 2),
    new MeshBasicMaterial({ color: PALETTE.china }),
    CHEFS_KNIFE.mostSamples,
  );
  trail.frustumCulled = false;
  knife.scale.setScalar(0.85);
  knife.rotation.y = -1.1;
  let lift = HOVER;
  return {
    root: group(knife, trail),
    draw({ stroke }, { hand, pointer, seconds }) {
      const from = stroke.at(-HEADING_SAMPLES) ?? stroke[0];
      const to = stroke.at(-1);
      if (from && to && stroke.length > 2) {
        // Whichever way it travels, the handle stays toward the cook's right hand.
        const heading = Math.atan2(to.y - from.y, to.x - from.x);
        const handleward = heading - Math.PI * Math.round((heading + Math.PI / 4) / Math.PI);
        knife.rotation.y = ease(knife.rotation.y, handleward, 14, seconds);
      }
      lift = ease(lift, hand.down ? BITE : HOVER, 18, seconds);
      knife.position.set(pointer.x, height + lift, -pointer.y);
      blade.position.x = -0.15;
      blade.rotation.set(-0.25 - Math.max(0, lift) * 2.5, 0, 0.14);
      trail.count = stroke.length;
      stroke.forEach(({ x, y }, index) =>
        trail.setMatrixAt(index, new Matrix4().makeTranslation(x, height + 0.03, -y)),
      );
      trail.instanceMatrix.needsUpdate = true;
    },
  };
}

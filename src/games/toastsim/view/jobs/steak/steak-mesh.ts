import { Quaternion, Vector3, type Object3D } from 'three';
import type { DeepReadonly } from '../../../../../core/deep-readonly';
import { RIB_EYE } from '../../../content/jobs/steak/steak';
import type { Cutting } from '../../../sim/jobs/chop/cutting';
import { centreOf, ovalOutline, thicknessOf } from '../../../sim/jobs/chop/polygon';
import type { SteakWork } from '../../../sim/jobs/steak/work';
import { group, mesh } from '../../graphics/shapes';
import { pieceGeometry, type Body } from '../chop/piece-geometry';
import { partedBy, Pieces, type Pose } from '../chop/pieces';
import type { FoodMesh } from '../fry/pan-foods';
import { createMeatLook } from './meat-material';

export const STEAK_HEIGHT = 0.36;

const BODY: Body = {
  outline: RIB_EYE.outline,
  height: STEAK_HEIGHT,
  shoulder: { top: 0.36, bottom: 0.3 },
  bluntness: 7,
  lumpiness: 0.055,
  sag: 0.06,
};

/** A piece thinner than this can't stand, and leans on its neighbour with its cut face up. */
const TOPPLING_THICKNESS = 0.42;
const LEAN_RADIANS = 0.85;
const UP = new Vector3(0, 1, 0);

function wholeMesh(material: Pieces['material']): Object3D {
  return group(mesh(pieceGeometry(BODY, ovalOutline(RIB_EYE.outline), []), material));
}

/** For the fridge, which knows nothing of the steak but that it is there. */
export function createRawSteak(): Object3D {
  return wholeMesh(createMeatLook(RIB_EYE.grainRadians[0]).material);
}

export function createWholeSteak(work: DeepReadonly<SteakWork>): FoodMesh {
  const look = createMeatLook(work.grainRadians);
  return { root: wholeMesh(look.material), height: STEAK_HEIGHT, update: () => look.show(work) };
}

/** 1 if the steak's grain runs away to the right, and -1 if to the left. */
export function farSide({ grainRadians }: DeepReadonly<SteakWork>): number {
  return grainRadians < 0 ? -1 : 1;
}

/** Slices shingle away from what is still uncut, which stays put under the knife. */
function fan(cutting: DeepReadonly<Cutting>, side: number): Pose[] {
  const [first] = cutting.cuts;
  const across = new Vector3(first?.alongY ?? 1, 0, first?.alongX ?? 0);
  // They lean away from the camera, so that it sees their faces.
  across.multiplyScalar(Math.sign(side * across.x * 0.3 - across.z) || 1);
  const slices = cutting.pieces.map((polygon) => {
    const [x, y] = centreOf(polygon);
    return { polygon, thickness: thicknessOf(polygon), offset: across.dot(new Vector3(x, 0, -y)) };
  });
  const bulk = slices.reduce((a, b) => (b.thickness > a.thickness ? b : a));
  const standing = bulk.thickness > TOPPLING_THICKNESS;
  const anchor = standing ? partedBy(cutting, bulk.polygon, 0.02) : new Vector3();
  const lean = new Quaternion().setFromAxisAngle(UP.clone().cross(across), LEAN_RADIANS);
  return slices.map(({ polygon, thickness, offset }) => {
    const shift = partedBy(cutting, polygon, 0.02).sub(anchor);
    const away = standing ? offset - bulk.offset : offset;
    if (thickness > TOPPLING_THICKNESS) {
      return {
        shift: shift.addScaledVector(across, Math.sign(away) * 0.12),
        turn: new Quaternion(),
      };
    }
    const beyond = standing
      ? Math.sign(away) * Math.max(0.3, Math.abs(away) - bulk.thickness / 2 + 0.2)
      : away;
    shift.addScaledVector(across, beyond * (1 / Math.cos(LEAN_RADIANS) - 1));
    shift.y =
      (STEAK_HEIGHT * (Math.cos(LEAN_RADIANS) - 1) + thickness * Math.sin(LEAN_RADIANS)) / 2 - 0.02;
    return { shift, turn: lean };
  });
}

export function createCarvedSteak(work: DeepReadonly<SteakWork>): {
  pieces: Pieces;
  update(seconds: number): void;
} {
  const look = createMeatLook(work.grainRadians);
  const pieces = new Pieces(BODY, look.material, (cutting) => fan(cutting, farSide(work)));
  const update = (seconds: number): void => {
    look.show(work);
    pieces.follow(work.cutting, seconds);
  };
  update(0);
  return { pieces, update };
}

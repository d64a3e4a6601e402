import {
  CylinderGeometry,
  Object3D,
  Raycaster,
  SphereGeometry,
  TorusGeometry,
  Vector3,
} from 'three';
import { CAPER, GARNISHES, type GarnishId } from '../../../content/jobs/salt/salt';
import { massOf, type Pinch } from '../../../sim/jobs/salt/work';
import { createPlate, PLATE_TOP } from '../../graphics/crockery';
import { gloss, metal, satin } from '../../graphics/materials';
import { PALETTE } from '../../graphics/palette';
import { at, bake, box, group, mesh, shadow } from '../../graphics/shapes';

const CAPER_GREEN = '#6b7a2e';
const WASABI_GREEN = '#a6cf5a';
const PEA_RADIUS = 0.13;
const PEA_MASS = (GARNISHES.wasabi.dose.band[0] + GARNISHES.wasabi.dose.band[1]) / 2;

/** Its outline, as it is seen from above, grows with its mass. */
function wasabiRadius(mass: number): number {
  return PEA_RADIUS * Math.sqrt(mass / PEA_MASS);
}

function createWasabi(): Object3D {
  return mesh(new SphereGeometry(1, 14, 10).scale(1, 0.85, 1), satin(WASABI_GREEN));
}

function createCaper(): Object3D {
  return mesh(new SphereGeometry(0.062, 10, 8).scale(1.2, 0.9, 1), gloss(CAPER_GREEN));
}

/** The size that the wasabi should be, on a saucer. */
export function createPea(): Object3D {
  return group(
    createPlate(0.28),
    mesh(new SphereGeometry(PEA_RADIUS, 14, 10), gloss('#5fae3a'), [0, PLATE_TOP + PEA_RADIUS, 0]),
  );
}

export const GARNISH_POTS: Record<GarnishId, () => Object3D> = {
  capers() {
    const heap = Array.from({ length: 24 }, (_, index) =>
      at(
        createCaper(),
        [
          0.06 * Math.sqrt(index) * Math.cos(index * 2.4),
          0.56 - index * 0.003,
          0.06 * Math.sqrt(index) * Math.sin(index * 2.4),
        ],
        index,
      ),
    );
    return bake(
      shadow(0.85),
      mesh(new CylinderGeometry(0.36, 0.36, 0.48, 24), gloss('#55672a'), [0, 0.24, 0]),
      mesh(
        new CylinderGeometry(0.365, 0.365, 0.2, 24, 1, true),
        satin(PALETTE.cream),
        [0, 0.22, 0],
      ),
      mesh(
        new TorusGeometry(0.35, 0.03, 6, 24).rotateX(Math.PI / 2),
        gloss('#dcebe4'),
        [0, 0.5, 0],
      ),
      ...heap,
    );
  },
  wasabi: () =>
    bake(
      shadow(1.1, 0.4, 'square'),
      mesh(
        new CylinderGeometry(0.19, 0.13, 0.85, 16).scale(0.8, 1, 1.1).rotateZ(-Math.PI / 2),
        gloss('#3f9a4a'),
        [0, 0.16, 0],
      ),
      mesh(box(0.06, 0.05, 0.42, 0.02), metal(), [-0.45, 0.16, 0]),
      mesh(
        new CylinderGeometry(0.06, 0.09, 0.2, 12).rotateZ(-Math.PI / 2),
        gloss(PALETTE.china),
        [0.52, 0.16, 0],
      ),
    ),
};

/** Each caper where it rolled, or all the wasabi as one blob where it was first squeezed. */
export function placeGarnish(pinches: readonly Pinch[], beneath: Object3D, scale = 1): Object3D {
  const rest = (thing: Object3D, x: number, y: number, size: number): Object3D => {
    const [hit] = new Raycaster(new Vector3(x, 3, -y), new Vector3(0, -1, 0)).intersectObject(
      beneath,
    );
    thing.scale.setScalar(size * scale);
    return at(thing, [x, (hit?.point.y ?? 0) + 0.04, -y], x * 40);
  };
  const [first] = pinches;
  beneath.updateWorldMatrix(true, true);
  if (first?.salt === 'wasabi') {
    return group(rest(createWasabi(), first.x, first.y, wasabiRadius(massOf(pinches))));
  }
  // Each takes the next place on a spiral, so that none hides another and they can be counted.
  const spots = pinches.flatMap((pinch) =>
    Array.from({ length: Math.round(pinch.mass / CAPER.mass) }, () => pinch),
  );
  return group(
    ...spots.map(({ x, y }, index) => {
      const reach = 0.1 * Math.sqrt(index) * scale;
      return rest(
        createCaper(),
        x + reach * Math.cos(index * 2.4),
        y + reach * Math.sin(index * 2.4),
        1,
      );
    }),
  );
}

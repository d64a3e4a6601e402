import { Group } from 'three';
import { boxAround, type Box, type Point } from '../../content/town/shapes';
import type { ReadonlyState } from '../../sim/state/state';
import { distance, placeOf } from '../../sim/town/places';
import { buildMesh } from '../meshes/model';
import { neon, WHITE } from '../meshes/paint';
import type { Layer, SceneContext } from '../scene/context';
import { NAVY, RED } from '../scenery/palette';
import { car } from '../scenery/street-furniture';

/** From a property's doorstep to the near lane of the road, and along it. */
const PARKED_METRES = { out: 4.6, along: 4 };
const CAR_METRES = { length: 3.45, width: 1.75 };
const TAGGED_METRES = 24;

function parkingSpot({ police: { raid } }: ReadonlyState): Point | null {
  if (!raid) {
    return null;
  }
  const { x, z, facing } = placeOf(raid.propertyId);
  return { x: x + PARKED_METRES.along, z: z - facing.z * PARKED_METRES.out };
}

export function stakeoutBoxes(state: ReadonlyState): Box[] {
  const spot = parkingSpot(state);
  return spot ? [boxAround(spot, CAR_METRES.length, CAR_METRES.width)] : [];
}

/** The car that waits outside before a raid. */
export class Stakeout extends Group implements Layer {
  constructor() {
    super();
    this.add(
      buildMesh((mesh) => {
        car(mesh, {}, WHITE);
        mesh.box(NAVY, [CAR_METRES.length, 0.25, CAR_METRES.width], [0, 0.6, 0]);
        mesh.ball(neon(RED), 0.24, [-0.15, 1.85, -0.3]);
        mesh.ball(neon('#4f8dff'), 0.24, [-0.15, 1.85, 0.3]);
      }),
    );
  }

  draw({ state, player, tags }: SceneContext): void {
    const spot = parkingSpot(state);
    this.visible = spot !== null;
    if (spot) {
      this.position.set(spot.x, 0, spot.z);
      if (distance(player, spot) < TAGGED_METRES) {
        tags.show('stakeout', 'alert', 'We are not here', spot, 2.4);
      }
    }
  }
}

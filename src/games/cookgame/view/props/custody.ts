import { Group } from 'three';
import type { Place, Point } from '../../content/town/shapes';
import { propertyAt } from '../../content/town/town';
import type { Event } from '../../sim/state/events';
import { distance, placeOf } from '../../sim/town/places';
import type { MeshBuilder } from '../meshes/mesh-builder';
import { buildInked } from '../meshes/model';
import { INK, neon, WHITE } from '../meshes/paint';
import type { Layer, SceneContext } from '../scene/context';
import { GOLD, NAVY, RED } from '../scenery/palette';

const STEEL = '#c5ccd8';
const BLUE = '#4f8dff';
const TAG = { withinMetres: 20, height: 3.6 };
/** From where its regulars stand to the landmark itself. */
const BEHIND_METRES = 1.2;

function cuff(mesh: MeshBuilder, x: number): void {
  mesh.hoop(STEEL, [0.62, 0.13], [x, 2.1, 0]);
  mesh.box(STEEL, [0.4, 0.5, 0.34], [x - Math.sign(x) * 0.62, 1.85, 0]);
}

/** Handcuffs of a size for a landmark, hung between two police lamps, and a ball and chain. */
function irons(mesh: MeshBuilder): void {
  for (const side of [-1, 1]) {
    cuff(mesh, side * 1.15);
    mesh.tube(NAVY, [0.09, 0.07, 2.5], [side * 1.9, 0, 0]);
    mesh.ball(neon(side < 0 ? RED : BLUE), 0.24, [side * 1.9, 2.7, 0]);
  }
  [-0.2, 0, 0.2].forEach((x) => mesh.hoop(STEEL, [0.12, 0.04], [x, 2.08, 0]));
  for (let stripe = 0; stripe < 10; stripe++) {
    mesh.slab(stripe % 2 ? INK : GOLD, [0.38, 0.22, 0.04], [(stripe - 4.5) * 0.38, 0.85, 0]);
  }
  mesh.ball(INK, 0.45, [1.35, 0.45, 0]);
  [0.8, 0.55, 0.3, 0.05].forEach((x) => mesh.hoop(STEEL, [0.12, 0.04], [x, 0.16, 0]));
}

function landmarkAt({ x, z, facing }: Place): Point {
  return { x: x + facing.x * BEHIND_METRES, z: z + facing.z * BEHIND_METRES };
}

/** Points out the inspector's suspects, and claps the one that is framed in irons. */
export class Custody extends Group implements Layer {
  constructor() {
    super();
    this.add(buildInked(irons));
  }

  react(event: Event, { particles }: SceneContext): void {
    if (event.type === 'framed') {
      particles.scatter('burst', landmarkAt(placeOf(event.placeId)), 2, [RED, BLUE, WHITE], 60);
    }
  }

  draw({ state: { inquiry, prisoner }, player, tags }: SceneContext): void {
    const label = (place: Place, text: string): void => {
      if (distance(player, place) < TAG.withinMetres && !propertyAt(player)) {
        tags.show(`suspect-${place.id}`, 'alert', text, landmarkAt(place), TAG.height);
      }
    };
    inquiry?.suspectIds.map(placeOf).forEach((place) => label(place, `Suspect: ${place.name}`));
    this.visible = prisoner !== null;
    if (prisoner) {
      const place = placeOf(prisoner.placeId);
      const { x, z } = landmarkAt(place);
      this.position.set(x, 0, z);
      this.rotation.y = Math.atan2(-place.facing.x, -place.facing.z);
      label(place, `${place.name}, under arrest`);
    }
  }
}

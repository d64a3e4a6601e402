import { Group } from 'three';
import { boxAround, type Box, type Place, type Point } from '../../content/town/shapes';
import { DISTRICTS, propertyAt } from '../../content/town/town';
import type { Event } from '../../sim/state/events';
import { distance, placeOf } from '../../sim/town/places';
import type { MeshBuilder } from '../meshes/mesh-builder';
import { buildInked } from '../meshes/model';
import { INK, neon, WHITE } from '../meshes/paint';
import type { Layer, SceneContext } from '../scene/context';
import { spread } from '../scenery/facades';
import { GOLD, NAVY, RED } from '../scenery/palette';

const STEEL = '#c5ccd8';
const BLUE = '#4f8dff';
const TAG = { withinMetres: 20, height: 3 };
/** From where its regulars stand to the landmark itself. */
const BEHIND_METRES = 1;
const CENTRAL_METRES = 5;

const BARS = { width: 4.4, height: 3.3, count: 9, depth: 0.2 };

/** The front of a cell, with police lamps on top and a padlock above the heads of the crowd. */
function bars(mesh: MeshBuilder): void {
  const { width, height, count } = BARS;
  spread(count, width / (count - 1)).forEach((x) =>
    mesh.tube(NAVY, [0.07, 0.07, height], [x, 0, 0], 6),
  );
  mesh.box(NAVY, [width + 0.3, 0.22, 0.22], [0, height - 0.1, 0]);
  spread(10, width / 10).forEach((x, stripe) =>
    mesh.slab(stripe % 2 ? INK : GOLD, [width / 10, 0.26, 0.2], [x, 0.8, 0]),
  );
  mesh.ball(neon(RED), 0.26, [-width / 2, height + 0.35, 0]);
  mesh.ball(neon(BLUE), 0.26, [width / 2, height + 0.35, 0]);
  mesh.hoop(STEEL, [0.3, 0.08], [0, 2.85, 0.2]);
  mesh.box(GOLD, [0.95, 0.75, 0.3], [0, 2.1, 0.2]);
  mesh.ball(INK, 0.12, [0, 2.5, 0.33]);
}

/** A place faces away from its square, unless it is the landmark in the middle. */
function towardLandmark(place: Place): Point {
  const { x, z } = place.facing;
  const central = DISTRICTS.some(({ centre }) => distance(centre, place) < CENTRAL_METRES);
  return central ? { x: -x, z: -z } : { x, z };
}

function landmarkAt(place: Place): Point {
  const { x, z } = towardLandmark(place);
  return { x: place.x + x * BEHIND_METRES, z: place.z + z * BEHIND_METRES };
}

/** The ground under the bars, which stand across the way to the landmark. */
export function barsAt(place: Place): Box {
  const { width, depth } = BARS;
  const northward = Math.abs(place.facing.z) > Math.abs(place.facing.x);
  return boxAround(landmarkAt(place), northward ? width : depth, northward ? depth : width);
}

/** Points out the inspector's suspects, and puts the one that is framed behind bars. */
export class Custody extends Group implements Layer {
  constructor() {
    super();
    this.add(buildInked(bars));
  }

  react(event: Event, { particles }: SceneContext): void {
    if (event.type === 'framed') {
      particles.scatter('burst', landmarkAt(placeOf(event.placeId)), 2, [RED, BLUE, WHITE], 60);
    }
  }

  draw({ state: { inquiry, prisoner }, player, tags, clutter }: SceneContext): void {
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
      this.rotation.y = Math.atan2(place.x - x, place.z - z);
      clutter.push(barsAt(place));
      label(place, `Under arrest: ${place.name}`);
    }
  }
}

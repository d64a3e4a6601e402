import { Group } from 'three';
import { GNOMES } from '../../content/town/gnomes';
import { propertyAt } from '../../content/town/town';
import type { Event } from '../../sim/state/events';
import { distance } from '../../sim/town/places';
import { buildInked } from '../meshes/model';
import { WHITE } from '../meshes/paint';
import type { Layer, SceneContext } from '../scene/context';
import { GOLD, NEONS } from '../scenery/palette';
import { gnome } from '../scenery/street-furniture';

const DRAWN_METRES = 24;
const CALLING_METRES = 7;

/** Those who are home stand in two rows, either side of the garage door. */
function homeOf(index: number): { x: number; z: number } {
  const side = index % 2 === 0 ? -1 : 1;
  return { x: -8 + side * (2.3 + Math.floor(index / 2) * 0.55), z: -15.6 };
}

/** Nan's runaways, who hop and glint so that they can be told from the gnomes that belong. */
export class Gnomes extends Group implements Layer {
  constructor() {
    super();
    const model = buildInked((mesh) => gnome(mesh, {}, GOLD));
    this.add(...GNOMES.all.map(() => model.clone()));
  }

  react(event: Event, context: SceneContext): void {
    if (event.type === 'gnomeRescued') {
      context.particles.scatter('burst', GNOMES.get(event.gnomeId), 0.8, NEONS, 30);
    }
  }

  draw(context: SceneContext): void {
    const { state, player, elapsedSeconds } = context;
    for (const [index, runaway] of GNOMES.all.entries()) {
      const model = this.children[index]!;
      const place = state.gnomes.indexOf(runaway.id);
      const lost = place < 0;
      const spot = lost ? runaway : homeOf(place);
      const metres = distance(spot, player);
      const hop = lost ? Math.max(0, Math.sin(elapsedSeconds * 5 + index)) * 0.2 : 0;
      model.visible = metres < DRAWN_METRES;
      model.position.set(spot.x, hop, spot.z);
      model.rotation.y = Math.atan2(player.x - spot.x, player.z - spot.z);
      model.scale.setScalar(lost ? 1.4 : 1);
      if (lost && model.visible && context.chance(2)) {
        context.particles.scatter('rise', spot, 1.2, [GOLD, WHITE]);
      }
      if (lost && metres < CALLING_METRES && !propertyAt(player)) {
        context.tags.show(runaway.id, 'name', 'Psst!', spot, 1.6);
      }
    }
  }
}

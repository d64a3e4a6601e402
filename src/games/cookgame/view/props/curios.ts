import { Group } from 'three';
import { CURIOS } from '../../content/town/curios';
import { propertyAt } from '../../content/town/town';
import { hasFeature } from '../../sim/career/ranks';
import type { Event } from '../../sim/state/events';
import { distance } from '../../sim/town/places';
import { buildInked } from '../meshes/model';
import { neon } from '../meshes/paint';
import { SceneContext, type Layer } from '../scene/context';
import { GOLD, LILAC, NEONS } from '../scenery/palette';

const DRAWN_METRES = 24;
const TAGGED_METRES = 7;

/** Parcels that glint where only an effect can reach them. */
export class Curios extends Group implements Layer {
  constructor() {
    super();
    const parcel = buildInked((mesh) => {
      mesh.box(neon(LILAC), [0.45, 0.4, 0.45]);
      mesh.slab(neon(GOLD), [0.1, 0.42, 0.47]);
      mesh.slab(neon(GOLD), [0.47, 0.42, 0.1]);
      [-0.1, 0.1].forEach((x) => mesh.hoop(neon(GOLD), [0.09, 0.03], [x, 0.5, 0]));
    });
    this.add(...CURIOS.all.map(() => parcel.clone()));
  }

  react(event: Event, { particles }: SceneContext): void {
    if (event.type === 'curioFound') {
      const curio = CURIOS.get(event.curioId);
      particles.scatter('burst', curio, curio.height + 0.5, NEONS, 40);
    }
  }

  draw(context: SceneContext): void {
    const { state, player, elapsedSeconds, tags } = context;
    for (const [index, curio] of CURIOS.all.entries()) {
      const parcel = this.children[index]!;
      const metres = distance(curio, player);
      parcel.visible =
        metres < DRAWN_METRES && hasFeature(state, 'tasting') && !state.curios.includes(curio.id);
      parcel.position.set(
        curio.x,
        curio.height + 0.1 * Math.sin(elapsedSeconds * 3) + 0.1,
        curio.z,
      );
      parcel.rotation.y = elapsedSeconds;
      if (parcel.visible && metres < TAGGED_METRES && !propertyAt(player)) {
        tags.show(curio.id, 'name', '?', curio, curio.height + 1.1);
      }
    }
  }
}

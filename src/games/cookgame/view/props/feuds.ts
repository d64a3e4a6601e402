import { Group, type Mesh } from 'three';
import { boxAround, type Place } from '../../content/town/shapes';
import { propertyAt } from '../../content/town/town';
import { RIVALS } from '../../content/trouble/rivals';
import type { Event } from '../../sim/state/events';
import { distance, nearestTo, placeOf } from '../../sim/town/places';
import { buildInked } from '../meshes/model';
import { INK, neon, WHITE } from '../meshes/paint';
import type { MeshBuilder } from '../meshes/mesh-builder';
import type { Layer, SceneContext } from '../scene/context';
import { spread } from '../scenery/facades';
import { CORAL, GOLD, HOT_PINK, LILAC, NAVY, RED, SKY, TEAL } from '../scenery/palette';

const CALLING_CARD_SECONDS = 240;
const BESIDE_DOOR_METRES = 2.9;
/** Toward the wall from the doorstep, clear of the pavement. */
const INWARD_METRES = 0.7;
/** The rivals have corner lots, with a neighbour's wall on the other side of the door. */
const STREET_SIDE = -1;
const FOOTPRINT_METRES = { width: 1.8, depth: 1.2 };
const TAG = { withinMetres: 18, height: 3.1 };

function anchor(mesh: MeshBuilder): void {
  mesh.within({ roll: 0.16 }, () => {
    mesh.box(NAVY, [0.22, 2.1, 0.22], [0, 0.15, 0]);
    mesh.box(NAVY, [1.1, 0.2, 0.2], [0, 1.75, 0]);
    mesh.hoop(GOLD, [0.22, 0.07], [0, 2.42, 0]);
    mesh.within({ at: [0, 1, 0], roll: Math.PI }, () =>
      mesh.hoop(NAVY, [0.82, 0.12], [0, 0, 0], 0.5),
    );
    [-0.82, 0.82].forEach((x) => mesh.tube(NAVY, [0.24, 0, 0.45], [x, 0.95, 0]));
    mesh.hoop(RED, [0.36, 0.12], [0, 1.2, 0.22]);
  });
}

function pyramid(mesh: MeshBuilder): void {
  mesh.tube(HOT_PINK, [1.15, 0.72, 0.8], [0, 0, 0], 4);
  mesh.tube(LILAC, [0.72, 0.36, 0.7], [0, 0.8, 0], 4);
  mesh.tube(neon(GOLD), [0.36, 0, 0.7], [0, 1.6, 0], 4);
}

function brochure(mesh: MeshBuilder): void {
  mesh.box(SKY, [1.8, 2.5, 0.16]);
  mesh.box(TEAL, [1.7, 0.6, 0.06], [0, 0.06, 0.08]);
  // prettier-ignore
  mesh.prism(WHITE, [[-0.5, 0], [0.45, 0], [0.7, 0.3], [-0.65, 0.3]], 0.08, [0, 0.6, 0.13]);
  // prettier-ignore
  mesh.prism(CORAL, [[-0.45, 0], [0.35, 0], [0.35, 1.25]], 0.08, [0, 1, 0.13]);
}

function calculator(mesh: MeshBuilder): void {
  mesh.box(INK, [1.6, 2.4, 0.3]);
  mesh.box(neon('#a5f2c9'), [1.3, 0.5, 0.06], [0, 1.7, 0.15]);
  mesh.hoop(INK, [0.13, 0.035], [0.4, 1.95, 0.2]);
  for (const y of [0.2, 0.68, 1.16]) {
    for (const x of spread(3, 0.46)) {
      mesh.box(x > 0 ? CORAL : WHITE, [0.36, 0.36, 0.1], [x, y, 0.16]);
    }
  }
}

const MODELS: Record<string, Record<'prank' | 'reprisal', (mesh: MeshBuilder) => void>> = {
  'yacht-club': { prank: brochure, reprisal: anchor },
  pyramid: { prank: calculator, reprisal: pyramid },
};

/** Stands a thing to one side of a door, or hides it if there is no door. */
function leaveAt(
  thing: Mesh,
  door: Place | undefined,
  side: number,
  label: string,
  context: SceneContext,
): void {
  thing.visible = door !== undefined;
  if (!door) {
    return;
  }
  const { x, z, facing } = door;
  const across = side * BESIDE_DOOR_METRES;
  thing.position.set(
    x + facing.x * INWARD_METRES + facing.z * across,
    0,
    z + facing.z * INWARD_METRES - facing.x * across,
  );
  thing.rotation.y = Math.atan2(-facing.x, -facing.z);
  const { width, depth } = FOOTPRINT_METRES;
  context.clutter.push(
    facing.z === 0
      ? boxAround(thing.position, depth, width)
      : boxAround(thing.position, width, depth),
  );
  if (distance(context.player, thing.position) < TAG.withinMetres && !propertyAt(context.player)) {
    context.tags.show(label, 'name', label, thing.position, TAG.height);
  }
}

/** What a prank leaves at a rival's door, and a reprisal at the player's. */
export class Feuds extends Group implements Layer {
  private readonly feuds = RIVALS.all.map((profile) => ({
    profile,
    prank: buildInked(MODELS[profile.id]!.prank),
    callingCard: buildInked(MODELS[profile.id]!.reprisal),
    cardSecondsLeft: 0,
  }));

  constructor() {
    super();
    this.add(...this.feuds.flatMap(({ prank, callingCard }) => [prank, callingCard]));
  }

  react(event: Event): void {
    if (event.type === 'reprisal') {
      const feud = this.feuds.find(({ profile }) => profile.id === event.rivalId)!;
      feud.cardSecondsLeft = CALLING_CARD_SECONDS;
    }
  }

  draw(context: SceneContext): void {
    const { state, player } = context;

    // Every property gets one, but only the nearest can be in view.
    const home = nearestTo(
      player,
      state.properties.map(({ id }) => placeOf(id)),
    );
    for (const [index, feud] of this.feuds.entries()) {
      const { id, placeId, labels } = feud.profile;
      const pranked = state.rivals.some(
        (rival) => rival.id === id && rival.prankCooldownSeconds > 0 && !rival.boughtOut,
      );
      const side = index % 2 === 0 ? 1 : -1;
      feud.cardSecondsLeft -= context.seconds;
      leaveAt(
        feud.prank,
        pranked ? placeOf(placeId) : undefined,
        STREET_SIDE,
        labels.prank,
        context,
      );
      leaveAt(
        feud.callingCard,
        feud.cardSecondsLeft > 0 ? home : undefined,
        side,
        labels.reprisal,
        context,
      );
    }
  }
}

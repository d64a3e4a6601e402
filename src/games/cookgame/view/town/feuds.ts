import { Group, type Mesh } from 'three';
import { boxAround, type Place } from '../../content/town/shapes';
import { propertyAt } from '../../content/town/town';
import { RIVALS } from '../../content/trouble/rivals';
import type { Event } from '../../sim/state/events';
import { distance, nearestTo, placeOf } from '../../sim/town/places';
import { sculptInked } from '../clay/model';
import { INK, neon, WHITE } from '../clay/paint';
import type { Sculptor } from '../clay/sculptor';
import type { Layer, Stage } from '../world/stage';
import { spread } from './facades';
import { CORAL, GOLD, HOT_PINK, LILAC, NAVY, RED, SKY, TEAL } from './palette';

const CALLING_CARD_SECONDS = 240;
const BESIDE_DOOR_METRES = 2.9;
/** Toward the wall from the doorstep, clear of the pavement. */
const INWARD_METRES = 0.7;
/** The rivals have corner lots, with a neighbour's wall on the other side of the door. */
const STREET_SIDE = -1;
const FOOTPRINT_METRES = { width: 1.8, depth: 1.2 };
const TAG = { withinMetres: 18, height: 3.1 };

function anchor(clay: Sculptor): void {
  clay.within({ roll: 0.16 }, () => {
    clay.box(NAVY, [0.22, 2.1, 0.22], [0, 0.15, 0]);
    clay.box(NAVY, [1.1, 0.2, 0.2], [0, 1.75, 0]);
    clay.hoop(GOLD, [0.22, 0.07], [0, 2.42, 0]);
    clay.within({ at: [0, 1, 0], roll: Math.PI }, () =>
      clay.hoop(NAVY, [0.82, 0.12], [0, 0, 0], 0.5),
    );
    [-0.82, 0.82].forEach((x) => clay.tube(NAVY, [0.24, 0, 0.45], [x, 0.95, 0]));
    clay.hoop(RED, [0.36, 0.12], [0, 1.2, 0.22]);
  });
}

function pyramid(clay: Sculptor): void {
  clay.tube(HOT_PINK, [1.15, 0.72, 0.8], [0, 0, 0], 4);
  clay.tube(LILAC, [0.72, 0.36, 0.7], [0, 0.8, 0], 4);
  clay.tube(neon(GOLD), [0.36, 0, 0.7], [0, 1.6, 0], 4);
}

function brochure(clay: Sculptor): void {
  clay.box(SKY, [1.8, 2.5, 0.16]);
  clay.box(TEAL, [1.7, 0.6, 0.06], [0, 0.06, 0.08]);
  // prettier-ignore
  clay.prism(WHITE, [[-0.5, 0], [0.45, 0], [0.7, 0.3], [-0.65, 0.3]], 0.08, [0, 0.6, 0.13]);
  // prettier-ignore
  clay.prism(CORAL, [[-0.45, 0], [0.35, 0], [0.35, 1.25]], 0.08, [0, 1, 0.13]);
}

function calculator(clay: Sculptor): void {
  clay.box(INK, [1.6, 2.4, 0.3]);
  clay.box(neon('#a5f2c9'), [1.3, 0.5, 0.06], [0, 1.7, 0.15]);
  clay.hoop(INK, [0.13, 0.035], [0.4, 1.95, 0.2]);
  for (const y of [0.2, 0.68, 1.16]) {
    for (const x of spread(3, 0.46)) {
      clay.box(x > 0 ? CORAL : WHITE, [0.36, 0.36, 0.1], [x, y, 0.16]);
    }
  }
}

const MODELS: Record<string, Record<'prank' | 'reprisal', (clay: Sculptor) => void>> = {
  'yacht-club': { prank: brochure, reprisal: anchor },
  pyramid: { prank: calculator, reprisal: pyramid },
};

/** Stands a thing to one side of a door, or hides it if there is no door. */
function leaveAt(
  thing: Mesh,
  door: Place | undefined,
  side: number,
  label: string,
  stage: Stage,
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
  stage.clutter.push(
    facing.z === 0
      ? boxAround(thing.position, depth, width)
      : boxAround(thing.position, width, depth),
  );
  if (distance(stage.player, thing.position) < TAG.withinMetres && !propertyAt(stage.player)) {
    stage.tags.show(label, 'name', label, thing.position, TAG.height);
  }
}

/** What a prank leaves at a rival's door, and a reprisal at the player's. */
export class Feuds extends Group implements Layer {
  private readonly feuds = RIVALS.all.map((profile) => ({
    profile,
    prank: sculptInked(MODELS[profile.id]!.prank),
    callingCard: sculptInked(MODELS[profile.id]!.reprisal),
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

  draw(stage: Stage): void {
    const { state, player } = stage;
    stage.clutter = [];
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
      feud.cardSecondsLeft -= stage.seconds;
      leaveAt(feud.prank, pranked ? placeOf(placeId) : undefined, STREET_SIDE, labels.prank, stage);
      leaveAt(
        feud.callingCard,
        feud.cardSecondsLeft > 0 ? home : undefined,
        side,
        labels.reprisal,
        stage,
      );
    }
  }
}

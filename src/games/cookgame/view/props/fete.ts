import { Group, type PerspectiveCamera } from 'three';
import { boxAround, type Point } from '../../content/town/shapes';
import { RIVALS } from '../../content/trouble/rivals';
import { FETE_SPOT, JUDGES } from '../../content/trouble/showdowns';
import { feteIsOpen, rocketIsWaiting } from '../../sim/showdowns/showdowns';
import type { Showdown } from '../../sim/state/state';
import { distance } from '../../sim/town/places';
import { isClear } from '../../sim/town/walls';
import { feteTime } from '../../text/showdowns';
import { MeshBuilder } from '../meshes/mesh-builder';
import { buildInked, buildMesh } from '../meshes/model';
import { INK, neon, WHITE } from '../meshes/paint';
import type { Role } from '../people/cast';
import { SceneContext, type Layer } from '../scene/context';
import { spread } from '../scenery/facades';
import {
  BUTTER,
  CORAL,
  CREAM,
  GOLD,
  HOT_PINK,
  NEONS,
  PASTELS,
  PINK,
  RED,
  STEEL,
  TEAL,
  WOOD,
} from '../scenery/palette';

const STAGE_METRES = { depth: 2.6, width: 4.6, height: 0.5 };
const DRAWN_METRES = 50;
export const STAGE: Point = { x: FETE_SPOT.x - 3.4, z: FETE_SPOT.z };
export const STAGE_BOX = boxAround(STAGE, STAGE_METRES.depth, STAGE_METRES.width);

/** It is taken down while it would hide the player. */
const BACKDROP = [boxAround({ x: STAGE.x - 1, z: STAGE.z }, 0.2, STAGE_METRES.width + 1)];

export function judgeSpot(index: number): Point {
  return { x: STAGE.x - 0.4, z: STAGE.z + (1 - index) * 1.4 };
}

/** The judges, and then whoever the player is up against. */
export function feteCast({ judges, rivalId, final, entry }: Showdown): Role[] {
  const rivalIds = final ? RIVALS.all.map(({ id }) => id) : [rivalId];
  return [
    ...judges.map(({ id }, index): Role => ({
      id,
      body: { ...judgeSpot(index), heading: Math.PI / 2 },
      standsOn: STAGE_METRES.height,
      stance: 'idle',
    })),
    ...rivalIds.map((id, index): Role => ({
      id,
      body: { x: STAGE.x + 2.4 + index, z: STAGE.z - 2.8 - index * 0.6, heading: 1.1 },
      stance: 'wave',
      effects: entry,
      tag: ['name', `${RIVALS.get(id).boss}, wearing the entry`],
    })),
  ];
}

/** Nan, who waits beside her rocket and lets nobody forget the time. */
export const NAN_WAITING: Role = {
  id: 'nan',
  body: { x: STAGE.x + 2.2, z: STAGE.z - 1.7, heading: Math.PI / 2 },
  stance: 'wave',
  tag: ['good', 'Nan, in her travelling cardigan'],
};

export function rocketHeight(seconds: number): number {
  return Math.min(52, 1.4 * Math.max(0, seconds - 0.6) ** 2);
}

function buildStage(mesh: MeshBuilder): void {
  const { depth, width, height } = STAGE_METRES;
  mesh.box(WOOD, [depth, height, width]);
  mesh.box(CORAL, [0.12, height - 0.1, width], [depth / 2, 0.02, 0]);
}

function buildBackdrop(mesh: MeshBuilder): void {
  const { height } = STAGE_METRES;
  spread(7, 0.62).forEach((z, index) => {
    mesh.slab(index % 2 === 0 ? CORAL : CREAM, [0.1, 3.3, 0.62], [-1.25, height, z]);
    mesh.ball(index % 2 === 0 ? GOLD : TEAL, 0.31, [-1.15, 3.8, z]);
  });
}

function buildDressing(mesh: MeshBuilder): void {
  const { width, height } = STAGE_METRES;
  mesh.box(WHITE, [0.6, 0.62, width - 0.6], [0.65, height, 0]);
  spread(3, 1.4).forEach((z, index) => {
    mesh.ball(PASTELS[index]!, [0.05, 0.17, 0.17], [0.97, 0.85, z]);
    mesh.tube(STEEL, [0.1, 0.17, 0.1], [0.65, 1.12, z]);
  });
  for (const z of [-width / 2, width / 2]) {
    mesh.tube(WHITE, [0.06, 0.06, 4.2], [1.1, 0, z], 5);
    mesh.ball(neon(HOT_PINK), [0.3, 0.36, 0.3], [1.1, 4.5, z]);
  }
  // prettier-ignore
  mesh.lathe(GOLD, [[0.18, 0], [0.05, 0.1], [0.05, 0.25], [0.24, 0.4], [0.27, 0.65], [0, 0.5]], [0.65, 1.12, -0.7]);
}

function buildRocket(mesh: MeshBuilder): void {
  // prettier-ignore
  mesh.lathe(PINK, [[0.5, 0.3], [1.05, 0.9], [1.1, 1.6]]);
  // prettier-ignore
  mesh.lathe(WHITE, [[1.1, 1.6], [1.05, 2.8], [0.8, 3.6]]);
  mesh.tube(RED, [0.82, 0, 1.3], [0, 3.6, 0], 12);
  mesh.ball(WHITE, 0.24, [0, 4.95, 0]);
  mesh.within({ turn: Math.PI / 2 }, () => {
    mesh.hoop(GOLD, [0.45, 0.08], [0, 2.5, 1.05]);
    mesh.ball('#f7c39c', [0.42, 0.42, 0.15], [0, 2.5, 1.02]);
    mesh.ball(RED, [0.4, 0.2, 0.17], [0, 2.72, 1.03]);
    [-0.13, 0.13].forEach((x) => mesh.ball(INK, 0.05, [x, 2.45, 1.17], 5));
  });
  for (let fin = 0; fin < 4; fin++) {
    // prettier-ignore
    mesh.within({ turn: (fin + 0.5) * (Math.PI / 2) }, () => mesh.prism(TEAL, [[0.7, 0.5], [1.7, 0], [1.6, 1.1], [1, 1.9]], 0.14));
  }
}

/** The stage for showdowns, dressed on the day, and Nan's rocket. */
export class Fete extends Group implements Layer {
  private readonly dressing = buildInked(buildDressing);
  private readonly backdrop = buildInked(buildBackdrop);
  private readonly rocket = buildInked(buildRocket);
  private readonly flame = buildMesh((mesh) => {
    mesh.tube(neon(HOT_PINK), [0, 0.6, 2.6], [0, -2.3, 0]);
    mesh.tube(neon(GOLD), [0, 0.66, 1.4], [0, -1.1, 0]);
  });
  /** Where the rocket is going, hung just above where the camera comes to rest. */
  private readonly moon = buildMesh((mesh) => {
    mesh.ball(neon(CREAM), 9, [-9, 56, 0], 16);
    [
      [-4, -3],
      [2, 4],
      [-3, 3.5],
    ].forEach(([x, z]) => mesh.ball(neon(BUTTER), [1.6, 0.5, 1.6], [x! - 6, 47.9, z!]));
  });

  constructor() {
    super();
    this.add(
      buildInked(buildStage),
      this.dressing.add(this.backdrop),
      this.rocket.add(this.flame),
      this.moon,
    );
    this.position.set(STAGE.x, 0, STAGE.z);
  }

  draw(context: SceneContext, camera: PerspectiveCamera): void {
    const { state, playing, player, tags } = context;
    const cast = playing?.beat.actors.map(({ id }) => id) ?? [];
    const metres = distance(player, STAGE);
    this.visible = state.showdown !== null && metres < DRAWN_METRES;
    this.dressing.visible = playing
      ? cast.some((id) => JUDGES.find(id))
      : feteIsOpen(state) && !rocketIsWaiting(state);
    this.backdrop.visible = playing !== null || isClear(camera.position, player, BACKDROP);
    this.rocket.visible =
      !this.dressing.visible && (rocketIsWaiting(state) || cast.includes('nan'));
    this.rocket.position.y =
      STAGE_METRES.height + (playing?.beat.liftOff ? rocketHeight(playing.seconds) : 0);
    this.flame.visible = this.moon.visible = playing?.beat.liftOff === true;
    this.flame.scale.y = 1 + 0.15 * Math.sin(context.elapsedSeconds * 40);
    if (playing?.beat.liftOff && context.chance(40)) {
      context.particles.scatter('spray', STAGE, this.rocket.position.y, NEONS, 3);
    }
    if (state.showdown) {
      context.clutter.push(STAGE_BOX);
    }
    if (
      this.visible &&
      metres < DRAWN_METRES / 3 &&
      !this.dressing.visible &&
      !this.rocket.visible
    ) {
      tags.show('fete', 'name', `Fête ${feteTime(state)}`, STAGE, 1.4);
    }
  }
}

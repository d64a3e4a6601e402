import { Group } from 'three';
import { distance } from '../../sim/town/places';
import type { MeshBuilder } from '../meshes/mesh-builder';
import { buildInked } from '../meshes/model';
import { WHITE } from '../meshes/paint';
import { changingSolids, fixedSolids } from '../player/town-solids';
import type { SceneContext } from '../scene/context';
import { CORAL, GOLD, TEAL } from '../scenery/palette';
import { playEffect } from '../sound/effects';
import type { GameSession } from '../store';
import type { Toy, ToyPhysics } from './toy-physics';

const BALL_RADIUS = 0.5;
const CONE_HALF_HEIGHT = 0.4;

function beachBall(mesh: MeshBuilder): void {
  mesh.ball(WHITE, BALL_RADIUS - 0.02, [0, 0, 0], 12);
  for (const [index, color] of [CORAL, TEAL, GOLD].entries()) {
    mesh.within({ turn: (index * Math.PI) / 3 }, () =>
      mesh.ball(color, [0.51, 0.5, 0.33], [0, 0, 0], 12),
    );
  }
}

function trafficCone(mesh: MeshBuilder): void {
  mesh.box('#ff8a4d', [0.62, 0.08, 0.62], [0, -CONE_HALF_HEIGHT, 0]);
  mesh.tube('#ff8a4d', [0.26, 0.05, 0.78], [0, -CONE_HALF_HEIGHT, 0]);
  mesh.tube(WHITE, [0.185, 0.14, 0.17], [0, -0.07, 0]);
}

const TOYS = [
  ['ball', -3.5, -9],
  ['ball', -55, 10],
  ['ball', 56, -10],
  ['cone', 15.2, -5],
  ['cone', 16.4, -4.4],
  ['cone', -25, 1.2],
  ['cone', -45, -5],
  ['cone', 44, 5],
] as const;

function createToy([kind, x, z]: (typeof TOYS)[number]): Toy {
  const mesh = buildInked(kind === 'ball' ? beachBall : trafficCone);
  const halfHeight = kind === 'ball' ? BALL_RADIUS : CONE_HALF_HEIGHT;
  mesh.position.set(x, halfHeight, z);
  return { kind, halfHeight, mesh };
}

/** Things to kick. They are no part of the rules, so a reload tidies them away. */
export class Toys extends Group {
  private readonly toys = TOYS.map(createToy);

  constructor() {
    super();
    this.add(...this.toys.map(({ mesh }) => mesh));
  }

  /** Rapier weighs as much as the rest of the game, so it is fetched only once the player sets off. */
  run(session: GameSession, context: SceneContext): () => void {
    const { player } = session.state;
    const start = { x: player.x, z: player.z };
    let physics: ToyPhysics | undefined;
    let phase: 'waiting' | 'fetched' | 'stopped' = 'waiting';
    const fetchPhysics = async (): Promise<void> => {
      const { ToyPhysics } = await import('./toy-physics');
      physics =
        phase === 'stopped'
          ? undefined
          : new ToyPhysics(this.toys, fixedSolids(), () => playEffect('kick'));
    };
    const stopTicking = session.onTick(() => {
      if (phase === 'waiting' && distance(start, player) > 0) {
        phase = 'fetched';
        // If it never comes, the toys stay where they are and the game goes on.
        fetchPhysics().catch(() => {});
      }
      physics?.tick(context.previous, player, () => changingSolids(session.state, context.clutter));
    });
    return () => {
      phase = 'stopped';
      stopTicking();
      physics?.free();
    };
  }
}

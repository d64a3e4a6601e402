import { ActiveEvents, ColliderDesc, EventQueue, RigidBodyDesc, World } from '@dimforge/rapier3d';
import type { Collider, RigidBody } from '@dimforge/rapier3d';
import type { Object3D } from 'three';
import type { Point } from '../../content/town/shapes';
import { TICKS_PER_SECOND } from '../../content/tuning';
import { distance } from '../../sim/town/places';
import type { Solid } from '../player/collision';

export interface Toy {
  kind: 'ball' | 'cone';
  /** From its middle to the ground. */
  halfHeight: number;
  mesh: Object3D;
}

const WALL_HALF_HEIGHT = 6;
/** It glides just clear of the ground. */
const CAPSULE = { radius: 0.4, halfHeight: 0.45, y: 0.91 };
const KICK_METRES_PER_SECOND = 4.5;
/** Nobody covers this much ground in a tick, so a resting toy any farther off needs no physics. */
const REACH_METRES = 2.5;

function shapeOf(solid: Solid): ColliderDesc {
  if ('radius' in solid) {
    return ColliderDesc.cylinder(1.5, solid.radius).setTranslation(solid.x, 1, solid.z);
  }
  const { minX, maxX, minZ, maxZ } = solid;
  return ColliderDesc.cuboid((maxX - minX) / 2, WALL_HALF_HEIGHT, (maxZ - minZ) / 2).setTranslation(
    (minX + maxX) / 2,
    WALL_HALF_HEIGHT - 1,
    (minZ + maxZ) / 2,
  );
}

/** Rolls and topples the toys, among the town's solids and the player's legs. */
export class ToyPhysics {
  private readonly world = new World({ x: 0, y: -9.81, z: 0 });
  private readonly collisions = new EventQueue(true);
  private readonly player = this.world.createRigidBody(RigidBodyDesc.kinematicPositionBased());
  private readonly toys: { mesh: Object3D; body: RigidBody }[];
  private readonly onKick: () => void;
  private changing: { key: string; colliders: Collider[] } = { key: '', colliders: [] };

  constructor(toys: readonly Toy[], fixed: readonly Solid[], onKick: () => void) {
    const { world } = this;
    this.onKick = onKick;
    world.timestep = 1 / TICKS_PER_SECOND;
    world.createCollider(ColliderDesc.cuboid(120, 1, 60).setTranslation(0, -1, 0));
    world.createCollider(ColliderDesc.capsule(CAPSULE.halfHeight, CAPSULE.radius), this.player);
    fixed.forEach((solid) => world.createCollider(shapeOf(solid)));
    this.toys = toys.map((toy) => ({ mesh: toy.mesh, body: this.createBody(toy) }));
  }

  /** One tick, in which the player went from one point to the other. */
  tick(from: Point, to: Point, findChanging: () => readonly Solid[]): void {
    const isAstir = this.toys.some(
      ({ mesh, body }) => !body.isSleeping() || distance(mesh.position, to) < REACH_METRES,
    );
    if (!isAstir) {
      return;
    }
    this.replaceChanging(findChanging());
    this.player.setTranslation({ x: from.x, y: CAPSULE.y, z: from.z }, true);
    this.player.setNextKinematicTranslation({ x: to.x, y: CAPSULE.y, z: to.z });
    this.world.step(this.collisions);
    this.collisions.drainCollisionEvents((first, second, started) => {
      const pair = [first, second].map((handle) => this.world.getCollider(handle)?.parent());
      const kicked = pair.find((body) => body?.isDynamic());
      if (started && kicked && pair.some((body) => body?.isKinematic())) {
        this.onKick();
        kicked.applyImpulse({ x: 0, y: KICK_METRES_PER_SECOND * kicked.mass(), z: 0 }, true);
      }
    });
    for (const { mesh, body } of this.toys) {
      mesh.position.copy(body.translation());
      mesh.quaternion.copy(body.rotation());
    }
  }

  free(): void {
    this.collisions.free();
    this.world.free();
  }

  private createBody({ kind, halfHeight, mesh }: Toy): RigidBody {
    const body = this.world.createRigidBody(
      RigidBodyDesc.dynamic()
        .setTranslation(...mesh.position.toArray())
        .setLinearDamping(0.5)
        .setAngularDamping(0.8),
    );
    const shape =
      kind === 'ball'
        ? ColliderDesc.ball(halfHeight).setRestitution(1.1)
        : ColliderDesc.cone(halfHeight, 0.3);
    this.world.createCollider(shape.setActiveEvents(ActiveEvents.COLLISION_EVENTS), body);
    return body;
  }

  private replaceChanging(solids: readonly Solid[]): void {
    const key = JSON.stringify(solids);
    if (key !== this.changing.key) {
      this.changing.colliders.forEach((collider) => this.world.removeCollider(collider, true));
      const colliders = solids.map((solid) => this.world.createCollider(shapeOf(solid)));
      this.changing = { key, colliders };
    }
  }
}

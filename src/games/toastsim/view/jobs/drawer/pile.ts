import type RAPIER from '@dimforge/rapier3d';
import { Box3, Matrix4, Quaternion, Vector3, type Object3D } from 'three';
import { nextBetween, nextChance, type Random } from '../../../../../core/random';
import { TICK_SECONDS } from '../../../sim/parts/clock';

type Rapier = typeof RAPIER;

/** The inside of the open drawer. */
export const TRAY = { width: 4.3, depth: 2.5, floor: -0.62, z: 3.78, wall: 0.55 };

const GRAVITY = 30;
const SUBSTEPS = 3;
const SETTLING_TICKS = 45;
const THINNEST_COLLIDER = 0.03;
/** Accelerations, so that every piece feels the same in the hand whatever its mass. */
const SPRING = { stiffness: 260, damping: 24, most: 210 };
const FRICTION = 0.35;
const HELD_DAMPING = 9;
const LOOSE_DAMPING = 1.5;
/** A piece whose face is tipped further than this cosine is rolled flat, at this rate. */
const TOPPLE = { cosine: 0.6, radiansPerSecond: 12 };
const UP = new Vector3(0, 1, 0);

/** The physics engine is large, so it is fetched only once an order calls for the drawer. */
export async function loadRapier(): Promise<Rapier> {
  return (await import('@dimforge/rapier3d')).default;
}

/** A pose inside the tray. Long things may lie either way round, and labels stay the right way up. */
function scatter(
  bounds: Box3,
  height: number,
  random: Random,
): { place: Vector3; turn: Quaternion } {
  const size = bounds.getSize(new Vector3());
  const reversed = size.x > 2 * size.z && nextChance(random, 0.5);
  const bearing = nextBetween(random, -0.5, 0.5) + (reversed ? Math.PI : 0);
  const turn = new Quaternion().setFromAxisAngle(UP, bearing);
  const within = (room: number, length: number): number =>
    nextBetween(random, -0.45, 0.45) * (room - length);
  const place = new Vector3(
    within(TRAY.width, size.x),
    TRAY.floor + height,
    TRAY.z + within(TRAY.depth, size.z + 0.3),
  );
  const foot = bounds.getCenter(new Vector3()).setY(bounds.min.y);
  return { place: place.sub(foot.applyQuaternion(turn)), turn };
}

/** Seen edge on, a fork is a knife, so nothing is left standing on its edge. */
function topple(body: RAPIER.RigidBody, turn: Quaternion): void {
  const face = UP.clone().applyQuaternion(turn);
  if (Math.abs(face.y) < TOPPLE.cosine) {
    const nearerFlat = UP.clone().multiplyScalar(face.y < 0 ? -1 : 1);
    body.setAngvel(face.cross(nearerFlat).setLength(TOPPLE.radiansPerSecond), true);
  }
}

/** A heap of things in the drawer, which pushes back when one is pulled out. */
export class Pile {
  private readonly rapier: Rapier;
  private readonly world: RAPIER.World;
  private readonly bodies = new Map<Object3D, RAPIER.RigidBody>();

  constructor(rapier: Rapier) {
    this.rapier = rapier;
    this.world = new rapier.World({ x: 0, y: -GRAVITY, z: 0 });
    this.world.timestep = TICK_SECONDS / SUBSTEPS;
    const { width, depth, floor, z, wall } = TRAY;
    const block = (size: [number, number, number], ...centre: [number, number, number]): unknown =>
      this.world.createCollider(rapier.ColliderDesc.cuboid(...size).setTranslation(...centre));
    block([9, 1, 9], 0, floor - 1, z);
    // Three walls are far taller than they look, so that nothing is ever flung out of reach.
    block([1, 6, 9], width / 2 + 1, 0, z);
    block([1, 6, 9], -width / 2 - 1, 0, z);
    block([9, 6, 1], 0, 0, z + depth / 2 + 1);
    block([9, 1, 4], 0, floor + wall - 0.93, z - depth / 2 - 4);
  }

  /** Lets a model go at a height over the floor. Each of its children becomes one box of its collider. */
  drop(model: Object3D, height: number, random: Random, pose?: Matrix4 | null): void {
    const { RigidBodyDesc, ColliderDesc } = this.rapier;
    model.position.set(0, 0, 0);
    model.quaternion.identity();
    model.updateMatrixWorld(true);
    const { place, turn } = scatter(new Box3().setFromObject(model), height, random);
    pose?.decompose(place, turn, new Vector3());
    const body = this.world.createRigidBody(
      RigidBodyDesc.dynamic()
        .setTranslation(...place.toArray())
        .setRotation(turn)
        .setCcdEnabled(true),
    );
    for (const part of model.children) {
      const box = new Box3().setFromObject(part);
      const half = box
        .getSize(new Vector3())
        .multiplyScalar(0.5)
        .clampScalar(THINNEST_COLLIDER, Infinity);
      const collider = ColliderDesc.cuboid(...half.toArray()).setTranslation(
        ...box.getCenter(new Vector3()).toArray(),
      );
      this.world.createCollider(collider.setFriction(FRICTION), body);
    }
    this.bodies.set(model, body);
  }

  /** Tips the models in, first to last, and waits for them to lie still. One with a pose goes back to it. */
  fill(models: readonly Object3D[], random: Random, poses: readonly (Matrix4 | null)[] = []): void {
    const restored = poses.length > 0;
    let height = restored ? TRAY.wall : 0;
    for (const [index, model] of models.entries()) {
      const thickness = new Box3().setFromObject(model).getSize(new Vector3()).y;
      this.drop(model, height + 0.1, random, poses[index]);
      height += poses[index] ? 0 : thickness + 0.05;
    }
    for (let tick = 0; tick < (restored ? 1 : SETTLING_TICKS); tick++) {
      this.tick(null);
    }
  }

  remove(model: Object3D): void {
    const body = this.bodies.get(model);
    if (body) {
      this.world.removeRigidBody(body);
      this.bodies.delete(model);
    }
  }

  /** Runs one tick, with one piece pulled toward the hand. It returns how much the pile stirred. */
  tick(pull: { model: Object3D; toward: Vector3 } | null): number {
    const held = pull && this.bodies.get(pull.model);
    for (let step = 0; step < SUBSTEPS; step++) {
      if (held) {
        this.pull(held, pull.toward);
      }
      this.world.step();
    }
    let stir = 0;
    for (const [model, body] of this.bodies) {
      body.setAngularDamping(body === held ? HELD_DAMPING : LOOSE_DAMPING);
      model.position.copy(body.translation());
      model.quaternion.copy(body.rotation());
      topple(body, model.quaternion);
      stir += body === held ? 0 : new Vector3().copy(body.linvel()).length();
    }
    return stir;
  }

  free(): void {
    this.world.free();
  }

  /** A spring with a limit to its force: it drags a piece free, but never through another. */
  private pull(body: RAPIER.RigidBody, toward: Vector3): void {
    const push = toward
      .clone()
      .sub(body.worldCom())
      .multiplyScalar(SPRING.stiffness)
      .addScaledVector(new Vector3().copy(body.linvel()), -SPRING.damping)
      .clampLength(0, SPRING.most);
    push.y += GRAVITY;
    body.applyImpulse(push.multiplyScalar(body.mass() * this.world.timestep), true);
  }
}

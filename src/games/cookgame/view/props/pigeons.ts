import { Color, InstancedMesh, MathUtils, Object3D, Vector3, type PerspectiveCamera } from 'three';
import type { Point } from '../../content/town/shapes';
import { DISTRICTS } from '../../content/town/town';
import { hourOf } from '../../sim/town/clock';
import { distance } from '../../sim/town/places';
import { createPaintMaterial } from '../meshes/material';
import { INK_METRES } from '../meshes/model';
import { INK, hashToUnit, WHITE } from '../meshes/paint';
import { MeshBuilder } from '../meshes/mesh-builder';
import { lampsAreOn } from '../sky/daylight';
import { playEffect } from '../sound/effects';
import type { Layer, SceneContext } from '../scene/context';
import { gull } from '../scenery/street-furniture';

const BIRDS_IN_A_FLOCK = 5;
const STARTLED_METRES = 2.6;
const DRAWN_METRES = 34;
/** A bird that flies at the camera shrinks away between these distances. */
const LENS_METRES = { gone: 2.5, whole: 6 };
/** A little past the edge of the screen, which is at 1. */
const OUT_OF_VIEW = 1.2;
const FLIGHT = { seconds: 6, height: 6, reach: 4 };
const PLUMAGE = { suburb: '#cfc4ee', wharf: WHITE, downtown: '#b3bce0' };
/** From the centre of each district. */
// prettier-ignore
const PATCHES = [[-2.5, -12.6], [-16, 2], [3, 10]] as const;

interface Flock extends Point {
  plumage: Color;
  /** Since they last took off. */
  seconds: number;
}

const placing = new Object3D();
const onScreen = new Vector3();

function buildBird(): MeshBuilder {
  const mesh = new MeshBuilder();
  mesh.inked(INK_METRES, () => gull(mesh, {}));
  [-0.09, 0.09].forEach((x) => mesh.ball(INK, 0.028, [x, 0.43, 0.21], 4));
  return mesh;
}

/** Birds that peck at the road until somebody runs at them. They roost at night. */
export class Pigeons extends InstancedMesh implements Layer {
  private readonly flocks: Flock[] = DISTRICTS.flatMap(({ id, centre }) =>
    PATCHES.map(([x, z]) => ({
      x: centre.x + x,
      z,
      plumage: new Color(PLUMAGE[id]),
      seconds: Infinity,
    })),
  );

  constructor() {
    super(
      buildBird().toGeometry(),
      createPaintMaterial(),
      DISTRICTS.length * PATCHES.length * BIRDS_IN_A_FLOCK,
    );
    this.setColorAt(0, new Color());
    this.frustumCulled = false;
  }

  draw({ state, player, seconds, elapsedSeconds }: SceneContext, camera: PerspectiveCamera): void {
    const awake = lampsAreOn(hourOf(state)) ? [] : this.flocks;
    this.count = 0;
    for (const flock of awake.filter((each) => distance(each, player) < DRAWN_METRES)) {
      flock.seconds += seconds;
      if (flock.seconds > FLIGHT.seconds && distance(flock, player) < STARTLED_METRES) {
        flock.seconds = 0;
        playEffect('flutter');
      }
      for (let bird = 0; bird < BIRDS_IN_A_FLOCK; bird++) {
        this.place(flock, bird, elapsedSeconds, camera);
      }
    }
    this.instanceMatrix.needsUpdate = true;
    this.instanceColor!.needsUpdate = true;
  }

  /** A flight is one loop, out and up and back to where it began. */
  private place(flock: Flock, bird: number, time: number, camera: PerspectiveCamera): void {
    const quirk = hashToUnit(flock.x, bird);
    const flown = Math.min(1, flock.seconds / FLIGHT.seconds);
    const aloft = Math.sin(flown * Math.PI);
    const angle = bird * 1.26 + quirk + flown * 2 * Math.PI;
    const reach = 0.4 + quirk + aloft * FLIGHT.reach;
    const peck = Math.max(0, Math.sin(time * (2 + quirk * 2) + bird) - 0.6) * 2;
    placing.position.set(
      flock.x + Math.sin(angle) * reach,
      aloft * FLIGHT.height * (0.6 + quirk * 0.6),
      flock.z + Math.cos(angle) * reach,
    );
    const { x, y, z } = onScreen.copy(placing.position).project(camera);
    if (z > 1 || Math.max(Math.abs(x), Math.abs(y)) > OUT_OF_VIEW) {
      return;
    }
    placing.rotation.set(flown < 1 ? 0 : peck, angle + Math.PI / 2, 0, 'YXZ');
    placing.scale.set(flown < 1 ? 1.7 + Math.sin(time * 24 + bird) * 0.8 : 1, 1, 1);
    const metres = placing.position.distanceTo(camera.position);
    placing.scale.multiplyScalar(
      flown < 1 ? MathUtils.smoothstep(metres, LENS_METRES.gone, LENS_METRES.whole) : 1,
    );
    placing.updateMatrix();
    this.setMatrixAt(this.count, placing.matrix);
    this.setColorAt(this.count++, flock.plumage);
  }
}

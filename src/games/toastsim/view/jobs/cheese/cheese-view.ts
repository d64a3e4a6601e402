import {
  CapsuleGeometry,
  CylinderGeometry,
  InstancedMesh,
  Object3D,
  PlaneGeometry,
  TorusGeometry,
  type Group,
} from 'three';
import type { DeepReadonly } from '../../../../../core/deep-readonly';
import { clamp } from '../../../../../core/maths';
import { createRandom, nextBetween, nextFloat } from '../../../../../core/random';
import type { Voice } from '../../../../../shell/audio/sounds';
import { GRATER } from '../../../content/jobs/cheese/grater';
import type { CheeseWork } from '../../../sim/jobs/cheese/cheese';
import { fill } from '../../cafe/pictures';
import { createPlate, PLATE_TOP } from '../../graphics/crockery';
import { gloss, metal, paint, satin, surface } from '../../graphics/materials';
import { PALETTE } from '../../graphics/palette';
import { at, bake, box, createHandle, group, mesh, shadow, tube } from '../../graphics/shapes';
import { ease, upright, type JobView, type Scene, type SceneContext } from '../../render/scene';

const CHEDDAR = '#ffb733';
const SKIN = '#eeb48e';
const BLOCK_LENGTH = 1;
const SHREDS_PER_GRAM = 5;
const FACE_Z = 0.36;
const TOP = GRATER.face.top + 0.25;

function createGrater(): Group {
  const map = paint(256, 384, (pen) => {
    fill(pen, '#ffffff', 'M0 0h256v384H0z');
    for (let tooth = 0; tooth < 55; tooth++) {
      const row = Math.floor(tooth / 5);
      const [x, y] = [30 + (tooth % 5) * 44 + (row % 2) * 20, 30 + row * 31];
      fill(pen, '#8d9296', `M${x - 13} ${y}q13 34 26 0z`);
      fill(pen, '#231e1c', `M${x - 12} ${y}q12-13 24 0q-12 9-24 0z`);
    }
  });
  // A slight belly gives the steel something to reflect.
  const face = new PlaneGeometry(1.24, TOP - 0.25, 8, 8);
  const [position, normal] = [face.getAttribute('position'), face.getAttribute('normal')];
  for (let vertex = 0; vertex < position.count; vertex++) {
    normal.setXYZ(vertex, position.getX(vertex) * 0.55, 0.52 + position.getY(vertex) * 0.1, 0.85);
  }
  return group(
    mesh(face, surface('metal', { map }), [0, TOP / 2 + 0.06, FACE_Z + 0.005]),
    bake(
      mesh(box(1.36, TOP - 0.1, FACE_Z * 2, 0.07), metal(), [0, TOP / 2 + 0.05, 0]),
      mesh(box(1.44, 0.14, 0.8, 0.06), gloss(PALETTE.tomato), [0, 0.12, 0]),
      at(createHandle(0.55, metal(), 0.37).rotateX(-Math.PI / 2), [0, TOP - 0.05, 0]),
      mesh(new CapsuleGeometry(0.1, 0.7, 4, 12).rotateZ(Math.PI / 2), gloss(PALETTE.tomato), [
        0,
        TOP + 0.37,
        0,
      ]),
    ),
  );
}

/** A heap that grows from the middle out as its count rises. Short strokes make short shreds. */
function createHeap({ grams, strokes }: CheeseWork): InstancedMesh {
  const random = createRandom('shreds');
  const most = GRATER.blockGrams * SHREDS_PER_GRAM;
  const heap = new InstancedMesh(
    new TorusGeometry(0.2, 0.018, 4, 5, 1.3).translate(-0.15, -0.1, 0),
    satin(CHEDDAR),
    most,
  );
  const shred = new Object3D();
  for (let index = 0; index < most; index++) {
    const grown = Math.cbrt((index + 1) / most);
    const [out, bearing] = [Math.sqrt(nextFloat(random)), nextBetween(random, 0, 7)];
    shred.position.set(
      out * grown * 0.6 * Math.cos(bearing),
      (1 - out) * grown * 0.42 + 0.03,
      out * grown * 0.42 * Math.sin(bearing),
    );
    shred.rotation.set(
      nextBetween(random, 1.1, 2),
      nextBetween(random, -0.4, 0.4),
      nextBetween(random, 0, 7),
    );
    shred.scale.setScalar(clamp(strokes[index % strokes.length] ?? 1, 0.4, 1.1));
    shred.updateMatrix();
    heap.setMatrixAt(index, shred.matrix);
  }
  heap.computeBoundingSphere();
  heap.count = Math.min(most, Math.round(grams * SHREDS_PER_GRAM));
  return heap;
}

/** Four fingers over the end of the block, each ready for a blue plaster, and a sleeve. */
function createFist(): { root: Group; plasters: Object3D[] } {
  const places = [-0.21, -0.07, 0.07, 0.21];
  const fingers = places.map((x) =>
    mesh(new CapsuleGeometry(0.075, 0.3, 4, 10).rotateX(Math.PI / 2 - 0.35), satin(SKIN), [
      x,
      0.29,
      0.1,
    ]),
  );
  const plasters = places.map((x) =>
    mesh(
      new CylinderGeometry(0.083, 0.083, 0.14, 12).rotateX(Math.PI / 2 - 0.35),
      satin('#3f8fe0'),
      [x, 0.28, 0.06],
    ),
  );
  const hand = bake(
    ...fingers,
    mesh(box(0.6, 0.56, 0.3, 0.14), satin(SKIN), [0, 0.12, 0.27]),
    mesh(
      new CapsuleGeometry(0.085, 0.26, 4, 10).rotateX(Math.PI / 2),
      satin(SKIN),
      [-0.3, -0.06, 0.1],
    ),
    mesh(
      new CapsuleGeometry(0.19, 0.4, 4, 12).rotateX(Math.PI / 2),
      satin(SKIN),
      [0.03, 0.06, 0.6],
    ),
    mesh(
      tube(
        [
          [0.03, 0.06, 0.72],
          [0.1, 0.03, 1.1],
          [0.9, -0.3, 2.4],
          [3.4, -0.5, 5.5],
        ],
        0.26,
      ),
      satin(PALETTE.china),
    ),
  );
  return { root: group(hand, ...plasters), plasters };
}

function createGraterScene(work: DeepReadonly<CheeseWork>, { particles }: SceneContext): Scene {
  const heap = at(createHeap({ ...work, strokes: [] }), [0, PLATE_TOP, 0.72]);
  const block = mesh(
    box(0.52, 0.44, BLOCK_LENGTH, 0.05).translate(0, 0, BLOCK_LENGTH / 2),
    satin(CHEDDAR),
  );
  const fist = createFist();
  const held = group(block, fist.root);
  let away = 0.3;
  return {
    scenery: group(
      at(createPlate(1.45), [0, 0, 0.3]),
      at(shadow(1.4, 0.8, 'square'), [0, PLATE_TOP, 0]),
      createGrater(),
    ),
    root: group(heap, held),
    plane: upright(FACE_Z),
    steering: 'straight',
    handHome: { x: 0, y: GRATER.face.top },
    shot: { target: [0.1, 1.2, 0.4], width: 2.9, height: 3.3, pitch: 16, yaw: -36 },

    draw({ pointer, hand, seconds, time }) {
      away = ease(away, work.winceSeconds > 0 ? 0.7 : hand.down ? 0 : 0.22, 18, seconds);
      const rocking = work.slip / GRATER.knuckleSlip + work.winceSeconds;
      held.position.set(pointer.x, Math.max(0.4, pointer.y), FACE_Z + away);
      block.rotation.x = 0.25 * rocking * Math.sin(time * 38);
      block.scale.z = Math.max(0.02, work.stub);
      fist.root.position.z = work.stub * BLOCK_LENGTH;
      fist.plasters.forEach((plaster, finger) => (plaster.visible = finger < work.knuckles));
      heap.count = Math.min(heap.instanceMatrix.count, Math.round(work.grams * SHREDS_PER_GRAM));
    },
    cue({ name, amount = 0 }) {
      const scatter = name === 'fling' ? 7 : 0.8;
      particles.throw({
        at: [held.position.x, held.position.y - 0.2, FACE_Z + 0.1],
        colour: CHEDDAR,
        count: amount * 4,
        size: 0.028,
        radius: 0.2,
        velocity: [0, 0, 0.8],
        scatter,
        floor: PLATE_TOP,
      });
    },
  };
}

function rasp(grams: number): Voice[] {
  return [{ wave: 'noise', hertz: 1100 + grams * 2200, resonance: 4, seconds: 0.06, gain: 0.28 }];
}

export const cheeseView: JobView<CheeseWork> = {
  scenes: { grater: createGraterScene },
  plate: createHeap,
  sounds: {
    grate: { voices: rasp },
    fling: { voices: rasp, caption: 'Cheese flies off the plate' },
    knuckle: {
      voices: () => [{ wave: 'sawtooth', hertz: 620, toHertz: 180, seconds: 0.35, gain: 0.16 }],
      caption: 'Ow',
    },
  },
};

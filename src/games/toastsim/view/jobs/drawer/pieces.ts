import {
  DoubleSide,
  Mesh,
  MeshMatcapMaterial,
  Raycaster,
  ShaderMaterial,
  Vector3,
  type Color,
  type Object3D,
} from 'three';
import { pick, shuffled, type Random } from '../../../../../core/random';
import { once } from '../../../../../shell/graphics/dispose';
import { PIECES, type PieceId } from '../../../content/jobs/drawer/drawer';
import { piecesBeside, type DrawerWork } from '../../../sim/jobs/drawer/drawer';
import { copyOf } from '../../graphics/materials';
import { at, group } from '../../graphics/shapes';
import { createMustardJar } from '../steak/mustard-jars';
import { createCutlery, isCutlery } from './cutlery';

export interface Piece {
  id: PieceId;
  model: Object3D;
  /** Dims or brightens the whole piece. */
  light(level: number): void;
}

const SPARES = 4;
/** The share of the pile that lies under the wanted piece. */
const WANTED_DEPTH = 0.7;
/** A press this far from a piece still takes it. */
const FUMBLE_OFFSETS = [0, 0.06, -0.06, 0.13, -0.13, 0.22, -0.22];
const MUSTARD_CLUTTER: readonly PieceId[] = [
  'teaspoon',
  'pickle-fork',
  'jam-spoon',
  'sundae-spoon',
];

/** Draws a part again, dark and a little down the screen, which parts steel from the steel below. */
const dropShadow = once(
  () =>
    new ShaderMaterial({
      side: DoubleSide,
      vertexShader: `void main() {
        vec4 seen = modelViewMatrix * vec4(position, 1.0);
        gl_Position = projectionMatrix * (seen + vec4(0.016, -0.02, -0.045, 0.0));
      }`,
      fragmentShader: 'void main() { gl_FragColor = vec4(0.05, 0.11, 0.1, 1.0); }',
    }),
);

function createModel(id: PieceId): Object3D {
  if (isCutlery(id)) {
    const cutlery = createCutlery(id);
    for (const part of cutlery.children) {
      if (part instanceof Mesh) {
        part.add(new Mesh(part.geometry, dropShadow()));
      }
    }
    return cutlery;
  }
  const jar = createMustardJar(id);
  jar.rotation.x = -Math.PI / 2;
  return group(at(jar, [0, 0.25, 0.4]));
}

export function createPiece(id: PieceId): Piece {
  const model = createModel(id);
  const parts: { colour: Color; own: Color }[] = [];
  model.traverse((part) => {
    if (part instanceof Mesh && part.material instanceof MeshMatcapMaterial) {
      part.material = copyOf(part.material);
      parts.push({ colour: part.material.color, own: part.material.color.clone() });
    }
  });
  return {
    id,
    model,
    light: (level) => parts.forEach(({ colour, own }) => colour.copy(own).multiplyScalar(level)),
  };
}

/** From the bottom of the drawer up. What is wanted is never on top. */
export function stock({ wanted }: DrawerWork, random: Random): PieceId[] {
  const others = piecesBeside(wanted).filter((id) => id !== wanted);
  const spares =
    PIECES[wanted].set === 'cutlery'
      ? Array.from({ length: SPARES }, () => pick(random, others))
      : MUSTARD_CLUTTER;
  const heap = shuffled(random, [...others, ...spares]);
  return heap.toSpliced(Math.floor(heap.length * WANTED_DEPTH), 0, wanted);
}

export function pieceUnder(
  pieces: readonly Piece[],
  eye: Vector3,
  hand: Vector3,
): Piece | undefined {
  const models = pieces.map(({ model }) => model);
  for (const offset of FUMBLE_OFFSETS) {
    const aim = hand
      .clone()
      .add(new Vector3(offset / 2, 0, offset))
      .sub(eye)
      .normalize();
    const [hit] = new Raycaster(eye, aim).intersectObjects(models);
    if (hit) {
      return pieces.find(({ model }) => model.getObjectById(hit.object.id));
    }
  }
  return undefined;
}

import {
  Color,
  Euler,
  Float32BufferAttribute,
  IcosahedronGeometry,
  InstancedMesh,
  Matrix4,
  Quaternion,
  Vector3,
  type BufferGeometry,
  type Object3D,
} from 'three';
import { mergeVertices } from 'three/addons/utils/BufferGeometryUtils.js';
import type { DeepReadonly } from '../../../../../core/deep-readonly';
import { smoothstep } from '../../../../../core/maths';
import { ASSEMBLY } from '../../../content/jobs/topping/assembly';
import { worksOf } from '../../../sim/jobs/job';
import type { ToastWork } from '../../../sim/jobs/toast/work';
import { isOnToast, type ToppingWork } from '../../../sim/jobs/topping/topping';
import { distance } from '../../../sim/parts/hand';
import type { Work } from '../../../sim/shift/ticket';
import { surface } from '../../graphics/materials';
import { group, shadow } from '../../graphics/shapes';
import { roastOf } from '../chop/board-scene';
import { DICE_COLOURS } from '../chop/vegetables';
import { createSliceMesh } from '../toast/slice-mesh';

const DIE = 0.22;
const CHARRED = new Color('#2a120b');
const BASIL = new Color('#3d7d26');
/** Each piece that the rules count is drawn with one fleck of onion or basil beside it. */
const DRAWN_PER_PIECE = 2;

/** A cube gone soft, with the skin still on one side. */
function createMorsel(): BufferGeometry {
  const geometry = mergeVertices(
    new IcosahedronGeometry(1, 2).deleteAttribute('uv').deleteAttribute('normal'),
  );
  const position = geometry.getAttribute('position');
  const shades: number[] = [];
  const point = new Vector3();
  for (let vertex = 0; vertex < position.count; vertex++) {
    const { x, y, z } = point.fromBufferAttribute(position, vertex);
    const squared = (x ** 6 + y ** 6 + z ** 6) ** (-1 / 6);
    point.multiplyScalar(squared * DIE * (0.5 + 0.04 * Math.sin(x * 5 + z * 3 + y * 2)));
    position.setXYZ(vertex, point.x, point.y * 0.75, point.z * (1 + 0.25 * x));
    const skin = smoothstep(0.3, 0.8, x);
    shades.push(1 - 0.35 * skin, 1.25 - 0.9 * skin, 1.25 - 0.8 * skin);
  }
  geometry.setAttribute('color', new Float32BufferAttribute(shades, 3)).computeVertexNormals();
  return geometry;
}

/** Glossy dice, wherever they are: in the bowl, on the spoon, on the toast. */
export class Dice extends InstancedMesh {
  private readonly tomato: Color;

  constructor(works: DeepReadonly<Work[]>) {
    super(
      createMorsel(),
      surface('gloss', { vertexColors: true }),
      ASSEMBLY.pieces * DRAWN_PER_PIECE,
    );
    const burnt = Math.max(0, roastOf(works) - 0.45) * 1.8;
    this.tomato = new Color(DICE_COLOURS.tomato).lerp(CHARRED, Math.min(1, burnt));
    this.frustumCulled = false;
    this.setColorAt(0, this.tomato);
  }

  show(positions: Vector3[]): void {
    this.count = positions.length * DRAWN_PER_PIECE;
    positions.forEach((position, index) => {
      const sway = (rate: number): number => Math.sin(index * rate + 1);
      const turn = new Quaternion().setFromEuler(
        new Euler(sway(7.1) * 0.4, index * 2.4, sway(3.7) * 0.4),
      );
      const leaf = index % 4 === 1;
      const beside = new Vector3(sway(5.3) * 0.1, 0.09, sway(9.7) * 0.1).add(position);
      const fleck = leaf ? new Vector3(1.1, 0.12, 0.42) : new Vector3(0.5, 0.2, 0.36);
      const size = new Vector3(1 + sway(2.9) * 0.15, 1, 1 + sway(4.3) * 0.15);
      this.setMatrixAt(index * 2, new Matrix4().compose(position, turn, size));
      this.setMatrixAt(index * 2 + 1, new Matrix4().compose(beside, turn, fleck));
      this.setColorAt(
        index * 2,
        this.tomato.clone().offsetHSL(sway(6.1) * 0.008, 0, sway(8.3) * 0.05),
      );
      this.setColorAt(
        index * 2 + 1,
        leaf ? BASIL : new Color(index % 4 ? DICE_COLOURS.onion : '#b9619b'),
      );
    });
    this.instanceMatrix.needsUpdate = true;
    this.instanceColor!.needsUpdate = true;
  }
}

interface Bruschetta {
  /** Its origin is under the middle of the toast. */
  root: Object3D;
  top: number;
  update(): void;
}

export function createBruschetta(
  work: DeepReadonly<ToppingWork>,
  works: DeepReadonly<Work[]>,
): Bruschetta {
  const [toast] = worksOf<ToastWork>({ works }, 'toast');
  const top = (toast?.slice.thickness ?? 0) * ASSEMBLY.toast.scale;
  const dice = new Dice(works);
  const { geometry, material } = shadow(DIE * 1.5);
  const stains = new InstancedMesh(geometry.translate(-0.05, 0, -0.02), material, ASSEMBLY.pieces);
  stains.frustumCulled = false;
  const root = group(dice, stains);
  if (toast) {
    const slice = createSliceMesh(toast.slice);
    slice.update();
    slice.root.scale.setScalar(ASSEMBLY.toast.scale);
    root.add(slice.root);
  }
  const update = (): void => {
    const positions = work.placed.map((piece, index) => {
      const under = work.placed
        .slice(0, index)
        .filter((other) => distance(piece, other) < DIE * 0.7);
      const height =
        (isOnToast(work, piece) ? top : 0) + DIE * (0.35 + 0.4 * Math.sqrt(under.length));
      return new Vector3(piece.x - ASSEMBLY.toast.x, height, ASSEMBLY.toast.y - piece.y);
    });
    dice.show(positions);
    stains.count = positions.length;
    positions.forEach(({ x, y, z }, index) =>
      stains.setMatrixAt(index, new Matrix4().makeTranslation(x, y > top ? top : 0, z)),
    );
    stains.instanceMatrix.needsUpdate = true;
  };
  update();
  return { root, top, update };
}

import { BufferGeometry, Matrix4, Mesh, Quaternion, Vector3, type Material } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import type { DeepReadonly } from '../../../../../core/deep-readonly';
import type { Cutting } from '../../../sim/jobs/chop/cutting';
import { centreOf, contains, sideOf, type Polygon } from '../../../sim/jobs/chop/polygon';
import { ease } from '../../render/scene';
import { pieceGeometry, type Body } from './piece-geometry';

/** How a piece has moved from where it was cut. It turns about its own middle. */
export interface Pose {
  shift: Vector3;
  turn: Quaternion;
}

type Arrangement = (cutting: DeepReadonly<Cutting>) => Pose[];

interface Piece {
  polygon: DeepReadonly<Polygon>;
  geometry: BufferGeometry;
  middle: Vector3;
  from: Pose;
  to: Pose;
}

const SETTLING_RATE = 7;
const SETTLED = 0.998;

/** Every cut pushes what lies to either side of it a little way apart. */
export function partedBy(
  { cuts }: DeepReadonly<Cutting>,
  polygon: DeepReadonly<Polygon>,
  gap: number,
): Vector3 {
  const [x, y] = centreOf(polygon);
  return cuts.reduce(
    (shift, cut) =>
      shift.addScaledVector(
        new Vector3(-cut.alongY, 0, -cut.alongX),
        (Math.sign(sideOf(cut, x, y)) * gap) / 2,
      ),
    new Vector3(),
  );
}

/** All the pieces on a board as one mesh, so that a hundred dice are still one draw call. */
export class Pieces extends Mesh<BufferGeometry, Material> {
  private readonly body: Body;
  private readonly arrange: Arrangement;
  private pieces: Piece[] = [];
  private progress = 0;

  constructor(body: Body, material: Material, arrange: Arrangement) {
    super(new BufferGeometry(), material);
    this.body = body;
    this.arrange = arrange;
  }

  /** Catches up with the cuts. New pieces fall into place over time, except on the first call. */
  follow(cutting: DeepReadonly<Cutting>, seconds = 0): this {
    const first = this.pieces.length === 0;
    const changed = cutting.pieces.length !== this.pieces.length;
    if (changed) {
      this.recut(cutting);
    }
    if (changed || this.progress < SETTLED) {
      this.progress = first ? 1 : ease(this.progress, 1, SETTLING_RATE, seconds);
      this.place();
    }
    return this;
  }

  private poseOf({ from, to }: Piece): Pose {
    return {
      shift: from.shift.clone().lerp(to.shift, this.progress),
      turn: from.turn.clone().slerp(to.turn, this.progress),
    };
  }

  private recut(cutting: DeepReadonly<Cutting>): void {
    const poses = this.arrange(cutting);
    this.pieces = cutting.pieces.map((polygon, index) => {
      const [x, y] = centreOf(polygon);
      const parent = this.pieces.find((piece) => contains(piece.polygon, x, y));
      const to = poses[index]!;
      return {
        polygon,
        geometry:
          parent?.polygon === polygon
            ? parent.geometry
            : pieceGeometry(this.body, polygon, cutting.cuts),
        middle: new Vector3(x, this.body.height / 2, -y),
        from: parent ? this.poseOf(parent) : to,
        to,
      };
    });
    this.progress = 0;
    this.geometry.dispose();
    this.geometry = mergeGeometries(this.pieces.map(({ geometry }) => geometry));
  }

  private place(): void {
    const positions = this.geometry.getAttribute('position');
    const normals = this.geometry.getAttribute('normal');
    const vector = new Vector3();
    let target = 0;
    for (const piece of this.pieces) {
      const { shift, turn } = this.poseOf(piece);
      const matrix = new Matrix4()
        .compose(shift.add(piece.middle), turn, new Vector3(1, 1, 1))
        .multiply(new Matrix4().makeTranslation(piece.middle.clone().negate()));
      const position = piece.geometry.getAttribute('position');
      const normal = piece.geometry.getAttribute('normal');
      for (let source = 0; source < position.count; source++, target++) {
        vector.fromBufferAttribute(position, source).applyMatrix4(matrix);
        positions.setXYZ(target, vector.x, vector.y, vector.z);
        vector.fromBufferAttribute(normal, source).applyQuaternion(turn);
        normals.setXYZ(target, vector.x, vector.y, vector.z);
      }
    }
    positions.needsUpdate = true;
    normals.needsUpdate = true;
    this.geometry.computeBoundingBox();
    this.geometry.computeBoundingSphere();
  }
}

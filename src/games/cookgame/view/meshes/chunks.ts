import {
  Box3,
  BufferAttribute,
  BufferGeometry,
  Mesh,
  Sphere,
  Vector3,
  type Frustum,
  type Material,
} from 'three';

/** Smaller pieces cull more closely, but each costs a draw call. */
const MOST_TRIANGLES = 3000;

interface Triangle {
  corners: number[];
  centre: Vector3;
}

const placed = new Box3();

/** Streets and walls are long and low, so a box holds them far more closely than a sphere. */
class Piece extends Mesh {
  override intersectsFrustum(frustum: Frustum): boolean {
    return frustum.intersectsBox(
      placed.copy(this.geometry.boundingBox!).applyMatrix4(this.matrixWorld),
    );
  }
}

function trianglesOf({ index, attributes }: BufferGeometry): Triangle[] {
  const point = new Vector3();
  return Array.from({ length: index!.count / 3 }, (_, triangle) => {
    const corners = [0, 1, 2].map((corner) => index!.getX(3 * triangle + corner));
    const centre = new Vector3();
    corners.forEach((corner) =>
      centre.add(point.fromBufferAttribute(attributes.position!, corner)),
    );
    return { corners, centre: centre.divideScalar(3) };
  });
}

/** Halves them across their longer side until each lot is small enough. Their order is kept. */
function divide(triangles: Triangle[], most: number): Triangle[][] {
  if (triangles.length <= most) {
    return [triangles];
  }
  const box = new Box3().setFromPoints(triangles.map(({ centre }) => centre));
  const axis = box.max.x - box.min.x > box.max.z - box.min.z ? 'x' : 'z';
  const middle = (box.min[axis] + box.max[axis]) / 2;
  return [true, false].flatMap((low) =>
    divide(
      triangles.filter(({ centre }) => centre[axis] < middle === low),
      most,
    ),
  );
}

/**
 * Cuts a model into meshes that share its vertices, so that what is out of view is skipped.
 * Trimmings are built after the walls that they cover, so each piece is drawn backwards, and
 * the covered pixels are never shaded.
 */
export function splitIntoChunks(
  whole: BufferGeometry,
  material: Material,
  most = MOST_TRIANGLES,
): Mesh[] {
  const point = new Vector3();
  const Indices = whole.index!.array instanceof Uint16Array ? Uint16Array : Uint32Array;
  return divide(trianglesOf(whole).toReversed(), most).map((triangles) => {
    const indices = new Indices(3 * triangles.length);
    triangles.forEach(({ corners }, at) => indices.set(corners, 3 * at));
    const geometry = new BufferGeometry().setIndex(new BufferAttribute(indices, 1));
    const box = new Box3();
    indices.forEach((index) =>
      box.expandByPoint(point.fromBufferAttribute(whole.attributes.position!, index)),
    );
    Object.assign(geometry, {
      attributes: whole.attributes,
      boundingBox: box,
      boundingSphere: box.getBoundingSphere(new Sphere()),
    });
    return new Piece(geometry, material);
  });
}

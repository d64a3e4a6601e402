import { BufferAttribute, BufferGeometry, ExtrudeGeometry, Shape, Vector2, Vector3 } from 'three';
import { mergeVertices } from 'three/addons/utils/BufferGeometryUtils.js';

export type Triple = readonly [number, number, number];
export type Pair = readonly [number, number];

const cache = new Map<string, BufferGeometry>();

/** The town repeats a few dozen shapes thousands of times, so each is made once. */
export function remembered(key: string, make: () => BufferGeometry): BufferGeometry {
  const geometry = cache.get(key) ?? make();
  cache.set(key, geometry);
  return geometry;
}

const SIGNS = [-1, 1] as const;
const CORNERS = SIGNS.flatMap((x) => SIGNS.flatMap((y) => SIGNS.map((z) => [x, y, z] as const)));

/** Corner `c` has three vertices, one on each face that meets there, at 3c + axis. */
function bevelledFaces(): number[][] {
  const bits = [4, 2, 1] as const;
  const faces = CORNERS.map((_, corner) => [3 * corner, 3 * corner + 1, 3 * corner + 2]);
  for (const axis of [0, 1, 2]) {
    const second = (axis + 1) % 3;
    const third = (axis + 2) % 3;
    const [own, across, up] = [bits[axis]!, bits[second]!, bits[third]!];
    for (const side of [0, own]) {
      faces.push([0, across, across + up, up].map((corner) => 3 * (side + corner) + axis));
    }
    for (const start of [0, across, up, across + up]) {
      const end = start + own;
      faces.push([3 * start + second, 3 * end + second, 3 * end + third, 3 * start + third]);
    }
  }
  return faces;
}

const BEVELLED_FACES = bevelledFaces();

/** A box whose bevels borrow the normals of their faces, so it looks rounded with 24 vertices. */
export function bevelledBox(size: Triple, bevel: number): BufferGeometry {
  const points: Vector3[] = [];
  const normals: number[] = [];
  for (const corner of CORNERS) {
    for (const face of [0, 1, 2]) {
      const reach = corner.map(
        (sign, axis) => sign * (size[axis]! / 2 - (axis === face ? 0 : bevel)),
      );
      points.push(new Vector3().fromArray(reach));
      normals.push(...corner.map((sign, axis) => (axis === face ? sign : 0)));
    }
  }
  const indices = BEVELLED_FACES.flatMap((face) => {
    const [first, second, third] = face.map((index) => points[index]!) as [
      Vector3,
      Vector3,
      Vector3,
    ];
    const outward = second.clone().sub(first).cross(third.clone().sub(first)).dot(first) > 0;
    const ring = outward ? face : face.toReversed();
    return ring.slice(2).flatMap((index, at) => [ring[0]!, ring[at + 1]!, index]);
  });
  return new BufferGeometry()
    .setFromPoints(points)
    .setAttribute('normal', new BufferAttribute(new Float32Array(normals), 3))
    .setIndex(indices);
}

/** An outline in x and y, given thickness along z. */
export function extrusion(outline: readonly Pair[], depth: number): BufferGeometry {
  const shape = new Shape(outline.map(([x, y]) => new Vector2(x, y)));
  return new ExtrudeGeometry(shape, { depth, bevelEnabled: false }).translate(0, 0, -depth / 2);
}

const hulls = new WeakMap<BufferGeometry, BufferGeometry>();

/** A shape inside out, with its seams welded so that it can swell without cracking. */
export function hullOf(shape: BufferGeometry): BufferGeometry {
  let hull = hulls.get(shape);
  if (!hull) {
    hull = mergeVertices(shape.clone().deleteAttribute('normal').deleteAttribute('uv'));
    hull.computeVertexNormals();
    hull.computeBoundingSphere();
    hull.index!.array.reverse();
    hulls.set(shape, hull);
  }
  return hull;
}

import { Frustum, Matrix4, Triangle, Vector3 } from 'three';
import type { BufferGeometry, Camera, Mesh } from 'three';
import { detectGraphics } from '../../../../shell/graphics/webgl';
import { DUCKING_METRES } from './material';

/*
 * A software renderer shades every corner of a triangle before it finds that it faces away or is out
 * of view, as more than half do. Finding that out here costs far less. A graphics card needs no help.
 */

/** For each triangle: its normal and offset; the centre and radius of a ball round it; guard; joint. */
const FIELDS = 10;
const RIGID = [new Matrix4()];
const [frustum, matrix] = [new Frustum(), new Matrix4()];

/** A triangle that ducks is not where it was built, so a camera within its guard always draws it. */
function survey(corners: ArrayLike<number>, { attributes }: BufferGeometry): Float32Array {
  const { position, retreat, finish } = attributes;
  const facts = new Float32Array((corners.length / 3) * FIELDS);
  const triangle = new Triangle();
  const [normal, centre, foot] = [new Vector3(), new Vector3(), new Vector3()];
  const { a, b, c } = triangle;
  for (let corner = 0; corner < corners.length; corner += 3) {
    const first = corners[corner]!;
    const at = (corner / 3) * FIELDS;
    triangle.setFromAttributeAndIndices(
      position!,
      first,
      corners[corner + 1]!,
      corners[corner + 2]!,
    );
    triangle.getNormal(normal).toArray(facts, at);
    facts[at + 3] = normal.dot(a);
    triangle.getMidpoint(centre).toArray(facts, at + 4);
    facts[at + 7] = Math.max(centre.distanceTo(a), centre.distanceTo(b), centre.distanceTo(c));
    const berth = retreat!.getW(first);
    foot.fromBufferAttribute(retreat!, first);
    facts[at + 8] = berth && berth + DUCKING_METRES + foot.distanceTo(centre);
    facts[at + 9] = finish!.getZ(first);
  }
  return facts;
}

function faces(facts: Float32Array, at: number, { x, y, z }: Vector3): boolean {
  return facts[at]! * x + facts[at + 1]! * y + facts[at + 2]! * z > facts[at + 3]!;
}

function mayDuck(facts: Float32Array, at: number, { x, z }: Vector3): boolean {
  return (facts[at + 4]! - x) ** 2 + (facts[at + 6]! - z) ** 2 < facts[at + 8]! ** 2;
}

function isInView(facts: Float32Array, at: number): boolean {
  for (const { normal, constant } of frustum.planes) {
    const depth = normal.x * facts[at + 4]! + normal.y * facts[at + 5]! + normal.z * facts[at + 6]!;
    if (depth + constant < -facts[at + 7]!) {
      return false;
    }
  }
  return true;
}

/** Draws only those triangles of a built mesh that may show. Its index keeps the rest, at the end. */
export class Sieve {
  private readonly mesh: Mesh;
  private readonly joints: readonly Matrix4[];
  private readonly corners: ArrayLike<number>;
  /** Where the camera is, as each joint sees it. */
  private readonly eyes: Vector3[];
  private facts: Float32Array | undefined;

  constructor(mesh: Mesh, joints: readonly Matrix4[] = RIGID) {
    this.mesh = mesh;
    this.joints = joints;
    this.corners = mesh.geometry.index!.array.slice();
    this.eyes = joints.map(() => new Vector3());
  }

  /** Whatever was built after so many corners is left out too. */
  sift(camera: Camera, mostCorners = Infinity): void {
    const { corners, eyes, mesh } = this;
    const facts = (this.facts ??= survey(corners, mesh.geometry));
    this.lookFrom(camera);
    const jointed = this.joints !== RIGID;
    const index = mesh.geometry.index!;
    const sifted = index.array;
    let [shown, hidden] = [0, corners.length];
    for (let from = 0; from < corners.length; from += 3) {
      const at = (from / 3) * FIELDS;
      const eye = eyes[facts[at + 9]!]!;
      const shows =
        from < mostCorners &&
        (mayDuck(facts, at, eye) || (faces(facts, at, eye) && (jointed || isInView(facts, at))));
      const to = shows ? shown : hidden - 3;
      shown += shows ? 3 : 0;
      hidden -= shows ? 0 : 3;
      sifted[to] = corners[from]!;
      sifted[to + 1] = corners[from + 1]!;
      sifted[to + 2] = corners[from + 2]!;
    }
    mesh.geometry.setDrawRange(0, shown);
    index.needsUpdate = true;
  }

  private lookFrom({ matrixWorld, matrixWorldInverse, projectionMatrix }: Camera): void {
    for (const [index, joint] of this.joints.entries()) {
      matrix.multiplyMatrices(this.mesh.matrixWorld, joint).invert();
      this.eyes[index]!.setFromMatrixPosition(matrixWorld).applyMatrix4(matrix);
    }
    matrix.multiplyMatrices(projectionMatrix, matrixWorldInverse).multiply(this.mesh.matrixWorld);
    frustum.setFromProjectionMatrix(matrix);
  }
}

/** Call it again if the mesh is given another geometry. */
export function siftInSoftware(
  mesh: Mesh,
  joints?: readonly Matrix4[],
  mostCorners?: () => number,
): void {
  if (detectGraphics() === 'software') {
    const sieve = new Sieve(mesh, joints);
    mesh.onBeforeRender = (_renderer, _scene, camera) => sieve.sift(camera, mostCorners?.());
  }
}

import { BoxGeometry, BufferAttribute, BufferGeometry, CircleGeometry } from 'three';
import { CylinderGeometry, Euler, LatheGeometry, Matrix3, Matrix4, PlaneGeometry } from 'three';
import { Quaternion, SphereGeometry, TorusGeometry, Vector2, Vector3 } from 'three';
import { bytesOf, INK, type Paint } from './paint';
import { bevelledBox, extrusion, hullOf, remembered, type Pair, type Triple } from './primitives';

/** Radians: `turn` about y, `tilt` about x and `roll` about z. */
export interface Pose {
  at?: Triple;
  turn?: number;
  tilt?: number;
  roll?: number;
  scale?: number | Triple;
}

export interface Lettering {
  text: string;
  small?: string;
  ink: string;
  paper: string;
  /** Lit from within after dark. */
  lit?: boolean;
}

export interface Sign extends Lettering {
  size: Pair;
  matrix: Matrix4;
  retreat: readonly number[];
}

/** A circle on the ground, in town coordinates. */
export interface Footprint {
  x: number;
  z: number;
  radius: number;
}

export interface Lamp extends Footprint {
  color: string;
}

const ORIGIN: Triple = [0, 0, 0];
/** A line round anything smaller would blot it out. */
const SMALLEST_INKED_METRES = 0.09;
const point = new Vector3();
const outward = new Vector3();

function matrixOf({ at = ORIGIN, turn = 0, tilt = 0, roll = 0, scale = 1 }: Pose): Matrix4 {
  const rotation = new Quaternion().setFromEuler(new Euler(tilt, turn, roll, 'YXZ'));
  const stretch =
    typeof scale === 'number' ? new Vector3().setScalar(scale) : new Vector3(...scale);
  return new Matrix4().compose(new Vector3(...at), rotation, stretch);
}

function raised([x, y, z]: Triple, height: number): Triple {
  return [x, y + height, z];
}

/**
 * Presses many painted shapes into one geometry, which costs one draw call.
 * Boxes, tubes and lathes stand on their `at`; everything else is centred on it.
 */
export class MeshBuilder {
  readonly signs: Sign[] = [];
  readonly lamps: Lamp[] = [];
  readonly posts: Footprint[] = [];
  private readonly positions: number[] = [];
  private readonly normals: number[] = [];
  private readonly paints: number[] = [];
  private readonly finishes: number[] = [];
  private readonly retreats: number[] = [];
  private readonly indices: number[] = [];
  private readonly inkIndices: number[] = [];
  private frame = new Matrix4();
  private joint = 0;
  private inkMetres = 0;
  private duckFrom = [0, 0, 0, 0];

  within(pose: Pose, build: () => void): void {
    const outer = this.frame;
    this.frame = outer.clone().multiply(matrixOf(pose));
    build();
    this.frame = outer;
  }

  /** What is built inside moves with that joint of a character. */
  onJoint(joint: number, build: () => void): void {
    const outer = this.joint;
    this.joint = joint;
    build();
    this.joint = outer;
  }

  /** What is built inside gets a line of ink round it, like the drawings in the panels. */
  inked(metres: number, build: () => void): void {
    const outer = this.inkMetres;
    this.inkMetres = metres;
    build();
    this.inkMetres = outer;
  }

  /** Like `within`, but it shrinks toward its origin when the camera comes within `radius`. */
  ducking(pose: Pose, radius: number, build: () => void): void {
    const outer = this.duckFrom;
    this.within(pose, () => {
      this.duckFrom = [...point.setFromMatrixPosition(this.frame), radius];
      build();
    });
    this.duckFrom = outer;
  }

  box(paint: Paint, size: Triple, at = ORIGIN, bevel = Math.min(0.1, Math.min(...size) / 4)): void {
    const shape = remembered(`box ${size} ${bevel}`, () => bevelledBox(size, bevel));
    this.add(shape, paint, { at: raised(at, size[1] / 2) });
  }

  /** A box without bevels, for what is too thin to show them. */
  slab(paint: Paint, size: Triple, at = ORIGIN): void {
    const shape = remembered('slab', () => new BoxGeometry());
    this.add(shape, paint, { at: raised(at, size[1] / 2), scale: size });
  }

  /** An upright rectangle that looks along z. */
  panel(paint: Paint, [width, height]: Pair, at: Triple): void {
    const shape = remembered('panel', () => new PlaneGeometry());
    this.add(shape, paint, { at, scale: [width, height, 1] });
  }

  tile(paint: Paint, [width, depth]: Pair, at: Triple): void {
    const shape = remembered('tile', () => new PlaneGeometry().rotateX(-Math.PI / 2));
    this.add(shape, paint, { at, scale: [width, 1, depth] });
  }

  disc(paint: Paint, radius: number, at: Triple): void {
    const shape = remembered('disc', () => new CircleGeometry(1, 24).rotateX(-Math.PI / 2));
    this.add(shape, paint, { at, scale: radius });
  }

  ball(paint: Paint, radius: number | Triple, at: Triple, sides = 8): void {
    const make = (): BufferGeometry => new SphereGeometry(1, sides, Math.ceil(sides * 0.62));
    this.add(remembered(`ball ${sides}`, make), paint, { at, scale: radius });
  }

  /** A cylinder or cone, from its bottom and top radii and its height. */
  tube(paint: Paint, [bottom, top, height]: Triple, at = ORIGIN, sides = 8): void {
    const make = (): BufferGeometry => new CylinderGeometry(top, bottom, height, sides);
    const shape = remembered(`tube ${bottom} ${top} ${height} ${sides}`, make);
    this.add(shape, paint, { at: raised(at, height / 2) });
  }

  /** The profile runs upward, as pairs of radius and height. */
  lathe(paint: Paint, profile: readonly Pair[], at = ORIGIN, sides = 12): void {
    const points = profile.map(([radius, height]) => new Vector2(radius, height));
    const shape = remembered(`lathe ${profile} ${sides}`, () => new LatheGeometry(points, sides));
    this.add(shape, paint, { at });
  }

  /** An upright ring that looks along z, or the part of one that `share` leaves. */
  hoop(paint: Paint, [radius, thickness]: Pair, at: Triple, share = 1): void {
    const make = (): BufferGeometry =>
      new TorusGeometry(radius, thickness, 5, Math.ceil(14 * share), share * 2 * Math.PI);
    this.add(remembered(`hoop ${radius} ${thickness} ${share}`, make), paint, { at });
  }

  prism(paint: Paint, outline: readonly Pair[], depth: number, at = ORIGIN): void {
    const shape = remembered(`prism ${outline} ${depth}`, () => extrusion(outline, depth));
    this.add(shape, paint, { at });
  }

  sign(lettering: Lettering, size: Pair, at: Triple): void {
    const matrix = this.frame.clone().multiply(matrixOf({ at }));
    this.signs.push({ ...lettering, size, matrix, retreat: this.duckFrom });
  }

  /** A pool of light after dark. */
  lamp(color: string, radius: number, at = ORIGIN): void {
    this.lamps.push({ color, ...this.footprint(radius, at) });
  }

  /** Something round that the player can't walk through. */
  post(radius: number, at = ORIGIN): void {
    this.posts.push(this.footprint(radius, at));
  }

  /** Ink comes last in the geometry, so drawing only this many corners leaves it out. */
  get uninkedCorners(): number {
    return this.indices.length;
  }

  toGeometry(): BufferGeometry {
    return new BufferGeometry()
      .setAttribute('position', new BufferAttribute(new Float32Array(this.positions), 3))
      .setAttribute('normal', new BufferAttribute(new Float32Array(this.normals), 3))
      .setAttribute('paint', new BufferAttribute(new Uint8Array(this.paints), 4, true))
      .setAttribute('finish', new BufferAttribute(new Uint8Array(this.finishes), 4))
      .setAttribute('retreat', new BufferAttribute(new Float32Array(this.retreats), 4))
      .setIndex(this.indices.concat(this.inkIndices));
  }

  private footprint(radius: number, at: Triple): Footprint {
    point.set(...at).applyMatrix4(this.frame);
    return { x: point.x, z: point.z, radius };
  }

  private add(shape: BufferGeometry, paint: Paint, pose: Pose): void {
    const matrix = this.frame.clone().multiply(matrixOf(pose));
    this.press(shape, paint, matrix, 0);
    const hull = this.inkMetres > 0 && hullOf(shape);
    if (hull && hull.boundingSphere!.radius * matrix.getMaxScaleOnAxis() > SMALLEST_INKED_METRES) {
      this.press(hull, INK, matrix, this.inkMetres);
    }
  }

  private press(shape: BufferGeometry, paint: Paint, matrix: Matrix4, swellMetres: number): void {
    const normalMatrix = new Matrix3().getNormalMatrix(matrix);
    const { color, glow } = typeof paint === 'string' ? { color: paint, glow: null } : paint;
    const [red, green, blue] = bytesOf(color);
    const finish = [glow === 'neon', glow === 'window', this.joint, swellMetres > 0].map(Number);
    const position = shape.getAttribute('position');
    const normal = shape.getAttribute('normal');
    const first = this.positions.length / 3;
    for (let vertex = 0; vertex < position.count; vertex++) {
      outward.fromBufferAttribute(normal, vertex).applyNormalMatrix(normalMatrix);
      point.fromBufferAttribute(position, vertex).applyMatrix4(matrix);
      point.addScaledVector(outward, swellMetres);
      this.positions.push(point.x, point.y, point.z);
      this.normals.push(outward.x, outward.y, outward.z);
      this.retreats.push(...this.duckFrom);
      this.paints.push(red, green, blue, 255);
      this.finishes.push(...finish);
    }
    const indices = swellMetres > 0 ? this.inkIndices : this.indices;
    const corners = shape.index?.count ?? position.count;
    for (let corner = 0; corner < corners; corner++) {
      indices.push(first + (shape.index?.getX(corner) ?? corner));
    }
  }
}

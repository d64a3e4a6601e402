import {
  CatmullRomCurve3,
  ExtrudeGeometry,
  Group,
  LatheGeometry,
  LinearFilter,
  NoColorSpace,
  Mesh,
  PlaneGeometry,
  ShaderMaterial,
  TubeGeometry,
  Vector2,
  Vector3,
  type BufferGeometry,
  type Material,
  type Object3D,
  type Shape,
  type Vector2Tuple,
  type Vector3Tuple,
} from 'three';
import { RoundedBoxGeometry } from 'three/addons/geometries/RoundedBoxGeometry.js';
import { mergeGeometries, toCreasedNormals } from 'three/addons/utils/BufferGeometryUtils.js';
import { once } from '../../../../shell/graphics/dispose';
import { metal, paint } from './materials';

export function mesh<Look extends Material>(
  geometry: BufferGeometry,
  material: Look,
  position: Vector3Tuple = [0, 0, 0],
): Mesh<BufferGeometry, Look> {
  return at(new Mesh(geometry, material), position);
}

export function group(...children: Object3D[]): Group {
  return children.length > 0 ? new Group().add(...children) : new Group();
}

/** Places a thing, and turns it about the vertical. */
export function at<Thing extends Object3D>(thing: Thing, position: Vector3Tuple, turn = 0): Thing {
  thing.position.set(...position);
  thing.rotation.y = turn;
  return thing;
}

/** A box with rounded edges, about its centre. */
export function box(width: number, height: number, depth: number, radius = 0.04): BufferGeometry {
  return new RoundedBoxGeometry(
    width,
    height,
    depth,
    radius > 0.1 ? 3 : radius > 0.03 ? 2 : 1,
    radius,
  );
}

/** Turns a profile of (radius, height) about the vertical. Go out along the bottom, then up. */
export function lathe(profile: readonly Vector2Tuple[], segments = 32): BufferGeometry {
  return new LatheGeometry(
    profile.map((point) => new Vector2(...point)),
    segments,
  );
}

/** A bevelled slab that lies on y = 0. The outline's (x, y) becomes (x, -z). */
export function slab(outline: Shape, thickness: number, bevel = 0.015): BufferGeometry {
  const geometry = new ExtrudeGeometry(outline, {
    depth: Math.max(0.001, thickness - 2 * bevel),
    bevelSize: bevel,
    bevelThickness: bevel,
    bevelOffset: -bevel,
    bevelSegments: 2,
    curveSegments: 8,
  });
  return toCreasedNormals(geometry.translate(0, 0, bevel).rotateX(-Math.PI / 2), 0.7);
}

export function tube(points: readonly Vector3Tuple[], radius: number): BufferGeometry {
  const curve = new CatmullRomCurve3(points.map((point) => new Vector3(...point)));
  return new TubeGeometry(curve, points.length * 6, radius, radius > 0.1 ? 18 : 8);
}

// Shadows are wide, so they cost one plain texture read and no conversion of colours.
const SHADOW_SHADER = {
  vertexShader: `
    varying vec2 spot;
    void main() {
      spot = uv;
      gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
    }`,
  fragmentShader: `
    uniform sampler2D map;
    varying vec2 spot;
    void main() { gl_FragColor = vec4(0.169, 0.11, 0.078, 0.42 * texture2D(map, spot).a); }`,
};

function shadowMaterial(cornerRadius: number): ShaderMaterial {
  const map = paint(64, 64, (pen) => {
    // The shape is drawn off the canvas, so that only its blurred shadow lands on it.
    Object.assign(pen, { shadowColor: '#000000', shadowBlur: 9, shadowOffsetX: 64 });
    pen.roundRect(-53, 11, 42, 42, cornerRadius);
    pen.fill();
  });
  Object.assign(map, { generateMipmaps: false, minFilter: LinearFilter, colorSpace: NoColorSpace });
  const uniforms = { map: { value: map } };
  return new ShaderMaterial({ ...SHADOW_SHADER, uniforms, transparent: true, depthWrite: false });
}

const SHADOWS = { round: once(() => shadowMaterial(21)), square: once(() => shadowMaterial(5)) };
const SHADOW_MARGIN = 1.55;

/** A soft contact shadow for a thing with this footprint, cast away from the window. */
export function shadow(width: number, depth = width, form: 'round' | 'square' = 'round'): Mesh {
  const geometry = new PlaneGeometry(width * SHADOW_MARGIN, depth * SHADOW_MARGIN);
  return mesh(geometry.rotateX(-Math.PI / 2).translate(0.07, 0.006, 0.05), SHADOWS[form]());
}

/** Merges things that never move into one mesh for each material. */
export function bake(...things: Object3D[]): Group {
  const parts = new Map<Material, BufferGeometry[]>();
  const source = group(...things);
  source.updateMatrixWorld(true);
  source.traverse((object) => {
    if (object instanceof Mesh) {
      const geometry: BufferGeometry = object.geometry;
      const flat = geometry.index ? geometry.toNonIndexed() : geometry.clone();
      const known = parts.get(object.material) ?? [];
      parts.set(object.material, [...known, flat.applyMatrix4(object.matrixWorld)]);
    }
  });
  return group(...[...parts].map(([material, pieces]) => mesh(mergeGeometries(pieces), material)));
}

/** A bar that stands off a door, toward +z, and reaches this far to each side. */
export function createHandle(reach = 0.55, material: Material = metal(), rise = 0.22): Mesh {
  const bends = [-1, -0.85, 0.85, 1].map((end): Vector3Tuple => [
    end * reach,
    0,
    Math.abs(end) < 1 ? rise : 0,
  ]);
  return mesh(tube(bends, 0.045), material);
}

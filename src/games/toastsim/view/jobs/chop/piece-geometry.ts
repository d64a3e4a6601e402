import { BufferGeometry, Float32BufferAttribute, Vector3 } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import type { DeepReadonly } from '../../../../../core/deep-readonly';
import { lerp } from '../../../../../core/maths';
import { isTorn, type Cut } from '../../../sim/jobs/chop/cutting';
import {
  areaOf,
  centreOf,
  sideOf,
  type Corner,
  type Oval,
  type Polygon,
} from '../../../sim/jobs/chop/polygon';

/** The solid that an outline stands for. */
export interface Body {
  outline: Oval;
  height: number;
  /** How much of the height the top and the bottom each give up as they round off at the rim. */
  shoulder: { top: number; bottom: number };
  /** The higher, the nearer the rim that rounding starts. */
  bluntness: number;
  /** How far the rim wanders from its oval. */
  lumpiness: number;
  /** How much of the height a cut edge gives up as it sags. */
  sag: number;
}

/** The fourth part of the `detail` attribute. The first three are x, y and the share of the height. */
const SURFACE = { outside: 0, cut: 1, torn: 2 };

/** A triangle narrower than a few pixels is shaded several times over, so only a tear gets fine steps. */
const EDGE_STEP = { smooth: 0.14, torn: 0.045 };
const RINGS = { large: [0, 0.3, 0.55, 0.72, 0.84, 0.92, 0.97, 1], small: [0, 0.45, 0.72, 0.9, 1] };
const LARGE_AREA = 0.15;
const WALL_ROWS = 4;
const ON_LINE = 1e-6;
const SAG_WIDTH = 0.12;

/** 0 at the middle of an oval and 1 on its rim. */
function reach({ halfWidth, halfDepth, squareness, taper }: Oval, x: number, y: number): number {
  const across = x / halfWidth;
  const deep = y / (halfDepth * (1 - taper * across));
  return Math.min(
    1,
    (Math.abs(across) ** squareness + Math.abs(deep) ** squareness) ** (1 / squareness),
  );
}

/** Depends only on the point and the cuts beside it, so that neighbouring pieces still fit. */
function pointOn(
  body: Body,
  cuts: readonly Cut[],
  [x, y]: Readonly<Corner>,
  level: number,
): Vector3 {
  const rim = reach(body.outline, x, y);
  const rounding = 1 - Math.sqrt(1 - 0.96 * rim ** body.bluntness);
  const firm = cuts.reduce(
    (kept, cut) =>
      kept * (1 - body.sag * Math.max(0, 1 - Math.abs(sideOf(cut, x, y)) / SAG_WIDTH) ** 3),
    1,
  );
  const bottom = body.shoulder.bottom * rounding;
  const share = lerp(bottom, 1 - body.shoulder.top * rounding, level * firm);
  const wander = body.lumpiness * rim ** 3;
  const point = new Vector3(
    x + wander * Math.sin(5.1 * y + 1),
    share * body.height * (1 + body.lumpiness * Math.sin(3.3 * x + 2.6 * y)),
    -y - wander * (Math.sin(3.4 * x + 0.6) + 0.5 * Math.sin(8 * x + 3 * y)),
  );
  for (const cut of cuts.filter(isTorn)) {
    const near = Math.max(0, 1 - Math.abs(sideOf(cut, x, y)) / 0.12);
    const along = x * cut.alongX + y * cut.alongY;
    const rag =
      near *
      Math.min(0.06, cut.wobble) *
      (Math.sin(along * 31 + level * 5) + Math.sin(along * 13)) *
      0.5;
    point.add(new Vector3(cut.alongY * rag, 0, cut.alongX * rag));
  }
  return point;
}

interface Vertex {
  corner: Readonly<Corner>;
  level: number;
}

/** Stitches rows of vertices into a sheet, which is a tube if it is closed. */
function sheet(
  rows: Vertex[][],
  surface: number,
  closed: boolean,
  place: (vertex: Vertex) => Vector3,
  height: number,
): BufferGeometry {
  const width = rows[0]!.length;
  const indices: number[] = [];
  for (let row = 0; row < rows.length - 1; row++) {
    for (let column = 0; column < (closed ? width : width - 1); column++) {
      const here = row * width + column;
      const next = row * width + ((column + 1) % width);
      indices.push(here, next, next + width, here, next + width, here + width);
    }
  }
  const vertices = rows.flat();
  const points = vertices.map(place);
  const details = vertices.flatMap(({ corner }, index) => [
    ...corner,
    points[index]!.y / height,
    surface,
  ]);
  const geometry = new BufferGeometry().setFromPoints(points).setIndex(indices);
  geometry.setAttribute('detail', new Float32BufferAttribute(details, 4));
  geometry.computeVertexNormals();
  return geometry;
}

interface Run {
  cut: Cut | undefined;
  corners: Readonly<Corner>[];
}

/** The outline in stretches: one for each cut that it lies along, and one for each arc of rim. */
function runsOf(polygon: DeepReadonly<Polygon>, cuts: readonly Cut[]): Run[] {
  const runs: Run[] = [];
  polygon.forEach((from, index) => {
    const to = polygon[(index + 1) % polygon.length]!;
    const cut = cuts.find((line) =>
      [from, to].every(([x, y]) => Math.abs(sideOf(line, x, y)) < ON_LINE),
    );
    if (runs.length === 0 || runs.at(-1)?.cut !== cut) {
      runs.push({ cut, corners: [from] });
    }
    const stride = cut && isTorn(cut) ? EDGE_STEP.torn : EDGE_STEP.smooth;
    const steps = Math.max(1, Math.ceil(Math.hypot(to[0] - from[0], to[1] - from[1]) / stride));
    for (let step = 1; step <= steps; step++) {
      runs
        .at(-1)
        ?.corners.push([lerp(from[0], to[0], step / steps), lerp(from[1], to[1], step / steps)]);
    }
  });
  return runs;
}

/** One piece of a body, where it lay before it was cut: (x, y) becomes (x, -z). */
export function pieceGeometry(
  body: Body,
  polygon: DeepReadonly<Polygon>,
  cuts: readonly Cut[],
): BufferGeometry {
  const runs = runsOf(polygon, cuts);
  const bounding = [...new Set(runs.flatMap(({ cut }) => cut ?? []))];
  const place = ({ corner, level }: Vertex): Vector3 => pointOn(body, bounding, corner, level);
  const edge = runs.flatMap(({ corners }) => corners.slice(1));
  const [centreX, centreY] = centreOf(polygon);
  const rings = areaOf(polygon) > LARGE_AREA ? RINGS.large : RINGS.small;
  const cap = (level: number): Vertex[][] =>
    // The innermost ring is left a hair wide, so that its normals are defined.
    rings
      .map((ring) => Math.max(ring, 0.001))
      .map((ring) =>
        edge.map(([x, y]) => ({ corner: [lerp(centreX, x, ring), lerp(centreY, y, ring)], level })),
      );
  const walls = runs.map(({ cut, corners }) => {
    const rows = Array.from({ length: WALL_ROWS }, (_, row) =>
      corners.map((corner) => ({ corner, level: row / (WALL_ROWS - 1) })),
    );
    const surface = cut ? SURFACE[isTorn(cut) ? 'torn' : 'cut'] : SURFACE.outside;
    return sheet(rows, surface, false, place, body.height);
  });
  const caps = [cap(0), cap(1).reverse()].map((rows) =>
    sheet(rows, SURFACE.outside, true, place, body.height),
  );
  return mergeGeometries([...caps, ...walls]);
}

import type { DeepReadonly } from '../../../../../core/deep-readonly';
import { cos, hypot, pow, sin, TAU } from '../../../../../core/maths';

export type Corner = [x: number, y: number];

/** A convex outline, anticlockwise. */
export type Polygon = Corner[];

/** A straight line through a point, with a direction of unit length. */
export interface Line {
  x: number;
  y: number;
  alongX: number;
  alongY: number;
}

/** A cut through a corner leaves an edge too short to have a direction. */
const SHORTEST_EDGE = 1e-6;

/** How far a point lies to the left of a line. */
export function sideOf(line: Line, x: number, y: number): number {
  return line.alongX * (y - line.y) - line.alongY * (x - line.x);
}

export function distanceAlong(line: Line, x: number, y: number): number {
  return line.alongX * (x - line.x) + line.alongY * (y - line.y);
}

function edgesOf<Vertex>(polygon: readonly Vertex[]): [Vertex, Vertex][] {
  return polygon.map((corner, index) => [corner, polygon[(index + 1) % polygon.length]!]);
}

export function areaOf(polygon: DeepReadonly<Polygon>): number {
  return edgesOf(polygon).reduce((sum, [[ax, ay], [bx, by]]) => sum + ax * by - bx * ay, 0) / 2;
}

export function centreOf(polygon: DeepReadonly<Polygon>): Corner {
  let x = 0;
  let y = 0;
  for (const [[ax, ay], [bx, by]] of edgesOf(polygon)) {
    const cross = ax * by - bx * ay;
    x += (ax + bx) * cross;
    y += (ay + by) * cross;
  }
  const sixAreas = 6 * areaOf(polygon);
  return [x / sixAreas, y / sixAreas];
}

export function contains(polygon: DeepReadonly<Polygon>, x: number, y: number): boolean {
  return edgesOf(polygon).every(
    ([[ax, ay], [bx, by]]) => (bx - ax) * (y - ay) - (by - ay) * (x - ax) > -SHORTEST_EDGE,
  );
}

/** The narrowest gap that it would pass through. */
export function thicknessOf(polygon: DeepReadonly<Polygon>): number {
  const heights = edgesOf(polygon).map(([[ax, ay], [bx, by]]) => {
    const length = hypot(bx - ax, by - ay);
    const edge = { x: ax, y: ay, alongX: (bx - ax) / length, alongY: (by - ay) / length };
    return length < SHORTEST_EDGE
      ? Infinity
      : Math.max(...polygon.map(([x, y]) => sideOf(edge, x, y)));
  });
  return Math.min(...heights);
}

interface Split {
  left: Polygon;
  right: Polygon;
  /** Where the line enters and leaves, as distances along it. */
  chord: [number, number];
}

/** Null when the line misses. */
export function splitPolygon(polygon: Polygon, line: Line): Split | null {
  const left: Polygon = [];
  const right: Polygon = [];
  const crossings: number[] = [];
  for (const [from, to] of edgesOf(polygon)) {
    const fromSide = sideOf(line, ...from);
    const toSide = sideOf(line, ...to);
    (fromSide > 0 ? left : right).push(from);
    if (fromSide > 0 !== toSide > 0) {
      const share = fromSide / (fromSide - toSide);
      const crossing: Corner = [
        from[0] + (to[0] - from[0]) * share,
        from[1] + (to[1] - from[1]) * share,
      ];
      left.push(crossing);
      right.push([...crossing]);
      crossings.push(distanceAlong(line, ...crossing));
    }
  }
  if (crossings.length === 0) {
    return null;
  }
  return { left, right, chord: [Math.min(...crossings), Math.max(...crossings)] };
}

/** An outline between an ellipse (squareness 2) and a rectangle, wider at one end by `taper`. */
export interface Oval {
  halfWidth: number;
  halfDepth: number;
  squareness: number;
  taper: number;
}

const OVAL_CORNERS = 40;

export function ovalOutline({ halfWidth, halfDepth, squareness, taper }: Oval): Polygon {
  const bulge = (value: number): number => Math.sign(value) * pow(Math.abs(value), 2 / squareness);
  return Array.from({ length: OVAL_CORNERS }, (_, index) => {
    const angle = (TAU * (index + 0.5)) / OVAL_CORNERS;
    const across = bulge(cos(angle));
    return [halfWidth * across, halfDepth * bulge(sin(angle)) * (1 - taper * across)];
  });
}

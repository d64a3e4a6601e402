import { lerp } from '../../../../../core/maths';
import { BREADS, SLICE, type BreadId } from '../../../content/jobs/toast/breads';
import type { Point } from '../../parts/hand';
import { drawField, type Field } from '../../parts/field';

const ROUNDINGS = 2;

interface Outline {
  /** Anticlockwise about the slice's centre, in the bench's units. */
  points: Point[];
  /** 1 on the slice and 0 off it. */
  mask: Field;
  cellCount: number;
}

const outlines = new Map<BreadId, Outline>();

/** Chaikin's corner cutting. */
function round(points: Point[]): Point[] {
  return points.flatMap((from, index) => {
    const to = points[(index + 1) % points.length]!;
    return [0.25, 0.75].map((share) => ({
      x: lerp(from.x, to.x, share),
      y: lerp(from.y, to.y, share),
    }));
  });
}

/** Where a level line crosses the outline. */
function crossings(points: readonly Point[], y: number): number[] {
  return points.flatMap((from, index) => {
    const to = points[(index + 1) % points.length]!;
    return from.y > y === to.y > y ? [] : lerp(from.x, to.x, (y - from.y) / (to.y - from.y));
  });
}

function trace(bread: BreadId): Outline {
  let points = BREADS[bread].corners.map(([x, y]) => ({
    x: (x * SLICE.span) / 2,
    y: (y * SLICE.span) / 2,
  }));
  for (let pass = 0; pass < ROUNDINGS; pass++) {
    points = round(points);
  }
  const rows = Array.from({ length: SLICE.cells }, (_, row) =>
    crossings(points, ((row + 0.5) / SLICE.cells - 0.5) * SLICE.span),
  );
  const mask = drawField(SLICE.cells, (u, v) => {
    const passed = rows[Math.floor(v * SLICE.cells)]!.filter((x) => x < (u - 0.5) * SLICE.span);
    return passed.length % 2;
  });
  return { points, mask, cellCount: mask.reduce((sum, inside) => sum + inside, 0) };
}

export function outlineOf(bread: BreadId): Outline {
  const outline = outlines.get(bread) ?? trace(bread);
  outlines.set(bread, outline);
  return outline;
}

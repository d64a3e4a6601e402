import type { Area } from '../../content/lands';
import { contains as containsTile, type Point } from '../../sim/map/geometry';
import type { Building } from '../../sim/state';

/** Null when the two do not overlap. */
export function intersection(a: Area, b: Area): Area | null {
  const x = Math.max(a.x, b.x);
  const y = Math.max(a.y, b.y);
  const width = Math.min(a.x + a.width, b.x + b.width) - x;
  const height = Math.min(a.y + a.height, b.y + b.height) - y;
  return width > 0 && height > 0 ? { x, y, width, height } : null;
}

export function contains(area: Area, { x, y }: Point): boolean {
  return containsTile(area, x, y);
}

export function centreOf({ x, y, width, height }: Area): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

export function middleOf({ x, y, type }: Building): Point {
  return { x: x + type.size / 2, y: y + type.size / 2 };
}

export function tileUnder({ x, y }: Point): Point {
  return { x: Math.floor(x), y: Math.floor(y) };
}

/** The whole tiles from one to the other, both included. */
export function tilesBetween(from: Point, to: Point): Area {
  return {
    x: Math.min(from.x, to.x),
    y: Math.min(from.y, to.y),
    width: Math.abs(to.x - from.x) + 1,
    height: Math.abs(to.y - from.y) + 1,
  };
}

/** Row by row, each tile that the area touches. */
export function forEachTile(area: Area, visit: (x: number, y: number) => void): void {
  for (let y = Math.floor(area.y); y < area.y + area.height; y++) {
    for (let x = Math.floor(area.x); x < area.x + area.width; x++) {
      visit(x, y);
    }
  }
}

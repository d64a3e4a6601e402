import type { Area } from '../../content/lands';
import type { Direction } from '../commands';

export interface Point {
  x: number;
  y: number;
}

export const DIRECTIONS: readonly Direction[] = [0, 1, 2, 3];
const STEP_X = [1, 0, -1, 0] as const;
const STEP_Y = [0, 1, 0, -1] as const;

export function opposite(direction: Direction): Direction {
  return ((direction + 2) % 4) as Direction;
}

export function ahead({ x, y }: Point, direction: Direction, tiles = 1): Point {
  return { x: x + STEP_X[direction] * tiles, y: y + STEP_Y[direction] * tiles };
}

export function square({ x, y }: Point, size: number): Area {
  return { x, y, width: size, height: size };
}

export function grown({ x, y, width, height }: Area, margin: number): Area {
  return { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin };
}

export function contains(area: Area, x: number, y: number): boolean {
  return x >= area.x && y >= area.y && x < area.x + area.width && y < area.y + area.height;
}

export function encloses(outer: Area, { x, y, width, height }: Area): boolean {
  return contains(outer, x, y) && contains(outer, x + width - 1, y + height - 1);
}

export function tilesOf(area: Area): Point[] {
  const tiles: Point[] = [];
  for (let y = area.y; y < area.y + area.height; y++) {
    for (let x = area.x; x < area.x + area.width; x++) {
      tiles.push({ x, y });
    }
  }
  return tiles;
}

/** The tiles that share an edge with a square, each with the direction that leads away from it. */
export function rimOf({ x, y, width: size }: Area): (Point & { outward: Direction })[] {
  const rim: (Point & { outward: Direction })[] = [];
  for (let along = 0; along < size; along++) {
    rim.push(
      { x: x + size, y: y + along, outward: 0 },
      { x: x + along, y: y + size, outward: 1 },
      { x: x - 1, y: y + along, outward: 2 },
      { x: x + along, y: y - 1, outward: 3 },
    );
  }
  return rim;
}

export function overlaps(first: Area, second: Area): boolean {
  return (
    first.x < second.x + second.width &&
    second.x < first.x + first.width &&
    first.y < second.y + second.height &&
    second.y < first.y + first.height
  );
}

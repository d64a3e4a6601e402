import type { Direction } from '../../sim/commands';

/** One tile east, south, west and north. */
export const STEPS = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 0, y: -1 },
] as const;

export function turned(direction: Direction, quarterTurns: number): Direction {
  return ((direction + quarterTurns + 4) % 4) as Direction;
}

export function radiansOf(direction: Direction): number {
  return (direction * Math.PI) / 2;
}

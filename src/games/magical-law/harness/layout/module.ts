import { BUILDINGS } from '../../content/buildings';
import type { Goods } from '../../content/items';
import type { Direction, Placement } from '../../sim/commands';
import { DIRECTIONS } from '../../sim/map/geometry';

/** A few buildings that are always set down together, around 0, 0. */
export interface Module {
  placements: readonly Placement[];
  /** The building that each ingredient goes to. Unless listed, it is the first. */
  inlets?: Record<string, Placement>;
  /** The building that its product leaves. Unless given, it is the first. */
  outlet?: Placement;
  /** What must lie under its extractors. */
  deposit?: string;
  /** In a row, how many of the placements belong to each copy. */
  bays?: readonly number[];
  /** The rows of tiles along which pipes already run past it. */
  trunks?: readonly number[];
  /** The ingredient that goes to its twin. */
  twinTakes?: string | undefined;
  /** Where its recipe alone does not tell: what it makes, and takes for each one. */
  measured?: { perMinute: number; inputs: Goods };
}

export function inletOf({ inlets, placements }: Module, item: string): Placement {
  return inlets?.[item] ?? placements[0]!;
}

export function outletOf({ outlet, placements }: Module): Placement {
  return outlet ?? placements[0]!;
}

/** The ways in which its product may leave a building. */
export function exitsOf({ type, direction }: Placement): readonly Direction[] {
  return BUILDINGS.get(type).rotatable ? [direction] : DIRECTIONS;
}

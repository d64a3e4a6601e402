import { hypot } from '../../../../core/maths';
import type { Place, Point } from '../../content/town/shapes';
import { findPlace, propertyAt } from '../../content/town/town';
import { REACH } from '../../content/tuning';
import { owns } from '../career/ranks';
import type { ReadonlyState } from '../state/state';

export function distance(from: Point, to: Point): number {
  return hypot(to.x - from.x, to.z - from.z);
}

export function nearestTo<Spot extends Point>(
  from: Point,
  spots: readonly Spot[],
): Spot | undefined {
  let best: Spot | undefined;
  for (const spot of spots) {
    if (!best || distance(from, spot) < distance(from, best)) {
      best = spot;
    }
  }
  return best;
}

/** For an id that came from the state or from content. */
export function placeOf(placeId: string): Place {
  const place = findPlace(placeId);
  if (!place) {
    throw new Error(`The town has no place "${placeId}".`);
  }
  return place;
}

export function isNear(state: ReadonlyState, placeId: string): boolean {
  return distance(state.player, placeOf(placeId)) <= REACH.placeMetres;
}

/** The player's own property that they are standing in. */
export function homeAround(state: ReadonlyState): string | null {
  const id = propertyAt(state.player)?.id;
  return id !== undefined && owns(state, id) ? id : null;
}

import { cos, sin } from '../../../../core/maths';
import type { Traits } from '../../content/products/traits';
import type { Point } from '../../content/town/shapes';
import { OBSTACLES, SIGHT_BLOCKERS } from '../../content/town/town';
import { POLICE } from '../../content/tuning';
import { traitsOf } from '../effects/traits';
import type { Officer, ReadonlyState } from '../state/state';
import { distance, homeAround } from '../town/places';
import { isClear } from '../town/walls';

const CONE_COSINE = cos(POLICE.sightHalfAngle);

const WALLS = SIGHT_BLOCKERS.filter((box) => !OBSTACLES.some((obstacle) => obstacle.box === box));

type Eye = Point & { heading: number };

export function hasLineOfSight(eye: Point, target: Point, { tall }: Traits): boolean {
  return isClear(eye, target, tall ? WALLS : SIGHT_BLOCKERS);
}

export function metresAhead(eye: Eye, target: Point): number {
  return (target.x - eye.x) * sin(eye.heading) + (target.z - eye.z) * cos(eye.heading);
}

/** Whether an officer on patrol would see or hear somebody. */
export function wouldNotice(eye: Eye, target: Point, traits: Traits, moving: boolean): boolean {
  const metres = distance(eye, target);
  const heard = moving && metres <= traits.noiseMetres;
  if (!heard && metres > POLICE.sightMetres * traits.sight) {
    return false;
  }
  const ahead = metresAhead(eye, target);
  return (heard || ahead >= metres * CONE_COSINE) && hasLineOfSight(eye, target, traits);
}

/** Nobody sees into a hiding place, or into the player's own property. */
export function canSee(state: ReadonlyState, { walker, mode, treat }: Officer): boolean {
  const { player } = state;
  if (player.hidingPlaceId || treat) {
    return false;
  }
  const traits = traitsOf(state);
  const seen =
    mode === 'chase' || mode === 'search'
      ? distance(walker, player) <= POLICE.chaseSightMetres * traits.sight &&
        hasLineOfSight(walker, player, traits)
      : wouldNotice(walker, player, traits, player.movedMetres > 0);
  return seen && !homeAround(state);
}

/** An officer who can see the player at this moment. */
export function witnessOf(state: ReadonlyState): Officer | undefined {
  return state.police.officers.find((officer) => canSee(state, officer));
}

import { cos, sin } from '../../../../core/maths';
import { POLICE } from '../../content/tuning';
import type { Officer, ReadonlyState } from '../state/state';
import { distance, homeAround } from '../town/places';
import { isClear } from '../town/walls';

const CONE_COSINE = cos(POLICE.sightHalfAngle);

function inCone({ walker }: Officer, { player }: ReadonlyState, metres: number): boolean {
  const ahead =
    (player.x - walker.x) * sin(walker.heading) + (player.z - walker.z) * cos(walker.heading);
  return metres <= POLICE.sightMetres && ahead >= metres * CONE_COSINE;
}

/** Nobody sees into a hiding place, or into the player's own property. */
export function canSee(state: ReadonlyState, officer: Officer): boolean {
  const metres = distance(officer.walker, state.player);
  if (metres > POLICE.chaseSightMetres || state.player.hidingPlaceId) {
    return false;
  }
  const alert = officer.mode === 'chase' || officer.mode === 'search';
  return (
    (alert || inCone(officer, state, metres)) &&
    !homeAround(state) &&
    isClear(officer.walker, state.player)
  );
}

/** An officer who can see the player at this moment. */
export function witnessOf(state: ReadonlyState): Officer | undefined {
  return state.police.officers.find((officer) => canSee(state, officer));
}

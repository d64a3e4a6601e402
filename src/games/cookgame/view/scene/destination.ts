import type { Point } from '../../content/town/shapes';
import { districtAt, PLACES, propertyAt } from '../../content/town/town';
import { POLICE, SPEEDS } from '../../content/tuning';
import { districtOpen } from '../../sim/career/ranks';
import { isCarrying } from '../../sim/effects/traits';
import { rocketIsWaiting } from '../../sim/showdowns/showdowns';
import type { ReadonlyState } from '../../sim/state/state';
import { distance, nearestTo } from '../../sim/town/places';
import { isClear } from '../../sim/town/walls';
import { currentGoal } from '../../text/guide/goals';
import { AT_FETE, atPlace, atVenture, towardMeeting, type Target } from '../../text/guide/targets';
import { bestMove } from '../../text/police';
import { findPrompt } from '../player/prompts';
import { SOLIDS } from '../player/solids';

/** The stage is no place of the town's, but it can be picked like one. */
export const FETE_WAYPOINT = 'fete';

const ARRIVED_METRES = 2.2;

export interface Destination extends Target {
  /** The name over the same spot, which the marker's own would only repeat. */
  replaces?: string;
}

function outruns(metres: number, officerMetres: number): boolean {
  const lead = officerMetres - (metres * SPEEDS.chase) / SPEEDS.sprint;
  return officerMetres > metres && lead > POLICE.tooCloseToHideMetres;
}

/** The nearest hiding place that a run would reach with room to climb in, or else the nearest. */
function coverFor(state: ReadonlyState): Point | undefined {
  const { player, police } = state;
  const padlocked = state.nightRun?.carried ? state.nightRun.lockedHideIds : [];
  const hides = PLACES.filter(
    ({ id, kind, district }) =>
      kind === 'hide' && districtOpen(state, district) && !padlocked.includes(id),
  );
  const pursuers = police.officers.filter(({ mode }) => mode !== 'patrol');
  const ahead = hides.filter((hide) =>
    pursuers.every(({ walker }) => outruns(distance(player, hide), distance(walker, hide))),
  );
  return nearestTo(player, ahead.length > 0 ? ahead : hides);
}

/** Where the marker points: to cover in a chase, then a chosen place, the rocket, a meeting, a favour or the goal. */
export function destinationOf(state: ReadonlyState, waypointId: string | null): Destination | null {
  if (state.police.wanted > 0) {
    const cover = ['wait', 'submit'].includes(bestMove(state)) ? undefined : coverFor(state);
    return cover ? { x: cover.x, z: cover.z, name: 'Hide here' } : null;
  }
  if (state.nightRun?.carried) {
    return atPlace(state.nightRun.toId);
  }
  if (waypointId ? waypointId === FETE_WAYPOINT : rocketIsWaiting(state)) {
    return rocketIsWaiting(state) ? { ...AT_FETE, name: 'Nan’s rocket' } : AT_FETE;
  }
  if (waypointId) {
    return atPlace(waypointId);
  }
  const order = state.orders.find(({ status }) => status === 'agreed');
  if (order) {
    return towardMeeting(state, order);
  }
  const venture = atVenture(state);
  // The goal's plate speaks of something else, so the marker must say why it leads here.
  return venture && venture !== AT_FETE
    ? { ...venture, name: `Favour for ${venture.name}`, replaces: venture.name }
    : (venture ?? currentGoal(state).target);
}

/** A trail is for a beginner, a place that was asked for, what can't wait, and what is beyond a wall. */
export function wantsTrail(
  state: ReadonlyState,
  target: Point,
  waypointId: string | null,
): boolean {
  const meeting = state.orders.some(({ status }) => status === 'agreed');
  return (
    state.rank === 0 ||
    waypointId !== null ||
    state.police.wanted > 0 ||
    meeting ||
    isCarrying(state) ||
    districtAt(target) !== districtAt(state.player) ||
    !isClear(state.player, target, SOLIDS)
  );
}

/** Indoors things stand close together, so the marker stays until the prompt is for its own. */
export function hasArrived(state: ReadonlyState, target: Point): boolean {
  if (!propertyAt(target)) {
    return distance(state.player, target) < ARRIVED_METRES;
  }
  const place = propertyAt(state.player) && findPrompt(state, target)?.place;
  return place !== undefined && distance(place, target) === 0;
}

import type { Script } from '../../../../core/bots';
import type { Point } from '../../content/town/shapes';
import { PLACES, propertyAt } from '../../content/town/town';
import { REACH, TICKS_PER_SECOND } from '../../content/tuning';
import { districtOpen } from '../../sim/career/ranks';
import type { Customer } from '../../sim/state/state';
import { moveCommand, topSpeed } from '../../sim/town/movement';
import { distance, homeAround, nearestTo, placeOf } from '../../sim/town/places';
import { nearestNode, nextNode, NODES } from '../../sim/town/routes';
import { stepToward } from '../../sim/town/walkers';
import { can, pause, PAUSES, sendAndWait, type Actor } from './actor';

/** Nobody takes every corner at full tilt. */
const PACE = 0.85;
const MOST_TRIES = 5;
const TAXI_METRES = 40;

type Stop = () => boolean;

function* stride(actor: Actor, to: Point, stop: Stop): Script<boolean> {
  const { state, send } = actor;
  const ride = { type: 'ride', riding: !propertyAt(to) } as const;
  if (ride.riding !== state.player.riding && can(actor, ride)) {
    send(ride);
  }
  for (let arrived = false; !arrived; yield) {
    const body = { ...state.player, moving: true };
    arrived = stepToward(body, to, (topSpeed(state) * PACE) / TICKS_PER_SECOND) !== null;
    if (stop() || send(moveCommand(body.x, body.z, body.heading))) {
      return false;
    }
  }
  return true;
}

/** Follows the streets. It gives up when `stop` says so, or when a bust has moved the player. */
function* followStreets(actor: Actor, goalId: string, stop: Stop): Script<boolean> {
  const { state } = actor;
  const busts = state.tally.busts;
  const halted = (): boolean => stop() || state.tally.busts !== busts;
  if (state.player.hidingPlaceId) {
    actor.send({ type: 'unhide' });
  }
  let node = nearestNode(state.player);
  while (yield* stride(actor, node, halted)) {
    if (node.id === goalId) {
      return true;
    }
    node = nextNode(node.id, goalId);
  }
  return false;
}

export function* walkTo(actor: Actor, placeId: string): Script<boolean> {
  const place = placeOf(placeId);
  if (distance(actor.state.player, place) < REACH.placeMetres / 2) {
    return true;
  }
  if (place.propertyId && place.propertyId === homeAround(actor.state)) {
    return yield* stride(actor, place, () => false);
  }
  const doorId = place.propertyId ?? placeId;
  const taxi = { type: 'travel', placeId: doorId } as const;
  if (distance(actor.state.player, place) > TAXI_METRES && !actor.send(taxi)) {
    yield* pause(PAUSES.click);
  }
  return yield* followStreets(actor, placeId, () => false);
}

/** Along the streets and then straight across, until the point is within reach. */
export function* walkToPoint(actor: Actor, point: Point): Script<boolean> {
  const { player } = actor.state;
  const beside = (): boolean => distance(player, point) < REACH.placeMetres - 0.5;
  const node = nearestTo(
    point,
    NODES.all.filter((each) => !propertyAt(each)),
  )!;
  const door = nearestTo(
    point,
    PLACES.filter(({ kind }) => kind === 'shop' || kind === 'property'),
  )!;
  if (distance(player, point) > distance(door, point) + TAXI_METRES) {
    yield* sendAndWait(actor, { type: 'travel', placeId: door.id });
  }
  if (yield* followStreets(actor, node.id, beside)) {
    yield* stride(actor, point, beside);
  }
  return beside();
}

export function* approach(actor: Actor, { walker }: Customer): Script<boolean> {
  const beside = (): boolean => distance(actor.state.player, walker) < REACH.chatMetres;
  for (let tries = 0; tries < MOST_TRIES && !beside(); tries++) {
    yield* followStreets(actor, walker.nodeId, beside);
    yield* pause(beside() ? 0 : PAUSES.glance);
  }
  return beside();
}

/** Runs for the nearest hiding place that no officer is too near, and waits the chase out. */
export function* flee(actor: Actor): Script {
  const { state } = actor;
  const over = (): boolean => state.police.wanted === 0;
  let places = PLACES.filter(
    ({ kind, district }) => kind === 'hide' && districtOpen(state, district),
  );
  while (!over() && !state.player.hidingPlaceId && !homeAround(state) && places.length > 0) {
    const officer = nearestTo(
      state.player,
      state.police.officers.map(({ walker }) => walker),
    );
    const away = places.filter(
      (place) => !officer || distance(state.player, place) < distance(officer, place),
    );
    const placeId = nearestTo(state.player, away.length > 0 ? away : places)?.id ?? '';
    yield* followStreets(actor, placeId, over);
    if (!over()) {
      actor.send({ type: 'hide', placeId });
    }
    places = places.filter(({ id }) => id !== placeId);
  }
  while (!over()) {
    yield;
  }
}

import { type Item, ITEM_BY_CODE, SPOILAGE } from '../../content/items';
import { aged, type StampedItem } from '../goods/ageing';
import { refund, takeFromTray } from '../goods/ledger';
import { fail, observeItem } from '../research/proofs';
import type { Building, ReadonlyState, State, Track } from '../state';
import { wake } from '../time/schedule';
import { isOnLoop } from './loops';

/** Takes an item that has reached a building, or leaves it on the belt and returns false. */
export type Intake = (
  state: State,
  building: Building,
  item: Item,
  stamp: number,
  from: Track,
) => boolean;

/*
 * All goods pass through here, so tracks and buildings are compared with null outright: to ask whether
 * one is truthy, the engine would fetch it from memory.
 */

/** Offers a building the foremost item of each belt that feeds it, in turn. */
export function receive(state: State, building: Building, intake: Intake): void {
  const first = building.inputTurn;
  if (first === null) {
    return;
  }
  let track = first;
  do {
    const next = track.nextInput;
    if (receiveFrom(state, building, track, intake) && next !== track) {
      building.inputTurn = next;
    }
    track = next;
  } while (track !== first);
}

export function receiveFrom(
  state: State,
  building: Building,
  track: Track,
  intake: Intake,
): boolean {
  if (track.count === 0) {
    if (track.appetite !== null) {
      // It may have room now for something that it turned down.
      wake(state.schedule, track.source!);
    }
    return false;
  }
  if (track.arrivalTick > state.tick) {
    wake(state.schedule, building, track.arrivalTick);
    return false;
  }
  const item = ITEM_BY_CODE[track.firstItem]!;
  const isTaken = track.ageing.isTouched[item.index]
    ? offerAged(state, building, track, intake, item)
    : intake(state, building, item, track.firstStamp, track);
  if (!isTaken) {
    return false;
  }
  release(state, track, building);
  return true;
}

/** An item that is refused is offered again when it has become something else. */
function offerAged(
  state: State,
  building: Building,
  track: Track,
  intake: Intake,
  loaded: Item,
): boolean {
  const { ageing } = track;
  const { item, stamp } = aged(ageing, loaded, track.firstStamp, state.tick);
  if (!intake(state, building, item, stamp, track)) {
    const change = ageing.next[item.index];
    if (change) {
      wake(state.schedule, building, stamp + change.ticks);
    }
    return false;
  }
  if (ageing.isResult[item.index]) {
    noteChange(state, building, loaded, item);
  }
  return true;
}

function release(state: State, track: Track, taker: Building): void {
  if (track.count >= track.capacity && track.source !== null) {
    wake(
      state.schedule,
      track.source,
      track.count > track.capacity ? state.tick : track.openingTick,
    );
  }
  track.pop(state.tick);
  if (track.count > 0) {
    wake(state.schedule, taker, track.arrivalTick);
  }
}

/** Books what time has done to an item since a building last handled it. */
export function noteChange(state: State, at: Building, was: Item, is: Item): void {
  observeItem(state, 'became', is, at);
  if (was === is) {
    return;
  }
  state.ledger.used[was.index]!++;
  state.ledger.made[is.index]!++;
  const failure = SPOILAGE[is.id];
  if (failure) {
    fail(state, failure, at);
  }
}

/**
 * Puts an item on one track. If that has no room, the building is woken when it has. Goods that are
 * already going round a loop, on `from`, may take one place more, so that a full loop keeps turning.
 */
export function sendOn(
  state: State,
  building: Building,
  track: Track,
  item: Item,
  stamp: number,
  from?: Track,
): boolean {
  let { openingTick } = track;
  if (track.isFull) {
    if (from === undefined || track.count > track.capacity || !isOnLoop(from) || !isOnLoop(track)) {
      return false;
    }
    openingTick = Math.max(openingTick, track.arrivalTick);
  }
  if (openingTick > state.tick) {
    wake(state.schedule, building, openingTick);
    return false;
  }
  if (track.appetite !== null && track.appetite(state, track.target!, item, track) !== 'hungry') {
    return false;
  }
  track.push(state.tick, item.code, stamp);
  if (track.count === 1 && track.target !== null) {
    wake(state.schedule, track.target, track.arrivalTick);
  }
  return true;
}

/** Puts an item on the next belt in turn that has room, of those that `allowed` lets through. */
export function send(
  state: State,
  building: Building,
  item: Item,
  stamp: number,
  from?: Track,
  allowed?: (track: Track) => boolean,
): boolean {
  const first = building.outputTurn;
  if (first === null) {
    return false;
  }
  let track = first;
  do {
    const next = track.nextOutput;
    if (
      (allowed === undefined || allowed(track)) &&
      (from === undefined || mayFollow(from, track)) &&
      sendOn(state, building, track, item, stamp, from)
    ) {
      if (next !== track) {
        building.outputTurn = next;
      }
      return true;
    }
    track = next;
  } while (track !== first);
  return false;
}

/** Splitters side by side share both ways, but neither hands back what the other gave it. */
export function mayFollow(from: Track, track: Track): boolean {
  return !(from.isLink && track.isLink && track.target === from.source);
}

/** Sends out what a building has made. Its clock starts when it touches the belt. */
export function emptyTray(state: State, building: Building): void {
  while (building.tray.length > 0 && send(state, building, building.tray[0]!.item, state.tick)) {
    takeFromTray(building);
  }
}

export function waitingOn(state: ReadonlyState, track: Track): StampedItem | null {
  if (track.count === 0 || track.arrivalTick > state.tick) {
    return null;
  }
  return aged(track.ageing, ITEM_BY_CODE[track.firstItem]!, track.firstStamp, state.tick);
}

/** The items that have reached the ends of a building's belts, and wait there. */
export function waitingAt(state: ReadonlyState, building: Building): Item[] {
  return building.inputs.flatMap((track) => waitingOn(state, track)?.item ?? []);
}

/** What a building asked for, and found no room for after all, goes to the stock and does not jam the link. */
export function sweepLink(state: State, item: Item, from: Track): boolean {
  if (from.isLink) {
    refund(state, item);
  }
  return from.isLink;
}

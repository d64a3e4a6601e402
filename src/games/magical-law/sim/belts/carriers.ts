import type { Item } from '../../content/items';
import {
  type Behaviour,
  blockedStatus,
  idle,
  isOff,
  offStatus,
  type Status,
  stopped,
  working,
} from '../behaviour';
import type { Settings } from '../commands';
import { aged, AGEING } from '../goods/ageing';
import { addToTray, takeFromTray } from '../goods/ledger';
import { observeItem } from '../research/proofs';
import type { Building, ReadonlyState, State, Track } from '../state';
import { wake } from '../time/schedule';
import { ticksIn } from '../time/ticks';
import {
  type Intake,
  mayFollow,
  noteChange,
  receive,
  receiveFrom,
  send,
  sendOn,
  waitingOn,
} from './flow';
import { isOnLoop } from './loops';

/* Carriers hand an item straight from one track to the next, and add no delay. */

const BUSY_TICKS = ticksIn(5);

/** The ways out of a carrier that an item is allowed to take. */
export function exitsFor(carrier: Building, item: string, from: Track): Track[] {
  const { role } = carrier.type;
  return carrier.outputs.filter(
    (track) =>
      mayFollow(from, track) &&
      (role !== 'waystone' || track.land !== from.land) &&
      (role !== 'filter' ||
        (item === carrier.settings.item) === (track.exit === carrier.direction)),
  );
}

/** It touches only what has no use for the item, and time will not change that. */
function isUnwanted(state: ReadonlyState, item: Item, exits: readonly Track[]): boolean {
  return exits.every(
    (exit) =>
      !exit.ageing.next[item.index] && exit.appetite?.(state, exit.target!, item, exit) === 'none',
  );
}

export function carrierStatus(state: ReadonlyState, building: Building): Status {
  let isBlocked = false;
  for (const from of building.inputs) {
    const item = waitingOn(state, from)?.item;
    const exits = item ? exitsFor(building, item.id, from) : [];
    if (item && isUnwanted(state, item, exits)) {
      return stopped({ code: exits.length > 0 ? 'unwanted' : 'no-exit', item: item.id });
    }
    isBlocked ||= item !== undefined;
  }
  if (isBlocked) {
    return blockedStatus(building);
  }
  // A link is empty most of the time, however busy it is.
  const isBusy = building.inputs.some(
    ({ count, isLink, openingTick }) =>
      count > 0 || (isLink && openingTick + BUSY_TICKS > state.tick && openingTick > 0),
  );
  return isBusy ? working() : idle({ code: 'empty' });
}

function passed(state: State, building: Building, item: Item, isSent: boolean): boolean {
  if (isSent) {
    observeItem(state, 'passed', item, building, building.type.id);
  }
  return isSent;
}

const passOn: Intake = (state, building, item, stamp, from) =>
  passed(state, building, item, send(state, building, item, stamp, from));

/** Where a loop is all but full, what is already on it goes first, or newcomers would choke it. */
function merge(state: State, building: Building, intake: Intake): void {
  const { inputs, outputs } = building;
  if (
    inputs.length > 1 &&
    outputs.some(({ count, capacity }) => count >= capacity - 1) &&
    inputs.some(isOnLoop)
  ) {
    const looped = inputs.filter(isOnLoop);
    if (looped.length === 1) {
      receiveFrom(state, building, looped[0]!, intake);
    }
  }
  receive(state, building, intake);
}

export const belt: Behaviour = {
  run: (state, building) => merge(state, building, passOn),
  status(_state, { track }): Status {
    if (!track || track.count === 0) {
      return idle({ code: 'empty' });
    }
    return track.target ? working() : idle({ code: 'dead-end' });
  },
};

function exitAt({ outputs }: Building, side: Settings['priority']): Track | undefined {
  return outputs.find(({ exit }) => exit === side);
}

/** Whether the foremost item can wait for a track to open, without holding up the one behind it. */
function canWaitFor(state: ReadonlyState, track: Track, from: Track): boolean {
  const ticks = track.openingTick - state.tick;
  return (
    !track.isFull &&
    !from.isLink &&
    ticks > 0 &&
    (from.count === 1 || from.ticksToGo(1, state.tick) >= ticks + from.spacingTicks)
  );
}

const dealByRank: Intake = (state, building, item, stamp, from) => {
  const first = exitAt(building, building.settings.priority);
  const last = exitAt(building, building.settings.overflow);
  const sendTo = (track?: Track): boolean =>
    track !== undefined &&
    mayFollow(from, track) &&
    sendOn(state, building, track, item, stamp, from);
  const isWorthWaitingFor = (track: Track): boolean =>
    track !== last && canWaitFor(state, track, from);
  return (
    sendTo(first) ||
    (!(first && isWorthWaitingFor(first)) &&
      (send(state, building, item, stamp, from, (track) => track !== first && track !== last) ||
        (!building.outputs.some(isWorthWaitingFor) && sendTo(last))))
  );
};

function areRivals(state: ReadonlyState, from: Track, other: Track): boolean {
  return (
    other.count > 0 &&
    other.firstItem !== from.firstItem &&
    other.arrivalTick <= state.tick + from.spacingTicks
  );
}

/**
 * Two full belts of different goods would fall into step with the ways out, and each keep to its
 * own. So while both are full, each moves on to the next way out with every item.
 */
function mixingExit(state: ReadonlyState, building: Building, from: Track): Track | undefined {
  const { inputs, outputs } = building;
  if (
    from.isLink ||
    from.nextInput === from ||
    !inputs.some((other) => areRivals(state, from, other))
  ) {
    return undefined;
  }
  const turn = inputs.indexOf(from) + Math.floor(state.tick / from.spacingTicks);
  const exit = outputs[turn % outputs.length];
  return exit && !exit.isFull && !exit.appetite && exit.spacingTicks <= from.spacingTicks
    ? exit
    : undefined;
}

const deal: Intake = (state, building, item, stamp, from) => {
  const { priority, overflow } = building.settings;
  if (priority !== undefined || overflow !== undefined) {
    return passed(state, building, item, dealByRank(state, building, item, stamp, from));
  }
  const exit = mixingExit(state, building, from);
  return exit
    ? passed(state, building, item, sendOn(state, building, exit, item, stamp))
    : passOn(state, building, item, stamp, from);
};

export const splitter: Behaviour = {
  run: (state, building) => merge(state, building, deal),
  status: carrierStatus,
};

/** Sends on what a carrier holds, oldest first. */
function letOut(state: State, building: Building): void {
  const ageing = AGEING[building.land!];
  const from = building.tray.length > 0 ? building.inputs.find(isOnLoop) : undefined;
  for (let first = building.tray[0]; first; first = building.tray[0]) {
    const { item, stamp } = aged(ageing, first.item, first.stamp, state.tick);
    if (!passed(state, building, item, send(state, building, item, stamp, from))) {
      const change = ageing.next[item.index];
      if (change) {
        wake(state.schedule, building, stamp + change.ticks);
      }
      return;
    }
    takeFromTray(building);
    if (item !== first.item) {
      noteChange(state, building, first.item, item);
    }
  }
}

/** The main belt never waits for a side belt's item to clear: the merger holds one item meanwhile. */
const passOrHold: Intake = (state, building, item, stamp, from) => {
  if (passOn(state, building, item, stamp, from)) {
    return true;
  }
  const isOpeningSoon = building.outputs.some(
    ({ isLink, openingTick }) => !isLink && openingTick > state.tick,
  );
  if (isOpeningSoon) {
    addToTray(building, item, stamp);
  }
  return isOpeningSoon;
};

export const merger: Behaviour = {
  run(state, building): void {
    letOut(state, building);
    const main = building.inputs.find(({ entry }) => entry === building.direction);
    if (main && building.tray.length === 0) {
      receiveFrom(state, building, main, passOrHold);
    }
    if (building.tray.length === 0) {
      receive(state, building, passOn);
    }
  },
  status: carrierStatus,
};

export function frontOf(building: Building): Track | undefined {
  return exitAt(building, building.direction);
}

const sort: Intake = (state, building, item, stamp, from) => {
  const front = frontOf(building);
  if (item.id !== building.settings.item) {
    return send(state, building, item, stamp, from, (track) => track !== front);
  }
  const sent = front !== undefined && sendOn(state, building, front, item, stamp, from);
  if (sent) {
    observeItem(state, 'sorted', item, building);
  }
  return sent;
};

export const filter: Behaviour = {
  run: (state, building) => receive(state, building, sort),
  status: (state, building) =>
    building.settings.item === undefined
      ? stopped({ code: 'unset' })
      : carrierStatus(state, building),
};

const hold: Intake = (state, building, item, stamp, from) => {
  const room = building.type.capacity - building.tray.length;
  const hasRoom = room > 0 || (room === 0 && isOnLoop(from));
  if (hasRoom) {
    addToTray(building, item, stamp);
  }
  return hasRoom;
};

export const buffer: Behaviour = {
  run(state, building): void {
    const release = isOff(building) ? null : letOut;
    release?.(state, building);
    receive(state, building, hold);
    release?.(state, building);
  },
  status(state, building): Status {
    const { tray, type, outputs, land } = building;
    const fill = tray.length / type.capacity;
    if (isOff(building)) {
      return offStatus(building);
    }
    const first = tray[0] && aged(AGEING[land!], tray[0].item, tray[0].stamp, state.tick).item;
    if (first && outputs.length > 0 && isUnwanted(state, first, outputs)) {
      return stopped({ code: 'unwanted', item: first.id });
    }
    return fill < 1 ? working(fill) : idle({ code: 'blocked' });
  },
};

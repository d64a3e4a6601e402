import { type Behaviour, blockedStatus, idle, type Status, stopped, working } from '../behaviour';
import { aged, AGEING } from '../goods/ageing';
import { addToTray } from '../goods/ledger';
import { observe } from '../research/proofs';
import type { Building, ReadonlyState, State, Track } from '../state';
import { type Intake, noteChange, receive, receiveFrom, send, sendOn, waitingAt } from './flow';

/* Carriers hand an item straight from one belt to the next, so they hold nothing and add no delay. */

export function carrierStatus(state: ReadonlyState, building: Building): Status {
  if (waitingAt(state, building).length > 0) {
    return blockedStatus(building);
  }
  const busy = building.inputs.some(({ count }) => count > 0);
  return busy ? working() : idle({ code: 'empty' });
}

const passOn: Intake = (state, building, item, stamp) => {
  const sent = send(state, building, item, stamp);
  if (sent) {
    observe(state, 'passed', building.type.id, building);
  }
  return sent;
};

export const belt: Behaviour = {
  run: (state, building) => receive(state, building, passOn),
  status(state, { track }): Status {
    if (!track || track.count === 0) {
      return idle({ code: 'empty' });
    }
    return track.target ? working() : idle({ code: 'dead-end' });
  },
};

export const splitter: Behaviour = { run: belt.run, status: carrierStatus };

export const merger: Behaviour = {
  run(state, building): void {
    const main = building.inputs.find(
      ({ belts }) => belts.at(-1)!.direction === building.direction,
    );
    if (main) {
      receiveFrom(state, building, main, passOn);
    }
    receive(state, building, passOn);
  },
  status: carrierStatus,
};

export function frontOf(building: Building): Track | undefined {
  return building.outputs.find(({ belts }) => belts[0]!.direction === building.direction);
}

const sort: Intake = (state, building, item, stamp) => {
  const front = frontOf(building);
  if (item.id !== building.settings.item) {
    return send(state, building, item, stamp, (track) => track !== front);
  }
  const sent = front !== undefined && sendOn(state, building, front, item, stamp);
  if (sent) {
    observe(state, 'sorted', item.id, building);
  }
  return sent;
};

export const filter: Behaviour = {
  run: (state, building) => receive(state, building, sort),
  status(state, building): Status {
    const chosen = building.settings.item;
    if (chosen === undefined) {
      return stopped({ code: 'unset' });
    }
    const front = frontOf(building);
    const sides = building.outputs.length - (front ? 1 : 0);
    const stuck = waitingAt(state, building).find(({ id }) =>
      id === chosen ? !front : sides === 0,
    );
    return stuck ? stopped({ code: 'no-exit', item: stuck.id }) : carrierStatus(state, building);
  },
};

const hold: Intake = (_state, building, item, stamp) => {
  const hasRoom = building.tray.length < building.type.capacity;
  if (hasRoom) {
    addToTray(building, item, stamp);
  }
  return hasRoom;
};

function letOut(state: State, building: Building): void {
  const ageing = AGEING[building.land!];
  for (let first = building.tray[0]; first; first = building.tray[0]) {
    const { item, stamp } = aged(ageing, first.item, first.stamp, state.tick);
    if (!send(state, building, item, stamp)) {
      return;
    }
    building.tray = building.tray.slice(1);
    observe(state, 'passed', building.type.id, building);
    if (item !== first.item) {
      noteChange(state, building, first.item, item);
    }
  }
}

export const buffer: Behaviour = {
  run(state, building): void {
    letOut(state, building);
    receive(state, building, hold);
    letOut(state, building);
  },
  status(_state, { tray, type }): Status {
    const fill = tray.length / type.capacity;
    return fill < 1 ? working(fill) : idle({ code: 'blocked' });
  },
};

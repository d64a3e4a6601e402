import { MARKS, withMarks } from '../../content/items';
import type { LandId } from '../../content/lands';
import { EXTRACTION_SECONDS } from '../../content/recipes';
import { MACHINES } from '../../content/tuning';
import {
  type Behaviour,
  blockedStatus,
  idle,
  isOff,
  jobProgress,
  offStatus,
  type Status,
  stopped,
  working,
} from '../behaviour';
import { emptyTray, send } from '../belts/flow';
import { addTo, addToTray, gain } from '../goods/ledger';
import { observe } from '../research/proofs';
import { factorFor } from '../research/unlocks';
import type { Building, ReadonlyState, State, Track } from '../state';
import { wake } from '../time/schedule';
import { ticksIn } from '../time/ticks';

const UNSET = stopped({ code: 'unset' });

export function startPause(state: State, building: Building, seconds: number): void {
  building.job = { phase: 0, startTick: state.tick, endTick: state.tick + ticksIn(seconds) };
  wake(state.schedule, building, state.tick + ticksIn(seconds));
}

/** Whether a building must still wait. If so, it is woken when its pause ends. */
export function isPausing(state: State, building: Building): boolean {
  const endTick = building.job?.endTick ?? 0;
  if (endTick > state.tick) {
    wake(state.schedule, building, endTick);
    return true;
  }
  building.job = null;
  return false;
}

function supplierStatus(state: ReadonlyState, building: Building): Status {
  const item = building.gives;
  if (isOff(building) || !item) {
    return isOff(building) ? offStatus(building) : UNSET;
  }
  // A source keeps nothing back, so only its ways out can tell.
  const isRefused = (track: Track): boolean =>
    (track.isFull && track.arrivalTick <= state.tick) ||
    (track.appetite?.(state, track.target!, item, track) ?? 'hungry') !== 'hungry';
  const blocked =
    building.outputs.length === 0 ||
    (building.type.role === 'source'
      ? building.outputs.every(isRefused)
      : !building.job && building.tray.length > 0);
  return blocked ? blockedStatus(building) : working(jobProgress(state, building));
}

export function diggingSpeed(state: ReadonlyState, land: LandId | null, item: string): number {
  const dearth = state.contracts.samples === null ? 1 : factorFor(state, item);
  return land === 'kingdom' ? dearth * factorFor(state, 'quarrying') : dearth;
}

export const extractor: Behaviour = {
  run(state, building): void {
    const item = building.gives!;
    if (building.job !== null && !isPausing(state, building)) {
      addToTray(building, item, state.tick);
      gain(state, item);
      observe(state, 'made', item.id, building);
    }
    emptyTray(state, building);
    if (building.job === null && building.tray.length === 0 && !isOff(building)) {
      const speed = diggingSpeed(state, building.land, item.id);
      startPause(state, building, EXTRACTION_SECONDS[item.id]! / speed);
    }
  },
  status: supplierStatus,
};

export const hatch: Behaviour = {
  run(state, building): void {
    const item = building.gives;
    emptyTray(state, building);
    if (!item || isOff(building) || isPausing(state, building) || building.tray.length > 0) {
      return;
    }
    if (state.stock[item.id]) {
      addTo(state.stock, item.id, -1);
      addToTray(building, withMarks(item, MARKS.stocked), state.tick);
      emptyTray(state, building);
    }
    startPause(state, building, MACHINES.hatchSeconds);
  },
  status(state, building): Status {
    const item = building.gives;
    return item && !state.stock[item.id]
      ? idle({ code: 'no-stock', item: item.id })
      : supplierStatus(state, building);
  },
};

export const source: Behaviour = {
  run(state, building): void {
    const item = building.gives;
    while (item !== null && building.holds === 0 && send(state, building, item, state.tick)) {
      gain(state, item);
    }
  },
  status: supplierStatus,
};

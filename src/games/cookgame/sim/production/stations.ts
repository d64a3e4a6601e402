import type { StationKind } from '../../content/career/stations';
import { BASES, type GameBase } from '../../content/products/bases';
import type { Fitting } from '../../content/town/shapes';
import { PROPERTIES } from '../../content/town/town';
import { GARDEN, WORKSHOP, XP } from '../../content/tuning';
import { gainXp } from '../career/accounts';
import { hasUpgrade } from '../career/perks';
import { lockedUntil, owns } from '../career/ranks';
import type { Rejection } from '../rejections';
import type { Emit } from '../state/events';
import type { Load, ReadonlyState, State, Station } from '../state/state';
import { addPlain } from '../stock/batches';
import { spendSupply, supplyOf } from '../stock/supplies';
import { homeAround, isNear, placeOf } from '../town/places';
import { growPlant } from './growth';

export function stationAt(state: ReadonlyState, slotId: string): Station | undefined {
  return state.stations.find((station) => station.slotId === slotId);
}

export function propertyOf(station: Station): string {
  return placeOf(station.slotId).propertyId ?? '';
}

export function stationsIn(state: ReadonlyState, propertyId: string, kind: StationKind): Station[] {
  return state.stations.filter(
    (station) => station.kind === kind && propertyOf(station) === propertyId,
  );
}

export function freeSlots(state: ReadonlyState): Fitting[] {
  return PROPERTIES.filter(({ id }) => owns(state, id))
    .flatMap(({ slots }) => slots)
    .filter(({ id }) => !stationAt(state, id));
}

/** A mixer or a packer serves the whole room that it stands in. */
export function notAtStation(state: ReadonlyState, kind: 'mixer' | 'packer'): Rejection | null {
  const home = homeAround(state);
  return home && stationsIn(state, home, kind).length > 0 ? null : { code: 'notAtStation', kind };
}

/** The station of that kind within the player's reach, or why there is none. */
export function reachStation(state: State, slotId: string, kind: StationKind): Station | Rejection {
  const station = stationAt(state, slotId);

  if (station?.kind !== kind) {
    return { code: 'noStationThere', kind };
  }
  return isNear(state, slotId) ? station : { code: 'stationTooFar', kind };
}

export function isBusy(state: ReadonlyState, station: Station): boolean {
  return station.load !== null || state.cooking?.slotId === station.slotId;
}

export function cannotStart(state: State, station: Station, baseId: string): Rejection | null {
  const base = BASES.find(baseId);
  if (base?.station !== station.kind) {
    return { code: 'wrongStation', kind: station.kind };
  }
  if (isBusy(state, station)) {
    return { code: 'stationBusy', kind: station.kind };
  }
  return (
    lockedUntil(state, base.starter.rank) ??
    (supplyOf(state, base.starter.id) > 0 ? null : { code: 'noStarter', baseId })
  );
}

/** What can be made at this kind of station at the player's rank, the most valuable first. */
export function makeableBases(state: ReadonlyState, kind: StationKind): GameBase[] {
  return BASES.all
    .filter((base) => base.station === kind && base.starter.rank <= state.rank)
    .toSorted((first, second) => second.baseValue - first.baseValue);
}

export function fillStation(state: State, station: Station, baseId: string, quality: number): void {
  const extra = hasUpgrade(state, propertyOf(station), 'tubs') ? WORKSHOP.upgradeExtraTubs : 0;
  const tubs = BASES.get(baseId).tubsPerStarter + extra;
  station.load = { baseId, tubs, quality, progress: 0, need: null };
}

export function startStation(
  state: State,
  station: Station,
  baseId: string,
  quality: number,
): void {
  spendSupply(state, BASES.get(baseId).starter.id, 1);
  fillStation(state, station, baseId, quality);
}

/** The share of its work that a station does in a second. */
export function paceOf(state: ReadonlyState, station: Station, load: Load): number {
  const seconds =
    station.kind === 'rack' ? GARDEN.dryingSeconds : BASES.get(load.baseId).makingSeconds;
  const upgraded = hasUpgrade(
    state,
    propertyOf(station),
    station.kind === 'plot' ? 'lamps' : 'fans',
  );
  const sulking = load.need ? GARDEN.sulkingPace : 1;
  return ((upgraded ? WORKSHOP.upgradePace : 1) * sulking) / seconds;
}

export function passStationSecond(state: State, emit: Emit): void {
  for (const station of state.stations) {
    const { load } = station;
    if (!load || load.progress === 1) {
      continue;
    }
    const before = load.progress;
    load.progress = Math.min(1, before + paceOf(state, station, load));
    if (station.kind === 'plot') {
      growPlant(state, load, before, hasUpgrade(state, propertyOf(station), 'wireless'));
    } else if (load.progress === 1) {
      addPlain(state, 'tub', load);
      gainXp(state, load.tubs * XP.perTubMade);
      station.load = null;
    }
    if (load.progress === 1) {
      emit({ type: 'stationDone', slotId: station.slotId });
    }
  }
}

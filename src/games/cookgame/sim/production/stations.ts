import { STATIONS, type StationKind } from '../../content/career/stations';
import { BASES, type GameBase } from '../../content/products/bases';
import type { Fitting } from '../../content/town/shapes';
import { PROPERTIES } from '../../content/town/town';
import { GARDEN, WORKSHOP, XP } from '../../content/tuning';
import { gainXp } from '../career/accounts';
import { hasUpgrade } from '../career/perks';
import { lockedUntil, owns } from '../career/ranks';
import type { Emit } from '../state/events';
import type { Load, State, Station } from '../state/state';
import { addPlain, batchesOf } from '../stock/batches';
import { spendSupply, supplyOf } from '../stock/supplies';
import { homeAround, isNear, placeName, placeOf } from '../town/places';
import { countdown, plural } from '../words';
import { growPlant } from './growth';

export function stationAt(state: State, slotId: string): Station | undefined {
  return state.stations.find((station) => station.slotId === slotId);
}

export function propertyOf(station: Station): string {
  return placeOf(station.slotId).propertyId ?? '';
}

export function stationsIn(state: State, propertyId: string, kind: StationKind): Station[] {
  return state.stations.filter(
    (station) => station.kind === kind && propertyOf(station) === propertyId,
  );
}

export function freeSlots(state: State): Fitting[] {
  return PROPERTIES.filter(({ id }) => owns(state, id))
    .flatMap(({ slots }) => slots)
    .filter(({ id }) => !stationAt(state, id));
}

/** A mixer or a packer serves the whole room that it stands in. */
export function notAtStation(state: State, kind: 'mixer' | 'packer'): string | null {
  const home = homeAround(state);
  return home && stationsIn(state, home, kind).length > 0 ? null : `Go to a ${kind} first.`;
}

/** The station of that kind within the player's reach, or why there is none. */
export function reachStation(state: State, slotId: string, kind: StationKind): Station | string {
  const station = stationAt(state, slotId);
  const name = STATIONS[kind].name.toLowerCase();
  if (station?.kind !== kind) {
    return `There is no ${name} there.`;
  }
  return isNear(state, slotId) ? station : `Go to the ${name} first.`;
}

export function isBusy(state: State, station: Station): boolean {
  return station.load !== null || state.cooking?.slotId === station.slotId;
}

export function cannotStart(state: State, station: Station, baseId: string): string | null {
  const base = BASES.find(baseId);
  if (base?.station !== station.kind) {
    return `That can’t be made in a ${station.kind}.`;
  }
  if (isBusy(state, station)) {
    return `The ${station.kind} is in use.`;
  }
  return (
    lockedUntil(state, base.starter.rank) ??
    (supplyOf(state, base.starter.id) > 0
      ? null
      : `You need a ${base.starter.name} from ${placeName(base.shopId)}.`)
  );
}

/** What can be made at this kind of station at the player's rank, the most valuable first. */
export function makeableBases(state: State, kind: StationKind): GameBase[] {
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
function paceOf(state: State, station: Station, load: Load): number {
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

const NEEDS = { drink: 'wants a drink', song: 'wants a song', compliment: 'wants a compliment' };

function idleStatus(state: State, { kind }: Station): string {
  if (kind === 'rack') {
    return batchesOf(state, 'fresh').length > 0 ? 'Ready for your crop' : 'No fresh crop to dry';
  }
  if (kind === 'mixer' || kind === 'packer') {
    return batchesOf(state, 'tub').length > 0 ? 'Ready' : 'No tubs to work on';
  }
  const bases = makeableBases(state, kind);
  return bases.some((base) => supplyOf(state, base.starter.id) > 0)
    ? `Empty, and ready to ${kind === 'plot' ? 'plant' : 'cook'}`
    : `Empty: needs a ${bases.map((base) => base.starter.name).join(' or a ')}`;
}

export function stationStatus(state: State, station: Station): string {
  const { load } = station;
  if (!load) {
    return isBusy(state, station) ? 'Cooking' : idleStatus(state, station);
  }
  const { name } = BASES.get(load.baseId);
  if (load.progress === 1) {
    return `${name} is ripe: ${plural(load.tubs, 'tub')}`;
  }
  if (load.need) {
    return `${name} ${NEEDS[load.need]}`;
  }
  const seconds = Math.ceil((1 - load.progress) / paceOf(state, station, load));
  const doing = { plot: 'growing', rack: 'drying' }[station.kind as string] ?? 'simmering';
  return `${name} is ${doing}: ${countdown(seconds)} to go`;
}

import { ITEM_BY_CODE } from '../../content/items';
import { refund } from '../goods/ledger';
import { buildingAt, byCell, landingOf, landingOn, NONE, touching } from '../map/grid';
import type { Building, ReadonlyState, State, Track } from '../state';
import { wake } from '../time/schedule';
import {
  beltsLeaving,
  buildingBehind,
  feedersOf,
  isBelt,
  isFeeder,
  tappedBy,
  tilesSpanned,
} from './layout';
import { type Rider, TILE_UNITS } from './line';
import { relink } from './links';
import { forgetLoopsBeyond } from './loops';
import { PlacedLine, setTurns, turnsOf } from './track';

/** The belts that an edit has taken apart, until they are joined up again. */
export interface LooseBelts {
  /** A belt may be here more than once, and may have been removed since. */
  belts: Building[];
  /** By cell, foremost first, with distances from that belt's own far edge. */
  riders: Map<number, Rider[]>;
  /** The buildings whose inputs or outputs may have changed. */
  ends: Set<Building>;
}

function buildingAhead(state: ReadonlyState, belt: Building): Building | undefined {
  const { x, y } = landingOf(belt);
  return buildingAt(state, x, y);
}

function targetOf(state: ReadonlyState, belt: Building): Building | null {
  const target = buildingAhead(state, belt);
  return target && isFeeder(belt, target) ? target : null;
}

/** The belt that this one simply carries on from: its only feeder, at the same speed. */
function predecessorOf(state: ReadonlyState, belt: Building): Building | null {
  const feeders = feedersOf(state, belt);
  const only = feeders.length === 1 ? feeders[0] : undefined;
  if (only?.type.speed !== belt.type.speed) {
    return null;
  }
  const isCorner = only.direction !== belt.direction;
  return isCorner && !belt.settings.sealed && tappedBy(state, belt) ? null : only;
}

/** Takes apart every track that could change with this building, and no other. */
export function detachBelts(state: State, loose: LooseBelts, building: Building): void {
  loose.ends.add(building);
  if (isBelt(building)) {
    loose.belts.push(building);
    dissolve(state, loose, building);
    const target = buildingAhead(state, building);
    if (target && isBelt(target)) {
      dissolve(state, loose, target);
      dissolveFeeders(state, loose, target);
    }
  }
  for (const other of touching(state, building)) {
    if (isBelt(other)) {
      dissolve(state, loose, other);
    } else {
      loose.ends.add(other);
    }
  }
  dissolveFeeders(state, loose, building);
  // A corner that leads away from it starts to draw from it, or stops, and that cuts or joins two tracks.
  for (const corner of building.type.givesGoods ? beltsLeaving(state, building) : NONE) {
    dissolveFeeders(state, loose, corner);
  }
}

function dissolveFeeders(state: State, loose: LooseBelts, building: Building): void {
  for (const feeder of landingOn(state, building)) {
    dissolve(state, loose, feeder);
  }
}

/** Takes apart a belt's track. A belt without one is loose already. */
function dissolve(state: State, loose: LooseBelts, { track }: Building): void {
  if (!track) {
    return;
  }
  let index = track.belts.length - 1;
  for (const rider of track.riders(state.tick)) {
    while (index > 0 && rider.units >= track.belts[index - 1]!.trackUnits) {
      index--;
    }
    const { cell, trackUnits } = track.belts[index]!;
    const riders = loose.riders.get(cell) ?? [];
    rider.units -= trackUnits;
    riders.push(rider);
    loose.riders.set(cell, riders);
  }
  for (const belt of track.belts) {
    belt.track = null;
    loose.belts.push(belt);
  }
  for (const end of [track.source, track.target]) {
    if (end) {
      loose.ends.add(end);
    }
  }
}

/** Joins loose belts into tracks. The result depends on the layout alone, not on how it was built. */
export function rejoinBelts(state: State, loose: LooseBelts): void {
  const stands = (building: Building): boolean => state.grid[building.cell] === building;
  for (const belt of loose.belts) {
    if (stands(belt) && !belt.track) {
      layTrack(state, loose, runFrom(state, firstOfRun(state, belt)));
    }
  }
  for (const riders of loose.riders.values()) {
    riders.forEach(({ item }) => refund(state, ITEM_BY_CODE[item]!));
  }
  relink(state, loose.ends);
  const ends = [...loose.ends].filter(stands).sort(byCell);
  for (const building of ends) {
    connect(state, building);
    wake(state.schedule, building);
  }
  forgetLoopsBeyond(ends);
}

/** A closed loop has no first belt, so it starts at its lowest cell. */
function firstOfRun(state: ReadonlyState, belt: Building): Building {
  let lowest = belt;
  let first = belt;
  for (let each = predecessorOf(state, belt); each; each = predecessorOf(state, each)) {
    if (each === belt) {
      return lowest;
    }
    first = each;
    lowest = each.cell < lowest.cell ? each : lowest;
  }
  return first;
}

function runFrom(state: ReadonlyState, first: Building): Building[] {
  const belts = [first];
  let last = first;
  let next = buildingAhead(state, last);
  while (next && next !== first && isBelt(next) && predecessorOf(state, next) === last) {
    belts.push(next);
    last = next;
    next = buildingAhead(state, last);
  }
  return belts;
}

/** Where belts meet, the first of the new track is its own source, and takes from the others. */
function sourceOf(state: ReadonlyState, first: Building): Building | null {
  if (feedersOf(state, first).length > 0) {
    return first;
  }
  const behind = buildingBehind(state, first);
  return behind && !isBelt(behind) ? behind : null;
}

function layTrack(state: State, loose: LooseBelts, belts: Building[]): void {
  const riders: Rider[] = [];
  let tiles = 0;
  for (const belt of belts.toReversed()) {
    belt.trackUnits = tiles * TILE_UNITS;
    tiles += tilesSpanned(belt);
    const carried = loose.riders.get(belt.cell);
    if (carried) {
      for (const rider of carried) {
        rider.units = Math.min(belt.trackUnits + rider.units, tiles * TILE_UNITS);
        riders.push(rider);
      }
      loose.riders.delete(belt.cell);
    }
  }
  const [first, last] = [belts[0]!, belts.at(-1)!];
  const track = new PlacedLine(tiles, first.type.speed, {
    source: sourceOf(state, first),
    target: targetOf(state, last),
    land: first.land!,
    belts,
    exit: first.direction,
    entry: last.direction,
    appetite: null,
  });
  track.seat(riders, state.tick);
  for (const belt of belts) {
    belt.track = track;
  }
  for (const end of [track.source, track.target]) {
    if (end) {
      loose.ends.add(end);
    }
  }
}

function connect(state: State, building: Building): void {
  const { track } = building;
  const turns = turnsOf(building);
  const leaving = (track ? [building] : beltsLeaving(state, building))
    .filter((belt) => belt.track?.source === building && belt.track.belts[0] === belt)
    .map((belt) => belt.track!);
  const isThrough = track && leaving.length === 0;
  building.outputs = isThrough ? NONE : leaving.concat(building.links);
  building.inputs = isThrough ? NONE : tracksInto(state, building);
  setTurns(building, turns);
}

function tracksInto(state: ReadonlyState, building: Building): Track[] {
  const tracks = feedersOf(state, building).map((belt) => belt.track!);
  for (const { links } of touching(state, building)) {
    for (const link of links) {
      if (link.target === building) {
        tracks.push(link);
      }
    }
  }
  return tracks;
}

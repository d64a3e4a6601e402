import { ITEMS } from '../../content/items';
import { refund } from '../goods/ledger';
import { ahead, opposite, rimOf } from '../map/geometry';
import { buildingAt, byCell, footprint, landingOf, landingOn, touching } from '../map/grid';
import type { Building, ReadonlyState, State, Track } from '../state';
import { wake } from '../time/schedule';
import { type Rider, TILE_UNITS } from './line';
import { BeltTrack, setTurns, turnsOf } from './track';

/** The belts that an edit has taken apart, until they are joined up again. */
export interface LooseBelts {
  belts: Set<Building>;
  /** By cell, foremost first, with distances from that belt's own far edge. */
  riders: Map<number, Rider[]>;
  /** The buildings whose inputs or outputs may have changed. */
  ends: Set<Building>;
}

function isBelt(building: Building | undefined): building is Building {
  return building?.type.role === 'belt';
}

export function tilesSpanned(belt: Building): number {
  return belt.settings.span ?? 1;
}

/** The belts that hand on to a building. Two belts that meet head on feed nothing. */
export function feedersOf(state: ReadonlyState, building: Building): Building[] {
  const refused = building.type.role === 'belt' ? opposite(building.direction) : null;
  return landingOn(state, building).filter((each) => isBelt(each) && each.direction !== refused);
}

function targetOf(state: ReadonlyState, belt: Building): Building | null {
  const { x, y } = landingOf(belt);
  const target = buildingAt(state, x, y);
  return target && feedersOf(state, target).includes(belt) ? target : null;
}

/** The belt that this one simply carries on from: its only feeder, at the same speed. */
function predecessorOf(state: ReadonlyState, belt: Building): Building | null {
  const [only, other] = feedersOf(state, belt);
  return only && !other && only.type.speed === belt.type.speed ? only : null;
}

/** Takes apart every track that could change with this building, and no other. */
export function detachBelts(state: State, loose: LooseBelts, building: Building): void {
  const nearby = [building, ...touching(state, building), ...landingOn(state, building)];
  if (building.type.role === 'belt') {
    const { x, y } = landingOf(building);
    const target = buildingAt(state, x, y);
    nearby.push(...(isBelt(target) ? [target, ...landingOn(state, target)] : []));
  }
  loose.ends.add(building);
  for (const belt of nearby.filter(isBelt)) {
    loose.belts.add(belt);
    if (belt.track) {
      dissolve(state, loose, belt.track);
    }
  }
}

function dissolve(state: State, loose: LooseBelts, track: Track): void {
  let index = track.belts.length - 1;
  for (const rider of track.riders(state.tick)) {
    while (index > 0 && rider.units >= track.belts[index - 1]!.trackUnits) {
      index--;
    }
    const { cell, trackUnits } = track.belts[index]!;
    const riders = loose.riders.get(cell) ?? [];
    loose.riders.set(cell, [...riders, { ...rider, units: rider.units - trackUnits }]);
  }
  for (const belt of track.belts) {
    belt.track = null;
    loose.belts.add(belt);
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
  for (const rider of [...loose.riders.values()].flat()) {
    refund(state, ITEMS.all[rider.item]!);
  }
  for (const building of [...loose.ends].filter(stands).sort(byCell)) {
    connect(state, building);
    wake(state.schedule, building);
  }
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
  let next = targetOf(state, first);
  while (next && next !== first && isBelt(next) && predecessorOf(state, next)) {
    belts.push(next);
    next = targetOf(state, next);
  }
  return belts;
}

/** Where belts meet, the first of the new track is its own source, and takes from the others. */
function sourceOf(state: ReadonlyState, first: Building): Building | null {
  if (feedersOf(state, first).length > 0) {
    return first;
  }
  const { x, y } = ahead(first, opposite(first.direction));
  const behind = buildingAt(state, x, y) ?? null;
  return behind?.type.role === 'belt' ? null : behind;
}

function layTrack(state: State, loose: LooseBelts, belts: Building[]): void {
  const riders: Rider[] = [];
  let tiles = 0;
  for (const belt of belts.toReversed()) {
    belt.trackUnits = tiles * TILE_UNITS;
    tiles += tilesSpanned(belt);
    for (const rider of loose.riders.get(belt.cell) ?? []) {
      riders.push({ ...rider, units: Math.min(belt.trackUnits + rider.units, tiles * TILE_UNITS) });
    }
    loose.riders.delete(belt.cell);
  }
  const track = new BeltTrack(
    belts,
    tiles,
    sourceOf(state, belts[0]!),
    targetOf(state, belts.at(-1)!),
  );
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
  const exits = rimOf(footprint(building)).map(({ x, y }) => buildingAt(state, x, y));
  const leaving = (building.track ? [building] : exits).flatMap((belt) =>
    belt?.track?.source === building && belt.track.belts[0] === belt ? belt.track : [],
  );
  const arriving = feedersOf(state, building).flatMap((belt) => belt.track ?? []);
  const turns = turnsOf(building);
  building.outputs = leaving;
  building.inputs = building.track && leaving.length === 0 ? [] : arriving;
  setTurns(building, turns);
}

import { ITEM_BY_CODE } from '../../content/items';
import { refund } from '../goods/ledger';
import { buildingAt, byCell, landingOf, landingOn, touching } from '../map/grid';
import type { Building, ReadonlyState, State, Track } from '../state';
import { wake } from '../time/schedule';
import { beltsLeaving, buildingBehind, feedersOf, isBelt, tappedBy, tilesSpanned } from './layout';
import { type Rider, TILE_UNITS } from './line';
import { relink } from './links';
import { PlacedLine, setTurns, turnsOf } from './track';

/** The belts that an edit has taken apart, until they are joined up again. */
export interface LooseBelts {
  belts: Set<Building>;
  /** By cell, foremost first, with distances from that belt's own far edge. */
  riders: Map<number, Rider[]>;
  /** The buildings whose inputs or outputs may have changed. */
  ends: Set<Building>;
}

function targetOf(state: ReadonlyState, belt: Building): Building | null {
  const { x, y } = landingOf(belt);
  const target = buildingAt(state, x, y);
  return target && feedersOf(state, target).includes(belt) ? target : null;
}

/** The belt that this one simply carries on from: its only feeder, at the same speed. */
function predecessorOf(state: ReadonlyState, belt: Building): Building | null {
  const [only, other] = feedersOf(state, belt);
  const isJunction = other || (!belt.settings.sealed && tappedBy(state, belt));
  return only && !isJunction && only.type.speed === belt.type.speed ? only : null;
}

/** Takes apart every track that could change with this building, and no other. */
export function detachBelts(state: State, loose: LooseBelts, building: Building): void {
  const beside = touching(state, building);
  // A corner that leads away from it starts to draw from it, or stops, and that cuts or joins two tracks.
  const corners = building.type.givesGoods ? beltsLeaving(state, building) : [];
  const nearby = [
    building,
    ...beside,
    ...[building, ...corners].flatMap((each) => landingOn(state, each)),
  ];
  if (building.type.role === 'belt') {
    const { x, y } = landingOf(building);
    const target = buildingAt(state, x, y);
    nearby.push(...(target && isBelt(target) ? [target, ...landingOn(state, target)] : []));
  }
  for (const each of [building, ...beside].filter(
    (other) => other === building || !isBelt(other),
  )) {
    loose.ends.add(each);
  }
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
    refund(state, ITEM_BY_CODE[rider.item]!);
  }
  relink(state, loose.ends);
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
  const behind = buildingBehind(state, first);
  return behind && !isBelt(behind) ? behind : null;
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
  const leaving = (track ? [building] : beltsLeaving(state, building)).flatMap((belt) =>
    belt.track?.source === building && belt.track.belts[0] === belt ? belt.track : [],
  );
  const isThrough = track && leaving.length === 0;
  building.outputs = [...leaving, ...building.links];
  building.inputs = isThrough
    ? []
    : [
        ...feedersOf(state, building).flatMap((belt) => belt.track ?? []),
        ...touching(state, building).flatMap(({ links }) =>
          links.filter(({ target }) => target === building),
        ),
      ];
  setTurns(building, turns);
}

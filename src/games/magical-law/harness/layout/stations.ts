import { type Area, type LandId, LANDS } from '../../content/lands';
import { shifted } from '../../content/sketch';
import { MANA } from '../../content/tuning';
import { boundsOf } from '../../sim/blueprints/blueprint';
import type { Direction, Placement } from '../../sim/commands';
import { twinPlacement } from '../../sim/laws/mirror/law';
import { ahead, contains, DIRECTIONS, grown, type Point, rimOf } from '../../sim/map/geometry';
import { areaOf, buildingAt } from '../../sim/map/grid';
import { depositUnder } from '../../sim/map/terrain';
import type { State } from '../../sim/state';
import { Draft } from './draft';
import type { Module } from './modules';
import { findRoute, lengthOf, tilesBetween } from './router';

/** Somewhere that an item can be fetched from. */
export interface Port {
  item: string;
  land: LandId;
  area: Area;
  exits: readonly Direction[];
  /** The lengths of belt after which it has become that item, and after which it no longer is. */
  readyTiles: number;
  spoiltTiles: number;
}

export interface StationRequest {
  module: Module;
  land: LandId;
  near: Point;
  feeds: readonly Port[];
  /** Origins to try in place of open ground, as for a waystone. */
  origins?: readonly Point[];
  twinned?: boolean;
  /** The machine keeps an early item waiting at its door, so its belt need only hold the queue. */
  patient?: boolean;
  suits?(area: Area): boolean;
}

export interface Station {
  buildings: Placement[];
  routes: Placement[][];
  outlet: Placement;
}

const SEARCH_TILES = 110;
const MOST_TRIES = 24;
const WAY_OUT_TILES = 10;
/** A belt leaves a knot in a fixed direction, and needs this much room to turn. */
export const KNOT_ROOM_TILES = 2;
const FAILURES_PER_RETRY_TILE = 3;
/** A belt holds this many seconds of a machine's work on each tile. */
const QUEUE_SECONDS_PER_TILE = 3;

const BY_DISTANCE: Point[] = Array.from({ length: SEARCH_TILES }, (_, distance) =>
  Array.from({ length: Math.max(1, distance) }, (_unused, along) => {
    const across = distance - along;
    return [
      { x: across, y: along },
      { x: -along, y: across },
      { x: -across, y: -along },
      { x: along, y: -across },
    ];
  }),
).flat(2);

function moved(area: Area, by: Point): Area {
  return { x: area.x + by.x, y: area.y + by.y, width: area.width, height: area.height };
}

/** Leaves room on every side for the belts that will come. Deposits are too scarce to be so choosy on. */
function isRoomy(draft: Draft, bounds: Area, { module, land }: StationRequest): boolean {
  const hasWell = module.placements.some(({ type }) => type === 'well');
  const outer = grown(bounds, module.deposit ? 1 : hasWell ? MANA.clearTilesBetweenWells : 2);
  const { area } = LANDS.get(land);
  return (
    contains(area, outer.x, outer.y) &&
    contains(area, outer.x + outer.width - 1, outer.y + outer.height - 1) &&
    draft.every(
      grown(bounds, module.deposit ? 0 : 1),
      (x, y) => draft.groundAt(x, y) === 'clear',
    ) &&
    !rimOf(bounds).some(
      ({ x, y, outward }) =>
        module.placements.length === 1 && buildingAt(draft.state, x, y)?.direction === outward,
    ) &&
    draft.every(outer, (x, y) => ['clear', 'belt'].includes(draft.groundAt(x, y))) &&
    draft.every(grown(bounds, KNOT_ROOM_TILES), (x, y) => draft.groundAt(x, y) !== 'knot') &&
    (module.deposit !== undefined ||
      draft.every(grown(bounds, 1), (x, y) => !draft.hasDeposit(x, y)))
  );
}

function shortestFor(port: Port, patient = false): number {
  return patient ? Math.ceil(port.readyTiles / QUEUE_SECONDS_PER_TILE) : port.readyTiles;
}

/** A belt from a port to a building, if there is one of the right length. */
export function routeFrom(draft: Draft, port: Port, to: Area, patient = false): Placement[] | null {
  const route = findRoute(draft, {
    from: port.area,
    exits: port.exits,
    to,
    within: LANDS.get(port.land).area,
  });
  const tiles = route ? lengthOf(route) : 0;
  return tiles >= shortestFor(port, patient) && tiles < port.spoiltTiles ? route : null;
}

function inletOf({ inlets, placements }: Module, port: Port): Area {
  return areaOf(inlets?.[port.item] ?? placements[0]!);
}

function drawAt(state: State, request: StationRequest, origin: Point): Station | null {
  const { module, feeds, twinned, patient } = request;
  const draft = new Draft(state);
  const own = shifted(module.placements, origin);
  const twins = twinned ? own.map(twinPlacement) : [];
  draft.add(own);
  if (twinned && !isRoomy(draft, boundsOf(twins), request)) {
    return null;
  }
  draft.add(twins);
  draft.add(own.filter(({ type }) => type === 'filter').flatMap(drivewayOf));
  const routes: Placement[][] = [];
  for (const port of feeds) {
    const route = routeFrom(draft, port, moved(inletOf(module, port), origin), patient);
    if (!route) {
      return null;
    }
    draft.add(route);
    routes.push(route);
  }
  const [outlet] = shifted([module.outlet ?? module.placements[0]!], origin);
  const ways: Direction[][] = outlet!.type === 'filter' ? [[0], [1, 2, 3]] : [[...DIRECTIONS]];
  const finished = new Draft(state);
  finished.add([...own, ...twins, ...routes.flat()]);
  const canLeave =
    request.origins ||
    ways.every((exits) => hasWayOut(finished, areaOf(outlet!), exits, request.land));
  return canLeave ? { buildings: [...own, ...twins], routes, outlet: outlet! } : null;
}

/** The tiles before a filter are kept for what it picks out. */
function drivewayOf(filter: Placement): Placement[] {
  return [1, 2].map((tiles) => ({ type: 'belt', ...ahead(filter, 0, tiles), direction: 0 }));
}

/** A station is no use if belts have walled it in. */
function hasWayOut(draft: Draft, from: Area, exits: Direction[], land: LandId): boolean {
  const within = LANDS.get(land).area;
  const southward = from.y < within.y + within.height / 2;
  const to = { ...within, y: from.y + (southward ? WAY_OUT_TILES : -WAY_OUT_TILES), height: 1 };
  return findRoute(draft, { from, exits, to, within }) !== null;
}

/** A place near one that failed would fail in the same way, so each failure widens the search. */
function isFarFrom(failure: Point, origin: Point, failures: number): boolean {
  const tiles = Math.abs(failure.x - origin.x) + Math.abs(failure.y - origin.y);
  return tiles > 1 + failures / FAILURES_PER_RETRY_TILE;
}

function* originsFor({ origins, near }: StationRequest): Generator<Point> {
  if (origins) {
    yield* origins;
    return;
  }
  for (const { x, y } of BY_DISTANCE) {
    yield { x: near.x + x, y: near.y + y };
  }
}

/** Finds the nearest place at which a module fits and all of its feeds can reach it. */
export function planStation(state: State, request: StationRequest): Station | null {
  const { module, feeds, patient, suits } = request;
  const bounds = boundsOf(module.placements);
  const first = areaOf(module.placements[0]!);
  const ground = new Draft(state);
  const inReach = (port: Port, origin: Point): boolean => {
    const tiles = tilesBetween(port.area, moved(inletOf(module, port), origin)) - 1;
    return tiles >= shortestFor(port, patient) && tiles < port.spoiltTiles;
  };
  const failures: Point[] = [];
  for (const origin of originsFor(request)) {
    const fits =
      failures.every((failure) => isFarFrom(failure, origin, failures.length)) &&
      (request.origins || isRoomy(ground, moved(bounds, origin), request)) &&
      (!module.deposit || depositUnder(state, moved(first, origin)) === module.deposit) &&
      feeds.every((port) => inReach(port, origin)) &&
      (suits?.(moved(first, origin)) ?? true);
    // One feed's belt may wall in the next one's source, so every other try lays them in reverse.
    const ordered = failures.length % 2 === 0 ? request : { ...request, feeds: feeds.toReversed() };
    const station = fits ? drawAt(state, ordered, origin) : null;
    if (station || (fits && failures.push(origin) === MOST_TRIES)) {
      return station;
    }
  }
  return null;
}

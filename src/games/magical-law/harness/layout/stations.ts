import { BUILDINGS } from '../../content/buildings';
import { CHANGES } from '../../content/items';
import { type Area, LAND_IDS, type LandId, LANDS } from '../../content/lands';
import { shifted } from '../../content/sketch';
import { MANA } from '../../content/tuning';
import { boundsOf } from '../../sim/blueprints/blueprint';
import type { Direction, Placement } from '../../sim/commands';
import { foldedY } from '../../sim/laws/mirror/fold';
import { twinPlacement } from '../../sim/laws/mirror/law';
import {
  ahead,
  contains,
  encloses,
  grown,
  opposite,
  type Point,
  square,
  tilesOf,
} from '../../sim/map/geometry';
import { areaOf, buildingAt } from '../../sim/map/grid';
import { depositUnder, landAt } from '../../sim/map/terrain';
import { isUnlocked } from '../../sim/research/unlocks';
import type { State } from '../../sim/state';
import { type Draft, isPassable } from './draft';
import { exitsOf, inletOf, type Module, outletOf } from './module';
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
  /** How far goods may have come already, along a row. */
  rowTiles?: number;
  /** It gives more than a plain belt carries. */
  isHeavy?: boolean;
}

export interface StationRequest {
  module: Module;
  land: LandId;
  near: Point;
  feeds: readonly Port[];
  /** Origins to try in place of open ground, as for a waystone. */
  origins?: readonly Point[];
  /** The land that its product leaves into, if not its own. */
  beyond?: LandId;
  twinned?: boolean;
  /** The machine keeps an early item waiting at its door, so its belt need only hold the queue. */
  patient?: boolean;
  /** Its own belts carry more than plain ones can. */
  isHeavy?: boolean;
  /** Whether its machines could work on these sites. */
  suits?(sites: readonly Area[]): boolean;
}

export interface Station {
  buildings: Placement[];
  routes: Placement[][];
  outlet: Placement;
  /** The belts among those that are to be upgraded. */
  heavy: Placement[];
}

const SEARCH_TILES = 130;
/** Machines keep this far from a deposit, which will need the room for its belts. */
const DEPOSIT_ROOM_TILES = 2;
const MOST_TRIES = 24;
const LONG_HAUL_TILES = 40;
/** Gears in stock for each piece of it. */
const PLENTY = 4;
const TWIN_GAP_TILES = 2;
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

/** It stands on clear ground, and nothing beside it would hand it goods or draw them off. */
function fitsTightly(draft: Draft, bounds: Area, { module, land }: StationRequest): boolean {
  const hasWell = module.placements.some(({ type }) => type === 'well');
  const outer = grown(bounds, hasWell ? MANA.clearTilesBetweenWells : 1);
  const leadsAway = (x: number, y: number): boolean => {
    const belt = buildingAt(draft.state, x, y);
    const behind = belt && ahead(belt, opposite(belt.direction));
    return behind !== undefined && contains(bounds, behind.x, behind.y);
  };
  return (
    encloses(LANDS.get(land).area, outer) &&
    draft.every(bounds, (x, y) => draft.groundAt(x, y) === 'clear') &&
    draft.every(outer, (x, y) => isPassable(draft.groundAt(x, y)) && !leadsAway(x, y)) &&
    draft.every(grown(bounds, KNOT_ROOM_TILES), (x, y) => draft.groundAt(x, y) !== 'knot')
  );
}

/** It also leaves room on every side for the belts that will come. */
function isRoomy(draft: Draft, bounds: Area, request: StationRequest): boolean {
  return (
    encloses(LANDS.get(request.land).area, grown(bounds, 2)) &&
    draft.every(grown(bounds, 1), (x, y) => draft.groundAt(x, y) === 'clear') &&
    draft.every(
      grown(bounds, DEPOSIT_ROOM_TILES),
      (x, y) => isPassable(draft.groundAt(x, y)) && !draft.hasDeposit(x, y),
    ) &&
    fitsTightly(draft, bounds, request)
  );
}

function hasRoomForTwin(draft: Draft, bounds: Area, request: StationRequest): boolean {
  const twin = { ...bounds, y: foldedY(bounds.y, bounds.height) };
  return tilesBetween(bounds, twin) > TWIN_GAP_TILES && fitsTightly(draft, twin, request);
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

function doorFor(module: Module, port: Port, origin: Point): Area {
  const inlet = shifted([inletOf(module, port.item)], origin)[0]!;
  return areaOf(port.item === module.twinTakes ? twinPlacement(inlet) : inlet);
}

function drawAt(ground: Draft, request: StationRequest, origin: Point): Station | null {
  const { module, feeds, twinned, patient } = request;
  const draft = ground.copy();
  const own = shifted(module.placements, origin);
  const outlet = shifted([outletOf(module)], origin)[0]!;
  const twins = twinned ? own.map(twinPlacement) : [];
  draft.add([...own, ...twins]);
  const outlets = twinned ? [outlet, twinPlacement(outlet)] : [outlet];
  draft.add(exitsOf(outlet).length === 1 ? outlets.flatMap(drivewayOf) : []);
  const routes: Placement[][] = [];
  for (const port of feeds) {
    const route = routeFrom(draft, port, doorFor(module, port, origin), patient);
    if (!route) {
      return null;
    }
    draft.add(route);
    routes.push(route);
  }
  const finished = ground.copy();
  finished.add([...own, ...twins, ...routes.flat()]);
  const land = request.beyond ?? request.land;
  const canLeave = outlets.every((each) =>
    wayOutOf(finished, { area: areaOf(each), exits: exitsOf(each), land }),
  );
  const heavy = [
    ...routes.filter((route, index) => wantsSwift(ground.state, feeds[index]!, route)).flat(),
    ...(request.isHeavy || feeds.some(({ isHeavy }) => isHeavy) ? own.filter(isBelt) : []),
  ];
  return canLeave ? { buildings: [...own, ...twins], routes, outlet, heavy } : null;
}

/** Time changes it in no land. */
export function keeps(item: string): boolean {
  return LAND_IDS.every((land) => !CHANGES[land][item]);
}

/** A heavy load must have swift belts. A long haul gets them if it is not timed, and gears are plenty. */
export function wantsSwift(state: State, port: Port, route: readonly Placement[]): boolean {
  const isWorthIt =
    route.length > LONG_HAUL_TILES &&
    keeps(port.item) &&
    port.readyTiles === 0 &&
    isUnlocked(state, 'buildings', 'swift-belt') &&
    (state.stock['gear'] ?? 0) > PLENTY * route.length;
  return port.isHeavy || isWorthIt;
}

function isBelt({ type }: Placement): boolean {
  return BUILDINGS.get(type).role === 'belt';
}

/** The tiles before a filter or the end of a belt are kept for what leaves it. */
function drivewayOf(outlet: Placement): Placement[] {
  return [1, 2].map((tiles) => ({
    type: 'belt',
    ...ahead(outlet, outlet.direction, tiles),
    direction: 0,
  }));
}

/** A short belt toward the middle of its land. A station is no use if belts have walled it in. */
export function wayOutOf(
  draft: Draft,
  { area: from, exits, land }: Pick<Port, 'area' | 'exits' | 'land'>,
): Placement[] | null {
  const within = LANDS.get(land).area;
  const inward = (at: number, start: number, length: number): number =>
    at + (at < start + length / 2 ? WAY_OUT_TILES : -WAY_OUT_TILES);
  const to = contains(within, from.x, within.y)
    ? { ...within, y: inward(from.y, within.y, within.height), height: 1 }
    : { ...within, x: inward(from.x, within.x, within.width), width: 1 };
  return findRoute(draft, { from, exits, to, within });
}

/** A place near one that failed would fail in the same way, so each failure widens the search. */
function isFarFrom(failure: Point, origin: Point, failures: number): boolean {
  const tiles = Math.abs(failure.x - origin.x) + Math.abs(failure.y - origin.y);
  return tiles > 1 + failures / FAILURES_PER_RETRY_TILE;
}

function nearestFirst<Place extends Area>(places: readonly Place[], near: Point): Place[] {
  const distanceTo = (place: Area): number => tilesBetween(place, square(near, 1));
  return places.toSorted((first, second) => distanceTo(first) - distanceTo(second));
}

function* originsFor(state: State, request: StationRequest): Generator<Point> {
  const { origins, near, module, land } = request;
  if (origins) {
    yield* origins;
  } else if (module.deposit) {
    const patches = state.map.patches.filter(
      ({ item, x, y }) => item === module.deposit && landAt(state, x, y) === land,
    );
    for (const patch of nearestFirst(patches, near)) {
      yield* nearestFirst(
        tilesOf(grown(patch, 1)).map((tile) => square(tile, 1)),
        near,
      );
    }
  } else {
    for (const { x, y } of BY_DISTANCE) {
      yield { x: near.x + x, y: near.y + y };
    }
  }
}

function search(ground: Draft, request: StationRequest, hasRoom: typeof isRoomy): Station | null {
  const { module, feeds, patient, suits } = request;
  const bounds = boundsOf(module.placements);
  const first = module.placements[0]!;
  const sites = module.placements.filter(
    ({ type, settings }) => type === first.type && settings?.recipe === first.settings?.recipe,
  );
  const { state } = ground;
  const inReach = (port: Port, origin: Point): boolean => {
    const tiles = tilesBetween(port.area, doorFor(module, port, origin)) - 1;
    return tiles >= shortestFor(port, patient) && tiles < port.spoiltTiles;
  };
  const areFit = (areas: Area[]): boolean =>
    (!module.deposit || areas.every((area) => depositUnder(state, area) === module.deposit)) &&
    (suits?.(areas) ?? true);
  const failures: Point[] = [];
  for (const origin of originsFor(state, request)) {
    const fits =
      (request.origins || hasRoom(ground, moved(bounds, origin), request)) &&
      failures.every((failure) => isFarFrom(failure, origin, failures.length)) &&
      (!request.twinned || hasRoomForTwin(ground, moved(bounds, origin), request)) &&
      feeds.every((port) => inReach(port, origin)) &&
      areFit(sites.map((site) => moved(areaOf(site), origin)));
    // One feed's belt may wall in the next one's source, so every other try lays them in reverse.
    const ordered = failures.length % 2 === 0 ? request : { ...request, feeds: feeds.toReversed() };
    const station = fits ? drawAt(ground, ordered, origin) : null;
    if (station || (fits && failures.push(origin) === MOST_TRIES)) {
      return station;
    }
  }
  return null;
}

/** Finds the nearest place at which a module fits and all of its feeds can reach it. Deposits are too scarce to be choosy on. */
export function planStation(ground: Draft, request: StationRequest): Station | null {
  const isChoosy = !request.origins && !request.module.deposit;
  return (isChoosy && search(ground, request, isRoomy)) || search(ground, request, fitsTightly);
}

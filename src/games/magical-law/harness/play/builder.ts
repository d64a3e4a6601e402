import type { Script } from '../../../../core/bots';
import { BUILDINGS } from '../../content/buildings';
import type { Goods } from '../../content/items';
import type { Area, LandId } from '../../content/lands';
import { costOf } from '../../sim/building/siting';
import type { Placement } from '../../sim/commands';
import { DIRECTIONS, grown, type Point, square } from '../../sim/map/geometry';
import { areaOf, buildingsIn, footprint } from '../../sim/map/grid';
import { isUnlocked } from '../../sim/research/unlocks';
import type { Building, State } from '../../sim/state';
import { Draft } from '../layout/draft';
import { exitsOf } from '../layout/module';
import { single } from '../layout/modules';
import { tilesBetween } from '../layout/router';
import {
  KNOT_ROOM_TILES,
  planStation,
  type Port,
  routeFrom,
  type Station,
  type StationRequest,
  wantsSwift,
  wayOutOf,
} from '../layout/stations';
import type { PacedInput } from './paced-input';
import { reservedPlots } from './reserved';
import { borderBetween, nextLand, shelfTiles } from './origins';
import { clearLaneEast } from './sites';
import { PLAIN_BELT, SWIFT_BELT } from './sizing';

/** What was planned does not fit. The goal is tried again with new lines, somewhere else. */
export class NoRoom extends Error {}

/** Gives null if the script runs out of room. What it built until then is left standing. */
export function* unlessNoRoom<Result>(script: Script<Result>): Script<Result | null> {
  try {
    return yield* script;
  } catch (error) {
    if (error instanceof NoRoom) {
      return null;
    }
    throw error;
  }
}

const NEARBY_STORE_TILES = 16;
const STORES_TRIED = 3;

export function portOf(item: string, land: LandId, area: Area): Port {
  return {
    item,
    land,
    area,
    exits: DIRECTIONS,
    readyTiles: 0,
    spoiltTiles: shelfTiles(item, land),
  };
}

export function portAt(outlet: Placement, item: string, land: LandId): Port {
  return { ...portOf(item, land, areaOf(outlet)), exits: exitsOf(outlet) };
}

/** Sets down stations and belts, once the stock can be counted on to pay for them. */
export class Builder {
  readonly state: State;
  readonly input: PacedInput;
  /** Ground that is kept free, so that finished lines are not walled in while the rest are built. */
  private readonly kept = new Map<Port, readonly Placement[]>();
  /** Sees that the goods are on their way, and tells whether it built anything to that end. */
  private readonly provideFor: (cost: Goods) => Script<boolean>;

  constructor(input: PacedInput, provideFor: (cost: Goods) => Script<boolean>) {
    this.state = input.state;
    this.input = input;
    this.provideFor = provideFor;
  }

  private ground(origins?: readonly Point[]): Draft {
    const draft = new Draft(this.state);
    reservedPlots(this.state, origins).forEach((pieces) => draft.add(pieces));
    this.kept.forEach((pieces) => draft.add(pieces));
    return draft;
  }

  hasWayOut(port: Port): boolean {
    return wayOutOf(this.ground(), port) !== null;
  }

  keepWayOut(port: Port): void {
    this.kept.set(port, wayOutOf(this.ground(), port) ?? []);
  }

  releaseWaysOut(ports: readonly Port[] = [...this.kept.keys()]): void {
    ports.forEach((port) => this.kept.delete(port));
  }

  /** Building a line for the stock may take the ground, so a plan is drawn again after that. */
  private *affordable(draw: () => Station | null): Script<Station | null> {
    let station = draw();
    while (
      station &&
      (yield* this.provideFor(costOf(this.state, [...piecesOf(station), ...upgradesOf(station)])))
    ) {
      station = draw();
    }
    return station;
  }

  *station(request: StationRequest, design?: string): Script<Station> {
    const station = yield* this.affordable(() =>
      planStation(this.ground(request.origins), request),
    );
    if (!station) {
      throw new NoRoom(
        `There is no room for a ${request.module.placements[0]!.type} in ${request.land}, for ${request.feeds.map(({ item, area }) => `${item} from ${area.x},${area.y}`).join(' and ')}.`,
      );
    }
    const { buildings, routes } = station;
    const { bays = [buildings.length], placements } = request.module;
    const shape = `row of ${placements[0]!.type}s on ${request.feeds.length} belts`;
    const rest = [...buildings];
    yield* this.input.buildLine({
      design,
      shape: bays.length > 1 ? shape : undefined,
      // What is left is a row's twin.
      bays: [...bays.map((count) => rest.splice(0, count)), rest],
      belts: routes.flat(),
    });
    yield* this.input.paste(upgradesOf(station));
    return station;
  }

  /** Builds what has a place of its own, and needs no search. */
  *fixed(design: string, pieces: Placement[]): Script {
    yield* this.affordable(() => ({
      buildings: pieces,
      routes: [],
      outlet: pieces[0]!,
      heavy: [],
    }));
    yield* this.input.buildLine({ design, shape: undefined, bays: [pieces], belts: [] });
  }

  /** Runs a belt to the first of these buildings that it can reach. */
  *link(port: Port, targets: readonly Building[]): Script<Placement[] | null> {
    const station = yield* this.affordable(() => {
      for (const target of targets) {
        const route = routeFrom(this.ground(), port, footprint(target));
        if (route) {
          return {
            buildings: [],
            routes: [route],
            outlet: route[0]!,
            heavy: wantsSwift(this.state, port, route) ? route : [],
          };
        }
      }
      return null;
    });
    if (station) {
      yield* this.input.build(piecesOf(station));
      yield* this.input.paste(upgradesOf(station));
    }
    return station?.routes[0] ?? null;
  }

  *linkOrFail(port: Port, target: Building): Script<Placement[]> {
    const route = yield* this.link(port, [target]);
    if (!route) {
      throw new NoRoom(`No belt can reach the ${target.type.id}.`);
    }
    return route;
  }

  /** Takes an item to the stock, by a store that is near or by a new outpost. */
  *store(port: Port, mayFoundOutpost = true): Script<Placement[]> {
    const founding = mayFoundOutpost && isUnlocked(this.state, 'buildings', 'outpost');
    const distanceTo = (store: Building): number => tilesBetween(port.area, footprint(store));
    const stores = [...this.state.works]
      .filter((each) => each.type.role === 'store' && each.land === port.land)
      .filter((store) => distanceTo(store) > port.readyTiles)
      .filter((store) => !founding || distanceTo(store) < port.readyTiles + NEARBY_STORE_TILES)
      .sort((first, second) => distanceTo(first) - distanceTo(second));
    const route = yield* this.link(port, stores.slice(0, STORES_TRIED));
    if (route) {
      return route;
    }
    if (!founding) {
      throw new NoRoom('No belt can reach a store.');
    }
    const { routes } = yield* this.through(port, 'outpost');
    return routes[0]!;
  }

  through(port: Port, type: string, settings?: Placement['settings']): Script<Station> {
    return this.station({
      module: single(type, settings),
      land: port.land,
      near: port.area,
      feeds: [port],
    });
  }

  private hasRoomForWaystone(tile: Point): boolean {
    const within = (tiles: number): Building[] =>
      buildingsIn(this.state, grown(square(tile, 1), tiles));
    const isPassable = ({ type }: Building): boolean =>
      type.role === 'belt' || type.role === 'waystone';
    return within(1).length === 0 && within(KNOT_ROOM_TILES).every(isPassable);
  }

  /** Brings an item into a land, heading for a point there. What wilts in the Kingdom crosses it where it is emptiest. */
  *carry(start: Port, land: LandId, toward: Point): Script<Port> {
    const isRaced = start.land === 'forest' && shelfTiles(start.item, 'kingdom') < Infinity;
    const port = isRaced ? yield* this.relay(start, 'ember', clearLaneEast(this.state)) : start;
    return yield* this.relay(port, land, toward);
  }

  /** Passes through a waystone at each border. */
  private *relay(start: Port, land: LandId, toward: Point): Script<Port> {
    let port = start;
    while (port.land !== land) {
      const next = nextLand(port.land, land);
      port = port.land === 'kingdom' ? hurried(port) : port;
      const { area } = port;
      const detour = (tile: Point): number =>
        tilesBetween(area, square(tile, 1)) +
        1.01 * tilesBetween(square(tile, 1), square(toward, 1));
      const origins = borderBetween(port.land, next)
        .filter((tile) => this.hasRoomForWaystone(tile))
        .sort((first, second) => detour(first) - detour(second));
      const { outlet } = yield* this.station({
        module: single('waystone'),
        land: port.land,
        near: area,
        feeds: [port],
        origins,
        beyond: next,
      });
      port = { ...portOf(port.item, next, areaOf(outlet)), isHeavy: port.isHeavy };
    }
    return port;
  }
}

/** What wilts in the Kingdom must cross it by swift belt, and then gets that much farther. */
function hurried(port: Port): Port {
  const spoiltTiles = (port.spoiltTiles * SWIFT_BELT) / PLAIN_BELT;
  return spoiltTiles < Infinity ? { ...port, spoiltTiles, isHeavy: true } : port;
}

function upgradesOf({ heavy }: Station): Placement[] {
  return heavy.map((piece) => ({ ...piece, type: BUILDINGS.get(piece.type).upgradesTo! }));
}

function piecesOf({ buildings, routes }: Station): Placement[] {
  return [...buildings, ...routes.flat()];
}

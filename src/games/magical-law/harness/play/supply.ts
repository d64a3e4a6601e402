import type { Script } from '../../../../core/bots';
import { RARE_GOODS } from '../../content/contracts';
import type { LandId } from '../../content/lands';
import { type Recipe, RECIPES } from '../../content/recipes';
import { SOIL } from '../../content/tuning';
import type { Point } from '../../sim/map/geometry';
import { buildingAt } from '../../sim/map/grid';
import type { State } from '../../sim/state';
import { LEY_ROWS, leyTrunks } from '../layout/great-works';
import { type Available, extractorOn, machineFor } from '../layout/modules';
import { rowOf } from '../layout/rows';
import { keeps, type Port, type Station, type StationRequest } from '../layout/stations';
import { type Builder, NoRoom, portAt, unlessNoRoom } from './builder';
import { openHatch } from './hatches';
import { areLit, LanternLines } from './lantern-lines';
import {
  landOfRecipe,
  landOfSource,
  nearestIn,
  plainRecipeOf,
  type Ripening,
  ripeningOf,
  shelfTiles,
} from './origins';
import { roomyAtFold, roomyNear, siteFor, suits } from './sites';
import { copiesFor, gridIn, mostOf, pitOf, PLAIN_BELT, type Stand, standOf } from './sizing';
import { partEchoes, pickOut, sortReturns } from './sorting';
import { idleSource, type Source, Sources } from './sources';

export interface Order {
  item: string;
  /** In place of the recipe named after the item. */
  recipe?: string;
  /** A fertiliser for the machine that makes it. */
  dressing?: string;
  /** It is sorted out of what the other side sends. */
  traded?: boolean;
  /** Without one, each step has a single machine. */
  perMinute?: number | undefined;
}

/** The choices that are left to whoever wants the goods. */
export interface Policy {
  available: Available;
  /** A recipe to use in place of the plain one, at this rate. */
  otherRecipeFor(item: string, perMinute: number): Recipe | undefined;
  /** Whether to take an ingredient out of the stock. If so, that much is spoken for. */
  claimStock(item: string, perMinute: number): boolean;
}

export interface Supplied {
  port: Port;
  /** Null unless the port is the line's own last machine. */
  source: Source | null;
}

const SLACK_TILES = 1;
/** About the length of belt between a machine and its manifold. */
const STUB_TILES = 3;
/** Few goods go the whole length of a row, so only this much of it counts against their shelf life. */
const ROW_SHARE = 0.6;

/** Where a station's product leaves it. */
function portOut({ outlet, buildings }: Station, item: string, land: LandId): Port {
  const rowTiles = outlet.type === 'belt' ? outlet.x - buildings[0]!.x + STUB_TILES : 0;
  return { ...portAt(outlet, item, land), rowTiles };
}

/** What comes to a recipe's machines. Plates are last, so that those which an echo leaves over can be used. */
function ingredientsOf({ inputs }: Stand, { perMinute, dressing }: Order): Order[] {
  const isPlate = ({ item }: Order): number => Number(item === 'mirror-plate');
  return [
    ...Object.entries(inputs).map(([item, each]) => ({
      item,
      perMinute: perMinute && perMinute * each,
    })),
    ...(dressing ? [{ item: dressing }] : []),
  ].sort((first, second) => isPlate(first) - isPlate(second));
}

/** The kind of a line that ends at a waystone abroad. */
function importOf({ item, recipe = item }: Order): string {
  return `imported ${recipe}`;
}

/** It does not come straight from a deposit. */
function isMade({ item }: Order): boolean {
  return item in RARE_GOODS || plainRecipeOf(item) !== undefined;
}

/** Makes any item available, by a line that stands idle or by building one from the deposits up. */
export class Supply {
  readonly sources: Sources;
  /** A goal that did not fit is being tried again, somewhere else. */
  isRetrying = false;
  readonly lights: LanternLines;
  private readonly builder: Builder;
  private readonly state: State;
  private readonly policy: Policy;

  constructor(builder: Builder, policy: Policy) {
    this.builder = builder;
    this.sources = new Sources(builder);
    this.lights = new LanternLines(builder);
    this.state = builder.state;
    this.policy = policy;
  }

  kindOf({ item, recipe = item, dressing, traded }: Order): string {
    const ripening = recipe === item ? ripeningOf(item) : undefined;
    if (ripening && !traded) {
      return this.kindOf({ item: ripening.from, dressing });
    }
    const known = RECIPES.find(recipe) ? RECIPES.get(recipe) : null;
    const fittings = known
      ? machineFor(known, landOfRecipe(known), this.policy.available).placements.map(
          ({ type }) => type,
        )
      : [];
    return [recipe, dressing, traded, ...fittings].join();
  }

  /** The item, in the land where it is wanted. */
  *fetch(order: Order, land: LandId, near: Point): Script<Supplied> {
    const imported = yield* this.sources.takeIdle(importOf(order), land, near, order.perMinute);
    if (imported) {
      return { port: imported.port, source: imported };
    }
    const ripening = order.recipe || order.traded ? undefined : ripeningOf(order.item);
    const supplied = ripening
      ? yield* this.ripened(order, ripening, nearestIn(ripening.land, near))
      : yield* this.made(order, land, near);
    if (supplied.port.land === land) {
      return supplied;
    }
    const port = yield* this.builder.carry(supplied.port, land, near);
    const source = keeps(order.item) ? supplied.source : null;
    return { port, source: source && { ...source, kind: importOf(order), port } };
  }

  private *ripened(order: Order, { from, land, seconds }: Ripening, near: Point): Script<Supplied> {
    const { port, source } = yield* this.fetch({ ...order, item: from }, land, near);
    const readyTiles = Math.max(0, port.readyTiles - SLACK_TILES) + seconds + SLACK_TILES;
    const spoiltTiles =
      readyTiles +
      shelfTiles(order.item, land) -
      2 * SLACK_TILES -
      ROW_SHARE * (port.rowTiles ?? 0);
    return { port: { ...port, item: order.item, readyTiles, spoiltTiles }, source };
  }

  private *made(order: Order, wantedIn: LandId, wantedNear: Point): Script<Supplied> {
    const kind = this.kindOf(order);
    const land = order.traded ? 'kingdom' : landOfSource(order.recipe ?? order.item, wantedIn);
    const near = nearestIn(land, wantedNear);
    const idle = yield* this.sources.takeIdle(kind, land, near, order.perMinute);
    if (idle) {
      return { port: idle.port, source: idle };
    }
    const port = yield* this.buildAnew(order, land, near);
    const perMinute = order.perMinute ?? this.singleRateOf(order, land);
    return { port, source: idleSource(kind, port, perMinute) };
  }

  /** What a line gives that has one machine for each step. */
  singleRateOf({ item, recipe, traded }: Order, land: LandId): number {
    const isPlain = !traded && !recipe && item !== 'residue';
    return isPlain ? mostOf(this.state, item, land, { isSingle: true }) : 0;
  }

  /** Builds the line for an ingredient ahead of need, unless one will be free by then. Tells whether it did. */
  *prepare(item: string, near: Point): Script<boolean> {
    const kind = this.kindOf({ item });
    if (this.sources.willFree(kind)) {
      return false;
    }
    const { source } = yield* this.made({ item }, landOfSource(item, 'kingdom'), near);
    this.sources.add(source);
    return true;
  }

  private *buildAnew(order: Order, land: LandId, near: Point): Script<Port> {
    const { item, recipe, perMinute } = order;
    if (order.traded || item === 'residue') {
      return yield* sortReturns(this.builder, item);
    }
    if (item in RARE_GOODS) {
      return yield* openHatch(this.builder, item);
    }
    const named = plainRecipeOf(recipe ?? item);
    if (named) {
      const other = perMinute && !recipe ? this.policy.otherRecipeFor(item, perMinute) : undefined;
      const site = item === 'echo' ? roomyAtFold(this.state) : near;
      return yield* this.machines(order, other ?? named, site);
    }
    const count = copiesFor(perMinute ?? 0, pitOf(this.state, item, land).perMinute);
    const isHeavy = (perMinute ?? 0) > PLAIN_BELT;
    const module = rowOf(extractorOn(item), [], count);
    const station = yield* this.builder.station({ module, land, near, feeds: [], isHeavy });
    return { ...portOut(station, item, land), isHeavy };
  }

  /** The next place that is left between the ley trunks, which are laid first if need be. */
  private *leyRows(): Script<Point[]> {
    const isFree = ({ x, y }: Point): boolean => !buildingAt(this.state, x, y);
    if (isFree(leyTrunks()[0]!)) {
      yield* this.builder.fixed('ley trunks', leyTrunks());
    }
    const row = LEY_ROWS.find(isFree);
    if (!row) {
      throw new NoRoom('Both rows between the ley trunks are taken.');
    }
    return [row];
  }

  /** A shorter row that fits is better than building all its feeds again somewhere else. */
  private *longestRow(
    requestFor: (copies: number) => StationRequest,
    count: number,
    design: string,
  ): Script<Station> {
    for (let copies = count; copies > 1; copies--) {
      const station = yield* unlessNoRoom(this.builder.station(requestFor(copies), design));
      if (station) {
        return station;
      }
    }
    return yield* this.builder.station(requestFor(1), design);
  }

  /** Lets another line have a by-product. */
  private offer(port: Port | null, perMinute: number): void {
    if (port) {
      this.sources.add(idleSource(this.kindOf({ item: port.item }), port, perMinute));
    }
  }

  private *machines(order: Order, recipe: Recipe, homeNear: Point): Script<Port> {
    const origins = recipe.ley ? yield* this.leyRows() : undefined;
    const wantedNear = origins?.[0] ?? homeNear;
    const { item, dressing, perMinute } = order;
    const land = landOfRecipe(recipe);
    const stand = standOf(this.state, item, recipe);
    const count = copiesFor(perMinute ?? 0, stand.perMinute);
    const ingredients = ingredientsOf(stand, order);
    // Made goods come first: a deposit can be found near them, and what perishes should wait least.
    const made = yield* this.gather(ingredients.filter(isMade), land, wantedNear);
    const meeting = made[0] ? nearestIn(land, made[0].area) : wantedNear;
    let lights = land === 'barrows' ? yield* this.lights.claim(meeting, recipe, count) : null;
    const dug = yield* this.gather(
      ingredients.filter((each) => !isMade(each)),
      land,
      lights?.[0]![0] ?? meeting,
    );
    const rowTiles = count > 1 ? (count - 1) * SOIL.plotTiles + STUB_TILES : 0;
    this.builder.releaseWaysOut([...made, ...dug]);
    const feeds = [...made, ...dug].map((port) => ({
      ...port,
      spoiltTiles: port.spoiltTiles - ROW_SHARE * rowTiles,
    }));
    const isHeavy = (perMinute ?? 0) * stand.bulk > PLAIN_BELT;
    const requestFor = (copies: number): StationRequest => ({
      module: rowOf(
        machineFor(recipe, land, this.policy.available),
        ingredients.map((each) => each.item),
        copies,
        gridIn(land),
      ),
      land,
      near: item === 'echo' ? wantedNear : siteFor(this.state, order, land, feeds),
      feeds,
      origins,
      suits: (sites) =>
        lights ? areLit(lights, sites) : sites.every((site) => suits(this.state, recipe, site)),
      twinned: land === 'mirror',
      patient: true,
      isHeavy,
    });
    const design = dressing ? `${recipe.id} on ${dressing}` : recipe.id;
    let station: Station | null = null;
    if (lights && feeds.every(({ spoiltTiles }) => spoiltTiles === Infinity)) {
      // A row must fit within its lanterns' light, and more lanterns are cheaper than more feeds.
      station = yield* unlessNoRoom(this.builder.station(requestFor(count), design));
      lights = station
        ? lights
        : yield* this.lights.claim(roomyNear(this.state, land, lights[0]![0]!), recipe, count);
    }
    station ??= yield* this.longestRow(requestFor, count, design);
    if (land === 'mirror' && !recipe.steady) {
      const { port, spare } = yield* partEchoes(this.builder, station, item, isHeavy);
      this.offer(spare, Math.max(perMinute ?? 0, this.singleRateOf({ item }, land)));
      return port;
    }
    const port = { ...portOut(station, item, land), isHeavy };
    return stand.bulk > 1 ? yield* pickOut(this.builder, port) : port;
  }

  /** One feed that does not fit gets a second try on open ground, before the whole goal is given up. */
  private *fetchIngredient(order: Order, land: LandId, near: Point): Script<Supplied> {
    let supplied = yield* unlessNoRoom(this.fetch(order, land, near));
    if (!supplied && !this.isRetrying) {
      supplied = yield* unlessNoRoom(this.fetch(order, land, roomyNear(this.state, land, near)));
    }
    if (!supplied) {
      // Or else each line that waits for this one would have a second try as well.
      this.isRetrying = true;
      throw new NoRoom(`There is no room for a line of ${order.item}.`);
    }
    return supplied;
  }

  private *gather(orders: Order[], land: LandId, wantedNear: Point): Script<Port[]> {
    const feeds: Port[] = [];
    for (const order of orders) {
      const { item, perMinute } = order;
      const near = feeds[0] ? nearestIn(land, feeds[0].area) : wantedNear;
      const isStocked = perMinute && !this.isRetrying && this.policy.claimStock(item, perMinute);
      const hatch = isStocked ? yield* unlessNoRoom(openHatch(this.builder, item)) : null;
      feeds.push(
        hatch
          ? yield* this.builder.carry(hatch, land, near)
          : (yield* this.fetchIngredient(order, land, near)).port,
      );
      this.builder.keepWayOut(feeds.at(-1)!);
    }
    return feeds;
  }
}

import type { Script } from '../../../../core/bots';
import { type Area, FOLD_Y, type LandId } from '../../content/lands';
import { type Recipe, RECIPES } from '../../content/recipes';
import type { Placement } from '../../sim/commands';
import { plotOf } from '../../sim/laws/forest/soil';
import { contains, type Point } from '../../sim/map/geometry';
import { areaOf, buildingsIn } from '../../sim/map/grid';
import type { State } from '../../sim/state';
import { type Available, extractorOn, machineFor } from '../layout/modules';
import { tilesBetween } from '../layout/router';
import type { Port } from '../layout/stations';
import { type Builder, portOf } from './builder';
import { isInLight, LanternLines } from './lantern-lines';
import {
  landOfRecipe,
  landOfSource,
  middleOf,
  nearestIn,
  type Ripening,
  ripeningOf,
  shelfTiles,
  solidsFor,
} from './origins';
import { partEchoes, pickOut, sortReturns } from './sorting';

/** The last machine of a line, which can be turned to another use when its first is over. */
export interface Source {
  /** Lines of one kind are interchangeable. */
  kind: string;
  port: Port;
  /** The belt that now leads from it. */
  route: readonly Placement[];
  isFree(): boolean;
  /** It will never be free. */
  isKept: boolean;
}

export interface Order {
  item: string;
  /** In place of the recipe named after the item. */
  recipe?: string;
  /** A fertiliser for the machine that makes it. */
  dressing?: string;
  /** It is sorted out of what the other side sends. */
  traded?: boolean;
}

export interface Supplied {
  port: Port;
  /** Null unless the port is the line's own last machine. */
  source: Source | null;
}

const PERISHABLE_REUSE_TILES = 25;
const SLACK_TILES = 1;
const FOLD_CLEARANCE_TILES = 4;
/** Echoes must be sorted right at the fold, so its eastern end is kept for them. */
const ECHO_QUARTER: Point = { x: 306, y: FOLD_Y - FOLD_CLEARANCE_TILES };

/** Near what perishes, if anything does. In the Mirror, near the fold too, so that twins stay close. */
function siteAmong(feeds: readonly Port[], land: LandId): Point {
  const hasty = feeds.filter(({ spoiltTiles }) => spoiltTiles < Infinity);
  const { x, y } = middleOf((hasty.length > 0 ? hasty : feeds).map(({ area }) => area));
  return { x, y: land === 'mirror' ? FOLD_Y + Math.sign(y - FOLD_Y) * FOLD_CLEARANCE_TILES : y };
}

/** Makes any item available, by a line that stands idle or by building one from the deposits up. */
export class Supply {
  readonly sources: Source[] = [];
  /** A goal that did not fit is being tried again, somewhere else. */
  isRetrying = false;
  readonly lights: LanternLines;
  private readonly builder: Builder;
  private readonly state: State;
  private readonly available: Available;

  constructor(builder: Builder, available: Available) {
    this.builder = builder;
    this.lights = new LanternLines(builder);
    this.state = builder.state;
    this.available = available;
  }

  kindOf({ item, recipe = item, dressing, traded }: Order): string {
    const ripening = recipe === item ? ripeningOf(item) : undefined;
    if (ripening && !traded) {
      return this.kindOf({ item: ripening.from, dressing });
    }
    const known = RECIPES.find(recipe) ? RECIPES.get(recipe) : null;
    const fittings = known
      ? machineFor(known, landOfRecipe(known), this.available).placements.map(({ type }) => type)
      : [];
    return [recipe, dressing, traded, ...fittings].join();
  }

  /** The item, in the land where it is wanted. */
  *fetch(order: Order, land: LandId, near: Point): Script<Supplied> {
    const ripening = order.recipe || order.traded ? undefined : ripeningOf(order.item);
    const supplied = ripening
      ? yield* this.ripened(order, ripening, nearestIn(ripening.land, near))
      : yield* this.made(order, land, near);
    if (supplied.port.land === land) {
      return supplied;
    }
    return { port: yield* this.builder.carry(supplied.port, land, near), source: null };
  }

  private *ripened(order: Order, { from, land, seconds }: Ripening, near: Point): Script<Supplied> {
    const { port, source } = yield* this.fetch({ ...order, item: from }, land, near);
    const readyTiles = Math.max(0, port.readyTiles - SLACK_TILES) + seconds + SLACK_TILES;
    const spoiltTiles = readyTiles + shelfTiles(order.item, land) - 2 * SLACK_TILES;
    return { port: { ...port, item: order.item, readyTiles, spoiltTiles }, source };
  }

  private *made(order: Order, wantedIn: LandId, wantedNear: Point): Script<Supplied> {
    const kind = this.kindOf(order);
    const land = order.traded ? 'kingdom' : landOfSource(order.recipe ?? order.item, wantedIn);
    const near = nearestIn(land, wantedNear);
    const idle = this.idleSource(kind, near);
    if (idle) {
      this.sources.splice(this.sources.indexOf(idle), 1);
      yield* this.builder.input.tearUp(idle.route);
      return { port: idle.port, source: idle };
    }
    const port = yield* this.buildAnew(order, land, near);
    return { port, source: { kind, port, route: [], isFree: () => true, isKept: false } };
  }

  /** Builds the line for an ingredient ahead of need, unless one will be free by then. Tells whether it did. */
  *prepare(item: string, near: Point): Script<boolean> {
    const kind = this.kindOf({ item });
    if (this.sources.some((source) => source.kind === kind && !source.isKept)) {
      return false;
    }
    const { source } = yield* this.made({ item }, landOfSource(item, 'kingdom'), near);
    this.sources.push(source!);
    return true;
  }

  private idleSource(kind: string, near: Point): Source | undefined {
    const distanceTo = ({ port }: Source): number =>
      tilesBetween(port.area, { ...near, width: 1, height: 1 });
    return this.sources
      .filter((source) => source.kind === kind && source.isFree())
      .filter(
        (source) =>
          source.port.spoiltTiles === Infinity || distanceTo(source) < PERISHABLE_REUSE_TILES,
      )
      .sort((first, second) => distanceTo(first) - distanceTo(second))[0];
  }

  private *buildAnew(order: Order, land: LandId, near: Point): Script<Port> {
    const { item, recipe = item } = order;
    if (order.traded || item === 'residue') {
      return yield* sortReturns(this.builder, item);
    }
    if (item === 'echo') {
      return yield* this.machine(
        { item, recipe: 'mirror-plate' },
        RECIPES.get('mirror-plate'),
        this.isRetrying ? near : ECHO_QUARTER,
      );
    }
    if (RECIPES.find(recipe)) {
      return yield* this.machine(order, RECIPES.get(recipe), near);
    }
    const { outlet } = yield* this.builder.station({
      module: extractorOn(item),
      land,
      near,
      feeds: [],
    });
    return portOf(item, land, areaOf(outlet));
  }

  private *machine({ item, dressing }: Order, recipe: Recipe, wantedNear: Point): Script<Port> {
    const land = landOfRecipe(recipe);
    const ingredients = [...solidsFor(recipe), ...(dressing ? [dressing] : [])];
    // Made goods come first: a deposit can be found near them, and what perishes should wait least.
    const made = yield* this.gather(
      ingredients.filter((id) => RECIPES.find(id)),
      land,
      wantedNear,
    );
    const meeting = made[0] ? nearestIn(land, made[0].area) : wantedNear;
    const lanterns = land === 'barrows' ? yield* this.lights.claim(meeting, recipe) : null;
    const dug = yield* this.gather(
      ingredients.filter((id) => !RECIPES.find(id)),
      land,
      lanterns?.[0] ?? meeting,
    );
    const feeds = [...made, ...dug];
    const station = yield* this.builder.station(
      {
        module: machineFor(recipe, land, this.available),
        land,
        near: siteAmong(feeds, land),
        feeds,
        suits: (area) =>
          lanterns
            ? lanterns.some((lantern) => isInLight(lantern, area))
            : land !== 'forest' || this.hasOwnPlot(area),
        twinned: land === 'mirror',
        patient: true,
      },
      [recipe.id, dressing].join(),
    );
    if (land === 'mirror' && !recipe.steady) {
      return yield* partEchoes(this.builder, station, item);
    }
    const port = portOf(item, land, areaOf(station.outlet));
    return Object.keys(recipe.outputs).length > 1 ? yield* pickOut(this.builder, port) : port;
  }

  private *gather(items: string[], land: LandId, wantedNear: Point): Script<Port[]> {
    const feeds: Port[] = [];
    for (const item of items) {
      const near = feeds[0] ? nearestIn(land, feeds[0].area) : wantedNear;
      feeds.push((yield* this.fetch({ item }, land, near)).port);
    }
    return feeds;
  }

  private hasOwnPlot(area: Area): boolean {
    const plot = plotOf(area);
    return !buildingsIn(this.state, plot).some(
      (each) => each.type.role === 'machine' && contains(plot, each.x, each.y),
    );
  }
}

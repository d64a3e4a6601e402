import type { Script } from '../../../../core/bots';
import { type Goods, ITEMS } from '../../content/items';
import type { LandId } from '../../content/lands';
import { SOULS } from '../../content/tuning';
import type { Placement } from '../../sim/commands';
import type { Point } from '../../sim/map/geometry';
import { footprint, placementOf } from '../../sim/map/grid';
import { isUnlocked } from '../../sim/research/unlocks';
import type { Building, State } from '../../sim/state';
import { keeps, type Port } from '../layout/stations';
import { Builder, portAt, portOf, unlessNoRoom } from './builder';
import { findLines } from './found-lines';
import type { PacedInput } from './paced-input';
import { type Delivery, type Goal, STAPLES } from './plans';
import { HOMES, isKnown, knownIngredients, nearestIn } from './origins';
import { openPortal } from './sorting';
import type { Source } from './sources';
import { type Supplied, Supply } from './supply';
import { Thrift } from './thrift';

/** A line that is bringing an item somewhere, for as long as nothing takes its source away. */
interface Standing {
  item: string;
  to: string;
  kind: string;
  source: Source | null;
  perMinute: number;
}

export interface Temper {
  /** How often it has stalled. After each stall it begins from another quarter of each land. */
  stalls?: number;
  /** It tries each other way of making a thing once, though it be no better. */
  isCurious?: boolean | undefined;
}

/** Where a goal is tried, from its land's home, each time that it does not fit. */
const ATTEMPTS: Point[] = [
  { x: 0, y: 0 },
  { x: -24, y: -24 },
  { x: 24, y: 24 },
  { x: -36, y: 24 },
  { x: 36, y: -24 },
];

/** A staple gets another line when each that it has would leave this much still wanting. */
const SHORTFALL_PER_LINE = 20;
const MOST_STAPLE_LINES = 4;

/** Turns goals into lines, and keeps the stock supplied with what those lines cost. */
export class GoalPlanner {
  readonly builder: Builder;
  readonly supply: Supply;
  readonly state: State;
  /** Some goal found no room anywhere. */
  isCramped = false;
  private readonly standing: Standing[] = [];
  /** The goods whose lines to the stock are being built, which must do without them. */
  private readonly stocking = new Set<string>();
  private readonly prepared = new Set<string>();
  private readonly attempts: Point[];
  private readonly thrift: Thrift;

  constructor(input: PacedInput, { stalls = 0, isCurious = false }: Temper = {}) {
    this.state = input.state;
    this.thrift = new Thrift(input, isCurious);
    this.attempts = ATTEMPTS.map((_, index) => ATTEMPTS[(index + stalls) % ATTEMPTS.length]!);
    this.builder = new Builder(input, (cost) => this.provideFor(cost));
    this.supply = new Supply(this.builder, {
      available: (type) =>
        isUnlocked(this.state, 'buildings', type) &&
        !(type === 'brazier' && this.stocking.has('redsteel')),
      otherRecipeFor: (item, perMinute) =>
        this.thrift.otherRecipeFor(item, perMinute, this.supply.isRetrying),
      claimStock: (item, perMinute) => this.claimStock(item, perMinute),
    });
  }

  /** Takes what a standing order leaves in the stock, and keeps its lines running from then on. */
  private claimStock(item: string, perMinute: number): boolean {
    const isWorthIt = this.thrift.claimHatch(item, perMinute, this.rateOf(item));
    if (isWorthIt) {
      for (const source of this.stockLines(item).flatMap((line) => line.source ?? [])) {
        source.isFree = () => false;
      }
    }
    return isWorthIt;
  }

  /** Takes over what a loaded game has built, since there may be no room to build it all again. */
  adoptLines(): void {
    for (const { goal, maker } of findLines(this.state)) {
      const { item, to = 'store', land } = goal;
      const isKept = STAPLES.includes(item);
      const perMinute = this.supply.singleRateOf(goal, land);
      const source = maker && {
        perMinute,
        kind: this.supply.kindOf(goal),
        port: portOf(item, land, footprint(maker)),
        route: maker.outputs[0]!.belts.map(placementOf),
        isFree: () => !isKept,
        isKept,
      };
      this.supply.sources.add(source);
      this.standing.push({ item, to, kind: this.kindOfLine(goal, land), source, perMinute });
    }
  }

  /** Its lines are left alone until `isOver`. False if there was no room for them anywhere. */
  *achieve(goal: Goal, isOver: () => boolean): Script<boolean> {
    const wasRetrying = this.supply.isRetrying;
    let isAchieved = false;
    for (const offset of this.attempts) {
      isAchieved = (yield* unlessNoRoom(this.attempt(goal, offset, isOver))) !== null;
      if (isAchieved) {
        break;
      }
      this.builder.releaseWaysOut();
      this.supply.isRetrying = true;
    }
    this.supply.isRetrying = wasRetrying;
    return isAchieved;
  }

  /** As `achieve`, for a goal that the campaign can't do without. */
  *require(goal: Goal, isOver: () => boolean): Script {
    this.isCramped ||= !(yield* this.achieve(goal, isOver));
  }

  /** Builds one line that a goal will need and that is already known, and tells whether there was any. */
  *prepareFor(goal: Goal, isOver: () => boolean): Script<boolean> {
    if (!('item' in goal)) {
      return false;
    }
    const isPlain = Object.keys(goal).length === 1;
    if (isPlain && isKnown(this.state, goal.item)) {
      const isNeeded = !this.prepared.has(goal.item) && this.stockLines(goal.item).length === 0;
      this.prepared.add(goal.item);
      return isNeeded && (yield* this.achieve(goal, isOver));
    }
    if (!goal.lines && this.supply.sources.willFree(this.supply.kindOf(goal))) {
      return false;
    }
    const near = HOMES[ITEMS.get(goal.item).land];
    for (const item of knownIngredients(this.state, goal.recipe ?? goal.item)) {
      const key = `${goal.item} ${item}`;
      if (!this.prepared.has(key)) {
        this.prepared.add(key);
        if (yield* unlessNoRoom(this.supply.prepare(item, near))) {
          return true;
        }
      }
    }
    return false;
  }

  private *attempt(goal: Goal, offset: Point, isOver: () => boolean): Script {
    const homeIn = (land: LandId): Point =>
      nearestIn(land, { x: HOMES[land].x + offset.x, y: HOMES[land].y + offset.y });
    if ('lanternLines' in goal) {
      while (this.supply.lights.count < goal.lanternLines) {
        yield* this.supply.lights.addLine(homeIn('barrows'));
      }
    } else if ('bias' in goal) {
      yield* this.setTerms(goal);
    } else {
      yield* this.deliver(goal, homeIn, isOver);
    }
  }

  private *setTerms({ bias, target, drains = 0 }: Extract<Goal, { bias: unknown }>): Script {
    const portal = openPortal(this.state);
    yield* this.builder.input.perform({
      type: 'configure',
      x: portal.x,
      y: portal.y,
      settings: { bias, ...(target && { item: target }) },
    });
    const drained = (): number =>
      portal.outputs.filter((track) => track.target?.type.role === 'store').length;
    for (let count = drained(); count < drains; count++) {
      yield* this.builder.store(portOf('residue', 'kingdom', footprint(portal)));
    }
  }

  /** The lines that now bring an item to the stock in its own land. */
  private stockLines(item: string): Standing[] {
    const kind = this.kindOfLine({ item }, ITEMS.get(item).land);
    return this.linesOf((line) => line.item === item && line.to === 'store' && line.kind === kind);
  }

  /** What those were built to give in a minute. */
  rateOf(item: string): number {
    return this.stockLines(item).reduce((sum, { perMinute }) => sum + perMinute, 0);
  }

  private kindOfLine(goal: Delivery, land: LandId): string {
    return [this.supply.kindOf(goal), land, goal.via].join();
  }

  private linesOf(test: (line: Standing) => boolean): Standing[] {
    return this.standing.filter(
      (line) => test(line) && (!line.source || this.supply.sources.has(line.source)),
    );
  }

  private *deliver(goal: Delivery, homeIn: (land: LandId) => Point, isOver: () => boolean): Script {
    const { item, to = 'store', via, lines = 1 } = goal;
    const land = goal.land ?? (to === 'gate' ? 'kingdom' : ITEMS.get(item).land);
    const kind = this.kindOfLine(goal, land);
    const isKept = (to === 'store' && STAPLES.includes(item)) || to === 'anchor' || to === 'cradle';
    const isFree = (): boolean => !isKept && isOver();
    const present = this.linesOf(
      (line) => line.item === item && line.to === to && line.kind === kind,
    );
    for (const source of present.flatMap((line) => line.source ?? [])) {
      const wasFree = source.isFree;
      source.isFree = () => wasFree() && isFree();
    }
    let lacking = (goal.perMinute ?? 0) - this.rateOf(item);
    for (let count = present.length; goal.perMinute ? lacking > 0 : count < lines; count++) {
      const perMinute =
        goal.perMinute && this.thrift.rateOfNextLine(item, lacking, this.supply.isRetrying);
      lacking -= perMinute ?? 0;
      const near = to === 'gate' ? this.landmark('gate', land)! : homeIn(land);
      const linesBefore = this.builder.input.linesPlanned;
      const supplied =
        (to === 'gate' ? yield* this.tap(item, near) : null) ??
        (yield* this.supply.fetch({ ...goal, perMinute }, land, near));
      if (count === present.length && this.builder.input.linesPlanned === linesBefore) {
        yield* this.builder.input.plan(via ?? (to === 'store' ? undefined : to));
      }
      const route = yield* this.finish(yield* this.passThrough(supplied.port, via), to);
      const source = supplied.source && !via ? { ...supplied.source, route, isFree, isKept } : null;
      this.supply.sources.add(source);
      this.standing.push({
        item,
        to,
        kind,
        source,
        perMinute: perMinute ?? supplied.source?.perMinute ?? 0,
      });
    }
  }

  /** The gate takes only a few of each thing, so a splitter on a line that an order keeps busy will do. */
  private *tap(item: string, gate: Point): Script<Supplied | null> {
    const sources = this.stockLines(item).flatMap((line) => line.source ?? []);
    const source = sources.at(-1);
    if (!source || !keeps(item) || sources.some((each) => each.isFree())) {
      return null;
    }
    yield* this.builder.input.tearUp(source.route);
    source.route = [];
    const { outlet } = yield* this.builder.through(source.port, 'splitter');
    const branch = portAt(outlet, item, source.port.land);
    source.port = { ...source.port, ...branch };
    source.route = yield* this.builder.store(source.port);
    return { port: yield* this.builder.carry(branch, 'kingdom', gate), source: null };
  }

  private *passThrough(port: Port, via: Delivery['via']): Script<Port> {
    if (!via) {
      return port;
    }
    const spoiltTiles =
      via === 'lantern' ? port.readyTiles + SOULS.lingerSeconds - 1 : port.spoiltTiles;
    const { outlet } = yield* this.builder.through(
      { ...port, spoiltTiles },
      via,
      via === 'filter' ? { item: port.item } : undefined,
    );
    return { ...portAt(outlet, port.item, port.land), spoiltTiles: Infinity };
  }

  private landmark(to: string, land: LandId): Building | undefined {
    const roles = to === 'gate' ? ['gate', 'portal'] : [to];
    return [...this.state.works].find(
      (each) => roles.includes(each.type.role) && each.land === land,
    );
  }

  private *finish(port: Port, to: NonNullable<Delivery['to']>): Script<Placement[]> {
    if (to === 'store') {
      return yield* this.builder.store(
        port,
        !this.stocking.has('brick') && !this.stocking.has('plank'),
      );
    }
    const target = this.landmark(to, port.land);
    return target
      ? yield* this.builder.linkOrFail(port, target)
      : (yield* this.builder.through(port, to)).routes[0]!;
  }

  private *provideFor(cost: Goods): Script<boolean> {
    for (const [item, count] of Object.entries(cost)) {
      const shortfall = count - (this.state.stock[item] ?? 0);
      const lines = this.linesOf((line) => line.item === item && line.to === 'store').length;
      const isThin =
        STAPLES.includes(item) &&
        lines < MOST_STAPLE_LINES &&
        shortfall > lines * SHORTFALL_PER_LINE;
      if (
        shortfall > 0 &&
        (lines === 0 || isThin) &&
        !this.stocking.has(item) &&
        (yield* this.stock(item, lines + 1))
      ) {
        return true;
      }
    }
    return false;
  }

  private *stock(item: string, lines: number): Script<boolean> {
    this.stocking.add(item);
    try {
      return yield* this.achieve({ item, lines }, () => true);
    } finally {
      this.stocking.delete(item);
    }
  }
}

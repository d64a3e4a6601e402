import type { Script } from '../../../../core/bots';
import type { Send } from '../../../../core/harness';
import { createRandom, nextBetween, nextChance, type Random } from '../../../../core/random';
import { UNDO } from '../../content/tuning';
import { actionsFor } from '../../sim/building/actions';
import { costOf, whyUnaffordable } from '../../sim/building/siting';
import type { Command, Placement } from '../../sim/commands';
import { ahead } from '../../sim/map/geometry';
import type { State } from '../../sim/state';
import { ticksIn } from '../../sim/time/ticks';

export interface Pace {
  placementSeconds: number;
  /** For a design that is new. One that has been built before takes `repeatSeconds`. */
  planningSeconds: number;
  repeatSeconds: number;
  /** The share of lines that are built, torn down and built again. */
  redoneShare: number;
}

export const PACES = {
  expert: { placementSeconds: 1.5, planningSeconds: 20, repeatSeconds: 20, redoneShare: 0 },
  firstPlay: { placementSeconds: 4, planningSeconds: 240, repeatSeconds: 20, redoneShare: 0.2 },
  /** For rigs and tests, never for pacing. */
  instant: { placementSeconds: 0, planningSeconds: 0, repeatSeconds: 0, redoneShare: 0 },
} satisfies Record<string, Pace>;

export interface Tally {
  lines: number;
  placements: number;
  /** Ticks with nothing to build. */
  waitedTicks: number;
  longestWaitTicks: number;
  plannedTicks: number;
  /** The tick at which each distinct design was first planned. */
  designs: Map<string, number>;
}

/** What is set down at one go. */
export interface Line {
  /** What it is for. What has none, such as an outpost, takes no planning. */
  design: string | undefined;
  /** For a manifold: the machines and belts that it is made of, whatever their recipe. */
  shape: string | undefined;
  /** Its buildings, or in a manifold those of each copy. */
  bays: readonly Placement[][];
  belts: readonly Placement[];
}

const TIME_SPREAD = 0.25;
const GLANCE_TICKS = ticksIn(1);
const ROUND_TICKS = ticksIn(20);

/** Splits what is to be built into a player's gestures: a building, a straight run, or a circle's runes. */
function gesturesOf(placements: readonly Placement[]): Placement[][] {
  const gestures: Placement[][] = [];
  for (const placement of placements) {
    const last = gestures.at(-1)?.at(-1);
    const next = last && ahead(last, last.direction);
    const runsOn =
      (last?.type.endsWith('belt') || last?.type === 'pipe' || last?.type === 'duct') &&
      next?.x === placement.x &&
      next.y === placement.y &&
      last.direction === placement.direction;
    if (last?.type === placement.type && (runsOn || last.type === 'rune')) {
      gestures.at(-1)!.push(placement);
    } else {
      gestures.push([placement]);
    }
  }
  return gestures;
}

/** Sends a player's commands, at a player's pace. */
export class PacedInput {
  readonly state: State;
  private readonly send: Send<Command>;
  private readonly pace: Pace;
  private readonly tally: Tally;
  private readonly random: Random;
  /** What it has built before, and so can paste. */
  private readonly blueprints = new Set<string>();
  private nextRoundTick = 0;
  private busyUntilTick = 0;
  private presentWaitTicks = 0;

  constructor(state: State, send: Send<Command>, pace: Pace, seed: string, tally: Tally) {
    this.state = state;
    this.send = send;
    this.pace = pace;
    this.tally = tally;
    this.random = createRandom(seed, 'hands');
  }

  get linesPlanned(): number {
    return this.tally.lines;
  }

  hasTried(design: string): boolean {
    return this.tally.designs.has(design);
  }

  /** While this holds, resuming the script would change nothing. */
  get isBusy(): boolean {
    return this.state.tick < this.busyUntilTick;
  }

  private *pass(ticks: number): Script {
    this.busyUntilTick = this.state.tick + ticks;
    while (this.isBusy) {
      yield;
    }
  }

  private take(seconds: number): Script {
    return this.pass(ticksIn(seconds * nextBetween(this.random, 1 - TIME_SPREAD, 1 + TIME_SPREAD)));
  }

  /** With no design named, it is a new use for a machine that already stands. */
  *plan(design?: string): Script {
    const { tally, pace, state } = this;
    const startTick = state.tick;
    const isNew = design !== undefined && !tally.designs.has(design);
    if (isNew) {
      tally.designs.set(design, startTick);
    }
    tally.lines++;
    yield* this.take(isNew ? pace.planningSeconds : pace.repeatSeconds);
    tally.plannedTicks += state.tick - startTick;
  }

  *perform(command: Command): Script<boolean> {
    yield* this.take(this.pace.placementSeconds);
    this.tally.placements++;
    return this.send(command) === null;
  }

  /** Gives the gestures that built something, which are all that there is to undo. */
  private *lay(gestures: readonly (readonly Placement[])[]): Script<(readonly Placement[])[]> {
    const laid = [];
    for (const gesture of gestures) {
      yield* this.waitUntil(() => !whyUnaffordable(this.state, costOf(this.state, gesture)));
      this.presentWaitTicks = 0;
      if (yield* this.perform({ type: 'build', placements: [...gesture] })) {
        laid.push(gesture);
      }
    }
    return laid;
  }

  *build(placements: readonly Placement[]): Script {
    yield* this.lay(gesturesOf(placements));
  }

  /** Sets down all of these with one gesture: a paste, or a drag of the upgrade tool. */
  *paste(placements: readonly Placement[]): Script {
    yield* this.lay(placements.length > 0 ? [placements] : []);
  }

  /** A manifold for a known recipe is a new design only if none of its shape has been built. */
  private problemOf(design: string, shape: string | undefined): string {
    return shape && this.hasTried(design) && !this.blueprints.has(shape) ? shape : design;
  }

  /** Plans a line and builds it, and now and then thinks better of it and starts over. */
  *buildLine({ design, shape, bays, belts }: Line): Script {
    const blueprint = [design, shape].join();
    // What it has built before is pasted whole. Of a new row, all but the first copy are.
    const gestures = [
      ...(design && this.blueprints.has(blueprint)
        ? [bays.flat()]
        : [...gesturesOf(bays[0]!), ...bays.slice(1)]),
      ...gesturesOf(belts),
    ].filter(({ length }) => length > 0);
    if (!design) {
      yield* this.lay(gestures);
      return;
    }
    yield* this.plan(this.problemOf(design, shape));
    this.blueprints.add(blueprint).add(shape ?? blueprint);
    const laid = yield* this.lay(gestures);
    if (nextChance(this.random, this.pace.redoneShare)) {
      yield* this.take(this.pace.placementSeconds);
      const undone = laid.slice(-UNDO.changes);
      undone.forEach(() => this.send({ type: 'undo' }));
      yield* this.plan(design);
      yield* this.lay(undone);
    }
  }

  *tearUp(route: readonly Placement[]): Script {
    for (const run of gesturesOf(route)) {
      const [first, last] = [run[0]!, run.at(-1)!];
      const corner = { x: Math.min(first.x, last.x), y: Math.min(first.y, last.y) };
      const size = {
        width: Math.abs(first.x - last.x) + 1,
        height: Math.abs(first.y - last.y) + 1,
      };
      yield* this.perform({ type: 'remove', ...corner, ...size });
    }
  }

  /** Prunes and remelts while it waits, and counts all of that time as waiting. */
  *waitUntil(isReady: () => boolean): Script {
    const startTick = this.state.tick;
    while (!isReady()) {
      yield* this.pass(GLANCE_TICKS);
      if (this.state.tick >= this.nextRoundTick) {
        this.nextRoundTick = this.state.tick + ROUND_TICKS;
        yield* this.mendOne();
      }
    }
    this.tally.waitedTicks += this.state.tick - startTick;
    this.presentWaitTicks += this.state.tick - startTick;
    this.tally.longestWaitTicks = Math.max(this.tally.longestWaitTicks, this.presentWaitTicks);
  }

  private *mendOne(): Script {
    for (const building of [...this.state.works].reverse()) {
      const remedy = actionsFor(this.state, building).find(
        (id) => id === 'prune' || id === 'remelt',
      );
      if (remedy) {
        yield* this.perform({ type: 'act', x: building.x, y: building.y, action: remedy });
        return;
      }
    }
  }
}

import { clamp } from '../../../../core/maths';
import type { Area } from '../../content/lands';
import { ghostsIn } from '../../sim/building/ghosts';
import type { Direction } from '../../sim/commands';
import { searchWay } from '../../sim/map/a-star';
import { ahead, DIRECTIONS, opposite, rimOf, square, type Point } from '../../sim/map/geometry';
import { cellOf, footprint } from '../../sim/map/grid';
import { buildingAt, depositAt, landAt, whyNotPlace } from '../../sim/queries';
import type { Building, ReadonlyState } from '../../sim/state';
import { contains } from '../camera/areas';
import { giverBehind, groundOf, hasRoof, isOnBorder, longestGap, type Line } from './line';

/** In tiles of plain line. The ground beside a building or over a deposit may be wanted later, and the Keep's walls for hatches. */
const COSTS = { turn: 3, crossing: 3, roof: 6, deposit: 3, doorstep: 3, keepWall: 10 };
/** Above 1, the search gives up a little length for a great deal of speed. */
const HASTE = 1.6;
/** It searches again at each move of the hand, so it must give up within a frame or two. */
const MOST_STEPS = 16_000;
/** A way that costs more than this, for the distance, is not what the hand meant. */
const DEAREST = { times: 3, plus: 40 };
/** A hand that has moved no farther than this is not asking for a loop. */
const TWITCH_TILES = 2;

/** A tile that the line has reached. */
interface Reach extends Point {
  heading: Direction;
  /** A building or a waystone gives only to a belt that points straight away. */
  mayTurn: boolean;
  cost: number;
  previous: Reach | null;
}

/** Whether a belt other than the one at the line's start hands on to this tile. */
export function isPouredOn(state: ReadonlyState, { type, from }: Line, tile: Point): boolean {
  const start = buildingAt(state, from.x, from.y);
  const pourers = (contains(state.map, tile) && state.landings[cellOf(state, tile)]) || [];
  const isStart = tile.x === from.x && tile.y === from.y;
  return !isStart && pourers.some((each) => each !== start && each.type.role === type.role);
}

/** The same line, with the bends that take it round whatever it can't cross. It bridges a building only if it must. */
export function findWay(state: ReadonlyState, line: Line): Line | null {
  return new Search(state, line, Infinity).run() ?? new Search(state, line, COSTS.roof).run();
}

function distanceTo({ x, y, width, height }: Area, from: Point): number {
  return (
    Math.abs(clamp(from.x, x, x + width - 1) - from.x) +
    Math.abs(clamp(from.y, y, y + height - 1) - from.y)
  );
}

class Search {
  private readonly state: ReadonlyState;
  private readonly line: Line;
  private readonly start: Building | undefined;
  private readonly end: Building | undefined;
  private readonly goal: Area;
  private readonly longestGap: number;
  private readonly roofToll: number;
  private readonly tolls = new Map<number, number>();

  constructor(state: ReadonlyState, line: Line, roofToll: number) {
    this.roofToll = roofToll;
    this.state = state;
    this.line = line;
    this.start = buildingAt(state, line.from.x, line.from.y);
    this.end = buildingAt(state, line.to.x, line.to.y);
    this.goal = this.end ? footprint(this.end) : square(line.to, 1);
    this.longestGap = longestGap(state, line.type);
  }

  run(): Line | null {
    const { state, line, goal } = this;
    const isAimed = this.end && (line.unguided || line.hatched);
    const isTwitch = !isAimed && distanceTo(square(line.to, 1), line.from) <= TWITCH_TILES;
    if (isTwitch || (!this.end && this.tollAt(line.to) === Infinity)) {
      return null;
    }
    const last = searchWay(this.setOut(), {
      keyOf: (reach) => cellOf(state, reach) * DIRECTIONS.length + reach.heading,
      remainingFrom: (reach) => HASTE * distanceTo(goal, reach),
      stepsAfter: (reach) => DIRECTIONS.flatMap((heading) => this.goOn(reach, heading) ?? []),
      mostSteps: MOST_STEPS,
    });
    return last && this.lineTo(last);
  }

  /** A building can be left by any side, but a belt that one feeds must keep its heading. */
  private setOut(): Reach[] {
    const { state, start, line } = this;
    const isBuilding = start && start.type.role !== line.type.role;
    const doors = rimOf(isBuilding ? footprint(start) : square(line.from, 1)).filter(
      ({ outward }) => outward === start?.direction || !giverBehind(state, line),
    );
    const reaches = doors.map(({ outward: heading, ...door }) => {
      const inside = ahead(door, opposite(heading));
      const first = { x: inside.x, y: inside.y, heading, mayTurn: false, cost: 0, previous: null };
      if (!isBuilding) {
        return this.goOn(first, heading);
      }
      const reach = contains(this.goal, door)
        ? null
        : this.arrive(first, heading, 1, line.type.role === 'pipe');
      return reach && line.hatched ? this.pastHatch(reach) : reach;
    });
    return reaches.filter((reach) => reach !== null);
  }

  /** A hatch would also give to a fitting that it touches, or a belt that points away. */
  private pastHatch(door: Reach): Reach | null {
    const leaks = rimOf(square(door, 1)).some(({ x, y, outward }) => {
      const beside = buildingAt(this.state, x, y);
      return beside?.track ? beside.direction === outward : beside?.type.passesOn;
    });
    return leaks || contains(this.goal, ahead(door, door.heading))
      ? null
      : this.arrive(door, door.heading, 1, false);
  }

  private goOn(from: Reach, heading: Direction): Reach | null {
    const { state, line } = this;
    if (heading === opposite(from.heading) || (heading !== from.heading && !from.mayTurn)) {
      return null;
    }
    if (isOnBorder(state, from)) {
      return this.arrive(from, heading, 1, false);
    }
    const isObstacle = (span: number): boolean => {
      const { x, y } = ahead(from, heading, span);
      const step = { x, y, entry: heading, direction: heading };
      return this.tollAt(step) === Infinity && groundOf(state, line, step) === 'obstacle';
    };
    let span = 1;
    while (span <= this.longestGap && isObstacle(span)) {
      span++;
    }
    // An arch comes down clear of the pipe that it has crossed.
    const last = ahead(from, heading, span - 1);
    if (
      span > 1 &&
      line.type.role === 'pipe' &&
      buildingAt(state, last.x, last.y)?.type.role === 'pipe'
    ) {
      span++;
    }
    const isOpen = span <= this.longestGap + 1 && (span > 1 || !this.touchesMedium(from));
    return isOpen ? this.arrive(from, heading, span, true) : null;
  }

  private arrive(
    previous: Reach,
    heading: Direction,
    span: number,
    mayTurn: boolean,
  ): Reach | null {
    const { state, line, goal, end } = this;
    const { x, y } = ahead(previous, heading, span);
    const tile = { x, y };
    const remaining = distanceTo(goal, tile);
    const isHeadOn =
      remaining === 0 && end?.type.role === 'belt' && end.direction === opposite(heading);
    const cost =
      previous.cost +
      span +
      (remaining === 0 && end ? 0 : this.tollAt(tile)) +
      (heading === previous.heading ? 0 : COSTS.turn) +
      (span > 1 ? this.crossingToll(previous, heading, span) : 0);
    const limit = DEAREST.times * distanceTo(goal, line.from) + DEAREST.plus;
    if (isHeadOn || cost + remaining > limit) {
      return null;
    }
    const onBorder = landAt(state, x, y) === null;
    return onBorder && isOnBorder(state, previous)
      ? null
      : { x, y, heading, mayTurn: mayTurn && !onBorder, cost, previous };
  }

  private crossingToll(from: Point, heading: Direction, span: number): number {
    let toll = COSTS.crossing;
    for (let along = 1; along < span; along++) {
      const { x, y } = ahead(from, heading, along);
      toll += hasRoof(buildingAt(this.state, x, y)) ? this.roofToll : 0;
    }
    return toll;
  }

  /** Infinite where the line can't lie. */
  private tollAt(tile: Point): number {
    if (!contains(this.state.map, tile)) {
      return Infinity;
    }
    const cell = cellOf(this.state, tile);
    const toll = this.tolls.get(cell) ?? this.assess(tile);
    this.tolls.set(cell, toll);
    return toll;
  }

  private assess({ x, y }: Point): number {
    const { state, line } = this;
    const type =
      line.type.role === 'belt' && isOnBorder(state, { x, y }) ? 'waystone' : line.type.id;
    const why = whyNotPlace(state, { type, x, y, direction: 0 });
    if (
      buildingAt(state, x, y) ||
      (why && why.code !== 'unaffordable') ||
      isPouredOn(state, line, { x, y }) ||
      (state.ghosts.size > 0 && ghostsIn(state, square({ x, y }, 1)).length > 0)
    ) {
      return Infinity;
    }
    return this.strangersBeside({ x, y })
      .filter(({ track }) => !track)
      .reduce(
        (toll, { type: { effect } }) =>
          toll + (effect === 'holds-hatches' ? COSTS.keepWall : COSTS.doorstep),
        depositAt(state, x, y) ? COSTS.deposit : 0,
      );
  }

  /** A pipe joins whatever it touches, so from such a tile it can only arch away. */
  private touchesMedium(reach: Reach): boolean {
    const { medium } = this.line.type;
    return (
      medium !== null &&
      reach.previous !== null &&
      this.strangersBeside(reach).some(({ type }) => type.medium === medium)
    );
  }

  private strangersBeside(tile: Point): Building[] {
    return DIRECTIONS.flatMap((side) => {
      const { x, y } = ahead(tile, side);
      const building = buildingAt(this.state, x, y);
      return building && building !== this.start && building !== this.end ? building : [];
    });
  }

  private lineTo(last: Reach): Line {
    const bends: Point[] = [];
    let reach = last;
    for (; reach.previous; reach = reach.previous) {
      if (reach.heading !== reach.previous.heading) {
        bends.unshift({ x: reach.previous.x, y: reach.previous.y });
      }
    }
    return { ...this.line, from: { x: reach.x, y: reach.y }, bends, to: { x: last.x, y: last.y } };
  }
}

import { BUILDINGS } from '../../content/buildings';
import type { Area } from '../../content/lands';
import type { Direction, Placement } from '../../sim/commands';
import {
  ahead,
  contains,
  DIRECTIONS,
  grown,
  opposite,
  type Point,
  rimOf,
} from '../../sim/map/geometry';
import { cellOf } from '../../sim/map/grid';
import type { Draft, Ground } from './draft';
import { Heap } from './heap';

export interface RouteRequest {
  from: Area;
  /** The ways in which the belt may leave. */
  exits: readonly Direction[];
  to: Area;
  /** The land that it must stay in. */
  within: Area;
}

/** In tiles of plain belt. Tiles beside a building are dear, because it may need them for doors. */
const COSTS = { turn: 1.5, bridge: 3, deposit: 2, border: 5 };
const DOORSTEP_COSTS: Record<Ground, number> = { clear: 0, belt: 0, works: 4, knot: 40 };
/** Belts that ran along a border would leave no room for waystones. */
const BORDER_TILES = 2;
/** Above 1, the search gives up a little length for a great deal of speed. */
const HASTE = 1.4;
const MOST_STEPS = 30_000;
const LONGEST_SPAN = BUILDINGS.get('bridge').reach;

/** A tile that items reach, and the piece that brought them there. */
interface Step extends Point {
  heading: Direction;
  span: number;
  cost: number;
  previous: Step | null;
}

export function tilesBetween(first: Area, second: Area): number {
  const gap = (start: number, length: number, otherStart: number, otherLength: number): number =>
    Math.max(0, otherStart - (start + length - 1), start - (otherStart + otherLength - 1));
  return (
    gap(first.x, first.width, second.x, second.width) +
    gap(first.y, first.height, second.y, second.height)
  );
}

export function lengthOf(route: readonly Placement[]): number {
  return route.reduce((tiles, { settings }) => tiles + (settings?.span ?? 1), 0);
}

function tollAt(draft: Draft, { to, within }: RouteRequest, step: Step): number {
  let toll = draft.hasDeposit(step.x, step.y) ? COSTS.deposit : 0;
  toll += contains(grown(within, -BORDER_TILES), step.x, step.y) ? 0 : COSTS.border;
  for (const direction of DIRECTIONS) {
    const { x, y } = ahead(step, direction);
    const isOwnDoor =
      contains(to, x, y) || (!step.previous && direction === opposite(step.heading));
    toll += isOwnDoor ? 0 : DOORSTEP_COSTS[draft.groundAt(x, y)];
  }
  return toll;
}

function stepsFrom(draft: Draft, request: RouteRequest, step: Step): Step[] {
  const { to, within } = request;
  const headings = step.previous
    ? DIRECTIONS.filter((each) => each !== opposite(step.heading))
    : [step.heading];
  const base = step.cost + tollAt(draft, request, step);
  return headings.flatMap((heading) => {
    const behind = ahead(step, opposite(heading));
    if (
      heading !== step.heading &&
      ['works', 'knot'].includes(draft.groundAt(behind.x, behind.y))
    ) {
      // A corner that leads away from a building would draw from it.
      return [];
    }
    const turned = base + (heading === step.heading ? 0 : COSTS.turn);
    for (let span = 1; span <= LONGEST_SPAN; span++) {
      const { x, y } = ahead(step, heading, span);
      const inLand = contains(within, x, y);
      if (contains(to, x, y) || (inLand && draft.groundAt(x, y) === 'clear')) {
        return {
          x,
          y,
          heading,
          span,
          cost: turned + span + (span > 1 ? COSTS.bridge : 0),
          previous: step,
        };
      }
      if (!inLand) {
        break;
      }
    }
    return [];
  });
}

function piecesTo(last: Step): Placement[] | null {
  const pieces: Placement[] = [];
  for (let step = last; step.previous; step = step.previous) {
    const piece = { x: step.previous.x, y: step.previous.y, direction: step.heading };
    pieces.unshift(
      step.span > 1
        ? { type: 'bridge', ...piece, settings: { span: step.span } }
        : { type: 'belt', ...piece },
    );
  }
  const crossesItself = new Set(pieces.map(({ x, y }) => `${x},${y}`)).size < pieces.length;
  return crossesItself ? null : pieces;
}

/** Finds belts and bridges from one building to another, by A*. */
export function findRoute(draft: Draft, request: RouteRequest): Placement[] | null {
  const { from, exits, to, within } = request;
  const steps: Step[] = [];
  const open = new Heap();
  const cheapest = new Map<number, number>();
  const consider = (step: Step): void => {
    const key = cellOf(draft.state, step) * DIRECTIONS.length + step.heading;
    if (step.cost < (cheapest.get(key) ?? Infinity)) {
      cheapest.set(key, step.cost);
      const remaining = tilesBetween({ x: step.x, y: step.y, width: 1, height: 1 }, to);
      open.push(steps.push(step) - 1, step.cost + HASTE * remaining);
    }
  };
  for (const { x, y, outward } of rimOf(from)) {
    if (exits.includes(outward) && contains(within, x, y) && draft.groundAt(x, y) === 'clear') {
      consider({ x, y, heading: outward, span: 0, cost: 0, previous: null });
    }
  }
  for (
    let index = open.pop();
    index !== undefined && steps.length < MOST_STEPS;
    index = open.pop()
  ) {
    const step = steps[index]!;
    if (contains(to, step.x, step.y)) {
      return piecesTo(step);
    }
    stepsFrom(draft, request, step).forEach(consider);
  }
  return null;
}

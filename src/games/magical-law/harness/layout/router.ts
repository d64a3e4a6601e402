import { BUILDINGS } from '../../content/buildings';
import type { Area } from '../../content/lands';
import type { Direction, Placement } from '../../sim/commands';
import { searchWay } from '../../sim/map/a-star';
import {
  ahead,
  contains,
  DIRECTIONS,
  grown,
  opposite,
  type Point,
  rimOf,
} from '../../sim/map/geometry';
import { cellIn } from '../../sim/map/terrain';
import { type Ground, isPassable, type Sheet } from './draft';

export interface RouteRequest {
  from: Area;
  /** The ways in which the belt may leave. */
  exits: readonly Direction[];
  to: Area;
  /** The ground that it must stay on. */
  within: Area;
}

/** In tiles of plain belt. Tiles beside a building are dear, because it may need them for doors. */
const COSTS = { turn: 1.5, bridge: 3, deposit: 2, border: 5 };
const DOORSTEP_COSTS: Record<Ground, number> = { clear: 0, belt: 0, works: 4, knot: 40 };
/** Belts that ran along a border would leave no room for waystones. */
const BORDER_TILES = 2;
/** Above 1, the search gives up a little length for a great deal of speed. */
const HASTE = 1.4;
const MOST_STEPS = 40_000;
const LONGEST_SPAN = BUILDINGS.get('bridge').reach;

/** A tile that items reach, and the piece that brought them there. */
interface Step extends Point {
  heading: Direction;
  span: number;
  cost: number;
  previous: Step | null;
}

function gapBetween(start: number, length: number, other: number, otherLength: number): number {
  return Math.max(0, other - (start + length - 1), start - (other + otherLength - 1));
}

export function tilesBetween(first: Area, second: Area): number {
  return (
    gapBetween(first.x, first.width, second.x, second.width) +
    gapBetween(first.y, first.height, second.y, second.height)
  );
}

export function lengthOf(route: readonly Placement[]): number {
  return route.reduce((tiles, { settings }) => tiles + (settings?.span ?? 1), 0);
}

function tollAt(sheet: Sheet, to: Area, inland: Area, step: Step): number {
  let toll = sheet.hasDeposit(step.x, step.y) ? COSTS.deposit : 0;
  toll += contains(inland, step.x, step.y) ? 0 : COSTS.border;
  for (const direction of DIRECTIONS) {
    const { x, y } = ahead(step, direction);
    const isOwnDoor =
      contains(to, x, y) || (!step.previous && direction === opposite(step.heading));
    toll += isOwnDoor ? 0 : DOORSTEP_COSTS[sheet.groundAt(x, y)];
  }
  return toll;
}

/** A corner that leads away from a building would draw from it. */
function mayTurn(sheet: Sheet, step: Step, heading: Direction): boolean {
  if (!step.previous || heading === opposite(step.heading)) {
    return false;
  }
  const { x, y } = ahead(step, opposite(heading));
  return isPassable(sheet.groundAt(x, y));
}

/** How far a piece must reach to come down on free ground or on the goal. 0 if none can. */
function spanFrom(sheet: Sheet, { to, within }: RouteRequest, step: Step, way: Direction): number {
  for (let span = 1; span <= LONGEST_SPAN; span++) {
    const { x, y } = ahead(step, way, span);
    if (contains(to, x, y)) {
      return span;
    }
    if (!contains(within, x, y)) {
      break;
    }
    if (sheet.groundAt(x, y) === 'clear') {
      return span;
    }
  }
  return 0;
}

function piecesTo(last: Step): Placement[] | null {
  const pieces: Placement[] = [];
  for (let step = last; step.previous; step = step.previous) {
    const piece = { x: step.previous.x, y: step.previous.y, direction: step.heading };
    pieces.push(
      step.span > 1
        ? { type: 'bridge', ...piece, settings: { span: step.span } }
        : { type: 'belt', ...piece },
    );
  }
  const crossesItself = new Set(pieces.map(({ x, y }) => `${x},${y}`)).size < pieces.length;
  return crossesItself ? null : pieces.reverse();
}

function firstSteps(sheet: Sheet, { from, exits, within }: RouteRequest): Step[] {
  // The tile that a belt points at is kept for this very route.
  const isBelt = sheet.groundAt(from.x, from.y) === 'belt';
  return rimOf(from)
    .filter(({ x, y, outward }) => exits.includes(outward) && contains(within, x, y))
    .filter(({ x, y }) => (isBelt ? sheet.isBare(x, y) : sheet.groundAt(x, y) === 'clear'))
    .map(({ x, y, outward }) => ({ x, y, heading: outward, span: 0, cost: 0, previous: null }));
}

function stepsAfter(sheet: Sheet, request: RouteRequest, inland: Area, step: Step): Step[] {
  const steps: Step[] = [];
  const base = step.cost + tollAt(sheet, request.to, inland, step);
  for (const heading of DIRECTIONS) {
    const isStraight = heading === step.heading;
    const span =
      isStraight || mayTurn(sheet, step, heading) ? spanFrom(sheet, request, step, heading) : 0;
    if (span > 0) {
      const { x, y } = ahead(step, heading, span);
      const cost = base + span + (isStraight ? 0 : COSTS.turn) + (span > 1 ? COSTS.bridge : 0);
      steps.push({ x, y, heading, span, cost, previous: step });
    }
  }
  return steps;
}

/** Finds belts and bridges from one building to another, which may be only drawn as yet. */
export function findRoute(sheet: Sheet, request: RouteRequest): Placement[] | null {
  const { to, within } = request;
  const inland = grown(within, -BORDER_TILES);
  const last = searchWay(firstSteps(sheet, request), {
    keyOf: ({ x, y, heading }) => cellIn(within, x, y) * DIRECTIONS.length + heading,
    remainingFrom: ({ x, y }) =>
      HASTE * (gapBetween(x, 1, to.x, to.width) + gapBetween(y, 1, to.y, to.height)),
    stepsAfter: (step) => stepsAfter(sheet, request, inland, step),
    mostSteps: MOST_STEPS,
  });
  return last && piecesTo(last);
}

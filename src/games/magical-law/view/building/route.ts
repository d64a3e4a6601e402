import { BUILDINGS, type BuildingType } from '../../content/buildings';
import type { Direction, Placement } from '../../sim/commands';
import { ahead, opposite, type Point } from '../../sim/map/geometry';
import { consequencesOf } from '../../sim/planning/rehearsal';
import { buildingAt, isUnlocked } from '../../sim/queries';
import type { ReadonlyState } from '../../sim/state';
import { mixingCaution } from './cautions';
import { turned } from './directions';
import { buildable, ghostOf, sparingFasterBelts, type Ghost } from './ghost';
import {
  giverBehind,
  groundOf,
  hasRoof,
  isOnBorder,
  longestGap,
  type Line,
  type Step,
} from './line';
import { skirting } from './skirting';
import { findWay, isPouredOn } from './way-finding';

export function isLaidInLines(type: BuildingType): boolean {
  return (type.role === 'belt' || type.role === 'pipe') && type.reach === 1 && !type.effect;
}

/**
 * A run with only one corner takes another way if its own meets trouble and that meets none: the
 * other way round its corner, or else whatever way can be found. Cutting a working line is trouble.
 * A haul bridges a building only as a last resort, since no hand led it there.
 */
export function routeLine(state: ReadonlyState, line: Line): Ghost[] {
  const ifClear = (way: Line | null): Ghost[] | null => {
    const ghosts = way && !(line.unguided && meddles(state, way)) ? routeOneWay(state, way) : null;
    return ghosts?.every(({ refusal, caution }) => !refusal && !caution) &&
      consequencesOf(state, buildable(ghosts)).cuts.length === 0
      ? ghosts
      : null;
  };
  if (line.bends?.length || cautionAtEnd(state, line)) {
    return routeOneWay(state, line);
  }
  const ifPlain = (way: Line): Ghost[] | null =>
    line.unguided && bridgesRoof(state, way) ? null : ifClear(way);
  const swapped = { ...line, acrossFirst: !line.acrossFirst };
  return (
    ifPlain(line) ??
    ifPlain(swapped) ??
    ifClear(findWay(state, line)) ??
    (line.unguided ? (ifClear(line) ?? ifClear(swapped)) : null) ??
    troubledWay(state, line)
  );
}

function bridgesRoof(state: ReadonlyState, line: Line): boolean {
  return stepsOf(state, line).some(
    ({ x, y, ground }) => ground === 'obstacle' && hasRoof(buildingAt(state, x, y)),
  );
}

function troubledWay(state: ReadonlyState, line: Line): Ghost[] {
  const ghosts = routeOneWay(state, line);
  const caution = 'No clear way leads there. If either end is hemmed in, drag that part by hand.';
  return line.unguided && meddles(state, line)
    ? ghosts.map((ghost) => ({ caution, ...ghost }))
    : ghosts;
}

function stepsOf(state: ReadonlyState, line: Line): Step[] {
  return untilItMeetsItself(walk(cornersOf(state, line))).map((step) => ({
    ...step,
    ground: groundOf(state, line, step),
  }));
}

/** Whether it runs along or through anything between its ends, or takes in another line's goods. */
function meddles(state: ReadonlyState, line: Line): boolean {
  const ends = [line.from, line.to].map(({ x, y }) => buildingAt(state, x, y));
  return stepsOf(state, line).some((step) => {
    const building = buildingAt(state, step.x, step.y);
    return building
      ? step.ground !== 'obstacle' && !ends.includes(building)
      : isPouredOn(state, line, step);
  });
}

function routeOneWay(state: ReadonlyState, line: Line): Ghost[] {
  const steps = stepsOf(state, line);
  const ghosts: Ghost[] = [];
  for (let index = 0; index < steps.length;) {
    const step = steps[index]!;
    const crossing =
      step.ground === 'free' ? crossingFrom(state, line.type, steps.slice(index)) : null;
    if (crossing) {
      ghosts.push(ghostOf(state, crossing));
    } else if (step.ground !== 'joined') {
      ghosts.push(plainGhost(state, line.type, step));
    }
    index += crossing?.settings?.span ?? 1;
  }
  const laid = ghosts.map(({ placement }) => placement);
  const caution =
    cautionAtEnd(state, line) ??
    cautionAtStart(state, line, steps) ??
    cautionAtBorder(state, line, steps) ??
    mixingCaution(state, laid);
  return sparingFasterBelts(state, ghosts).map((ghost, index) =>
    index === 0 && caution ? { ...ghost, caution } : ghost,
  );
}

function cautionAtEnd(state: ReadonlyState, { type, from, to }: Line): string | null {
  const end = buildingAt(state, to.x, to.y);
  const isBackwards =
    end?.type.givesGoods && !end.type.takesGoods && end !== buildingAt(state, from.x, from.y);
  return type.role === 'belt' && isBackwards
    ? `A belt runs the way that you drag it. Drag from the ${end.type.name.toLowerCase()}, and not to it.`
    : null;
}

/** A building gives only to a belt that points straight away from it, so the first tile can't bend. */
function cautionAtStart(state: ReadonlyState, line: Line, steps: Step[]): string | null {
  const source = buildingAt(state, line.from.x, line.from.y);
  const first = steps.find(({ ground }) => ground !== 'joined');
  const bendsAtOnce = first !== undefined && first.entry !== first.direction;
  const slighted = source?.track
    ? steps[0]?.direction !== source.direction && giverBehind(state, line)
    : line.type.role === 'belt' && bendsAtOnce && source;
  return slighted
    ? `${slighted.type.name} gives only to a belt that points straight away from it. Turn a tile later.`
    : null;
}

/** Nor can the first tile past a border. */
function cautionAtBorder(state: ReadonlyState, { type }: Line, steps: Step[]): string | null {
  const bendsAtOnce = steps.some(
    (step, index) =>
      index > 0 && isOnBorder(state, steps[index - 1]!) && step.entry !== step.direction,
  );
  return type.role === 'belt' && bendsAtOnce
    ? 'A waystone gives only to a belt that points straight away from it. Turn a tile later.'
    : null;
}

function movesBetween(from: Point, to: Point): Direction[] {
  const across = new Array<Direction>(Math.abs(to.x - from.x)).fill(to.x > from.x ? 0 : 2);
  const down = new Array<Direction>(Math.abs(to.y - from.y)).fill(to.y > from.y ? 1 : 3);
  return [...across, ...down];
}

function cornersOf(
  state: ReadonlyState,
  { type, from, bends = [], to, acrossFirst }: Line,
): Point[] {
  const last = bends.at(-1) ?? from;
  const corner = acrossFirst ? { x: to.x, y: last.y } : { x: last.x, y: to.y };
  return skirting(state.map.pools, [from, ...bends, corner, to], longestGap(state, type));
}

function walk([from, ...corners]: Point[]): Omit<Step, 'ground'>[] {
  const moves = corners.flatMap((end, index) => movesBetween(corners[index - 1] ?? from!, end));
  let at = from!;
  return [...moves, moves.at(-1) ?? 0].map((direction, index) => {
    const step = { x: at.x, y: at.y, direction, entry: moves[index - 1] ?? direction };
    at = ahead(at, direction);
    return step;
  });
}

/** A line can bridge only what already stands, so it ends where it would cross itself. */
function untilItMeetsItself<Tile extends Point>(tiles: Tile[]): Tile[] {
  const seen = new Set<string>();
  const meeting = tiles.findIndex(({ x, y }) => seen.size === seen.add(`${x},${y}`).size);
  return meeting < 0 ? tiles : tiles.slice(0, meeting);
}

/** The bridge or arch that takes the first step over the obstacles right after it, if one can. */
function crossingFrom(
  state: ReadonlyState,
  type: BuildingType,
  [start, ...rest]: Step[],
): Placement | null {
  const id = type.crossing;
  if (!start || !id || rest[0]?.ground !== 'obstacle' || !isUnlocked(state, 'buildings', id)) {
    return null;
  }
  const touchesBack = (step: Step): boolean => {
    const { x, y } = ahead(step, turned(step.entry, 2));
    return (
      type.role === 'pipe' &&
      step.ground === 'free' &&
      buildingAt(state, x, y)?.type.role === 'pipe'
    );
  };
  const landing = rest.findIndex((step) => step.ground !== 'obstacle' && !touchesBack(step));
  const straight = rest.slice(0, landing).every((step) => step.direction === start.direction);
  if (landing < 0 || !straight || landing >= BUILDINGS.get(id).reach) {
    return null;
  }
  return {
    type: id,
    x: start.x,
    y: start.y,
    direction: start.direction,
    settings: { span: landing + 1 },
  };
}

/** A belt that turns its back on a building would draw from it, which a drag that only passes by does not mean. */
function merelyTurns(state: ReadonlyState, { x, y, entry, direction }: Step): boolean {
  const back = ahead({ x, y }, opposite(direction));
  return (
    entry !== direction &&
    !buildingAt(state, x, y) &&
    buildingAt(state, back.x, back.y)?.type.givesGoods === true
  );
}

function plainGhost(state: ReadonlyState, type: BuildingType, step: Step): Ghost {
  const { x, y, direction, ground } = step;
  const placement: Placement = { type: type.id, x, y, direction: type.rotatable ? direction : 0 };
  const name = buildingAt(state, x, y)?.type.name;
  if (ground === 'obstacle' && name) {
    return { placement, refusal: `${name} is in the way, and nothing you have can cross it here.` };
  }
  if (
    isOnBorder(state, step) &&
    type.role === 'belt' &&
    isUnlocked(state, 'buildings', 'waystone')
  ) {
    return ghostOf(state, { type: 'waystone', x, y, direction: 0 });
  }
  const isSealed = type.role === 'belt' && merelyTurns(state, step);
  return ghostOf(state, isSealed ? { ...placement, settings: { sealed: true } } : placement);
}

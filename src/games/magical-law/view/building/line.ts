import { BUILDINGS, type BuildingType } from '../../content/buildings';
import { CAUSEWAY, MAP_AREA } from '../../content/lands';
import type { Direction } from '../../sim/commands';
import { ahead, opposite, type Point } from '../../sim/map/geometry';
import {
  buildingAt,
  entryDirection,
  isPoolAt,
  isUnlocked,
  landAt,
  pipeView,
  whyNotPlace,
} from '../../sim/queries';
import type { Building, ReadonlyState } from '../../sim/state';
import { contains } from '../camera/areas';

export interface Line {
  type: BuildingType;
  from: Point;
  /** Each is in the row or the column of the point before it. */
  bends?: readonly Point[] | undefined;
  to: Point;
  /** Which leg of the last corner comes first. */
  acrossFirst: boolean;
  /** Only its ends were chosen, so it must leave alone whatever lies between them. */
  unguided?: boolean | undefined;
  /** Its first tile will be a hatch, so its second can't turn either. */
  hatched?: boolean;
}

export interface Step extends Point {
  entry: Direction;
  direction: Direction;
  /** `joined` is something that the line runs into or through, and leaves as it is. */
  ground: 'free' | 'joined' | 'obstacle';
}

/** The most tiles that its bridge or arch can pass over. */
export function longestGap(state: ReadonlyState, { crossing }: BuildingType): number {
  return crossing && isUnlocked(state, 'buildings', crossing)
    ? BUILDINGS.get(crossing).reach - 1
    : 0;
}

export function isOnBorder(state: ReadonlyState, tile: Point): boolean {
  return landAt(state, tile.x, tile.y) === null && contains(MAP_AREA, tile);
}

/** The building that gives to the belt at the line's start, and would stop if that belt were turned. */
export function giverBehind(state: ReadonlyState, { type, from, to }: Line): Building | undefined {
  const belt = buildingAt(state, from.x, from.y);
  if (type.role !== 'belt' || !belt?.track) {
    return undefined;
  }
  const { x, y } = ahead(belt, opposite(belt.direction));
  const giver = buildingAt(state, x, y);
  const isTurnedBack = giver === buildingAt(state, to.x, to.y);
  return !isTurnedBack && !giver?.track && giver?.outputs.includes(belt.track) ? giver : undefined;
}

/** A bridge over such a building would hide it. */
export function hasRoof(building: Building | undefined): boolean {
  return building !== undefined && building.type.role !== 'belt' && building.type.role !== 'pipe';
}

export function groundOf(
  state: ReadonlyState,
  line: Line,
  step: Omit<Step, 'ground'>,
): Step['ground'] {
  const building = buildingAt(state, step.x, step.y);
  if (!building) {
    return isPoolAt(state, step.x, step.y) || isOnCauseway(state, line, step) ? 'obstacle' : 'free';
  }
  const isStart = building === buildingAt(state, line.from.x, line.from.y);
  const isEnd = building === buildingAt(state, line.to.x, line.to.y);
  if (line.type.role === 'belt' && building.type.role === 'belt') {
    const inLine = building.direction % 2 === step.direction % 2;
    const entry = entryDirection(state, building);
    if (building.type.reach > 1 && building.direction === step.direction && isEnd) {
      return 'joined';
    }
    if (isStart || (inLine && entry % 2 === step.entry % 2)) {
      return 'free';
    }
    const turnsOntoIt = step.entry !== step.direction && building.direction === step.direction;
    return isEnd || turnsOntoIt ? 'joined' : entry === step.entry ? 'free' : 'obstacle';
  }
  return isStart || isEnd || mayRunThrough(state, line, building) ? 'joined' : 'obstacle';
}

/** Only a map with a gate has one, so the rules are asked. */
function isOnCauseway(state: ReadonlyState, { type }: Line, { x, y }: Point): boolean {
  return (
    contains(CAUSEWAY, { x, y }) &&
    whyNotPlace(state, { type: type.id, x, y, direction: 0 })?.code === 'on-the-causeway'
  );
}

function mayRunThrough(state: ReadonlyState, line: Line, building: Building): boolean {
  if (line.type.role === 'belt') {
    return building.type.passesOn;
  }
  if (building.type.role !== 'pipe' || building.type.medium !== line.type.medium) {
    return false;
  }
  const [ours, theirs] = [frequencyAround(state, line.from), pipeView(state, building).frequency];
  return ours === null || theirs === null || ours === theirs;
}

/** The frequency that a pipe begun here would carry. */
function frequencyAround(state: ReadonlyState, start: Point): string | null {
  for (const { x, y } of [start, ...([0, 1, 2, 3] as const).map((side) => ahead(start, side))]) {
    const building = buildingAt(state, x, y);
    if (building?.type.medium === 'mana') {
      return building.type.role === 'well'
        ? (building.settings.frequency ?? null)
        : pipeView(state, building).frequency;
    }
  }
  return null;
}

import { formatCount } from '../../../../core/format';
import { BUILDINGS, type BuildingType } from '../../content/buildings';
import { productsOf } from '../../sim/belts/arrivals';
import { boundsOf, buildingsTouching, moved } from '../../sim/blueprints/blueprint';
import { ghostsIn } from '../../sim/building/ghosts';
import type { Direction, Placement } from '../../sim/commands';
import { springIn } from '../../sim/laws/kingdom/springs';
import { ahead, DIRECTIONS, grown, opposite, square, type Point } from '../../sim/map/geometry';
import { consequencesOf, type Cut } from '../../sim/planning/rehearsal';
import { buildingAt, entryDirection, landAt, twinPlacement, upgradesIn } from '../../sim/queries';
import type { Building, ReadonlyState } from '../../sim/state';
import { itemName } from '../../text/names';
import { tilesBetween, tileUnder } from '../camera/areas';
import { reaches } from '../lessons/landmarks';
import { mixingCaution, shortfall } from './cautions';
import { buildable, ghostOf, type Ghost, type Plan } from './ghost';
import { hatchLinePlan } from './hatch-line';
import { heatFittingPlan } from './heat-fittings';
import { goodsFrom, journeyOf } from './journey';
import { mineGhosts, mineNote } from './mine';
import { pasteGhosts } from './paste';
import { cornerOnPlots } from './plot-snap';
import { readingAt, refitPlan, sensorSettings, tiePlan, withSettings } from './refits';
import { isLaidInLines, routeLine } from './route';
import type { PlaceTool, StampTool, Tool } from './tool';

const FOLD_SNAP_TILES = 3;
const SPRING_SNAP_TILES = 2;

/** Where the hand is, in tiles and their fractions. */
export interface Pointing {
  /** Where the drag began, or null while it only hovers. */
  start: Point | null;
  /** The tiles at which a winding line has turned so far. */
  bends?: readonly Point[];
  /** The hand has chosen only the two ends. */
  unguided?: boolean;
  at: Point;
  acrossFirst: boolean;
  /** A finger can't hover, so its drag carries one building about instead of laying a row. */
  touch: boolean;
}

export function planFor(state: ReadonlyState, tool: Tool, pointing: Pointing): Plan {
  if (tool.kind === 'tie') {
    return tiePlan(state, tool.sensor, tileUnder(pointing.at));
  }
  if (tool.kind !== 'place' && tool.kind !== 'stamp') {
    const area = tilesBetween(tileUnder(pointing.start ?? pointing.at), tileUnder(pointing.at));
    const buildings = buildingsTouching(state, area);
    if (tool.kind === 'settings') {
      return refitPlan(
        state,
        area,
        buildings.flatMap((building) => withSettings(tool, building)),
        `Drag over each ${BUILDINGS.get(tool.type).name.toLowerCase()} that should be set like this.`,
      );
    }
    if (tool.kind === 'upgrade') {
      return refitPlan(
        state,
        area,
        upgradesIn(state, area),
        'Drag over belts, bridges or wells whose next tier you have learnt.',
      );
    }
    const note = pointing.start
      ? formatCount(buildings.length + ghostsIn(state, area).length, 'thing')
      : '';
    return { ghosts: [], selection: { area, buildings }, note, troubled: false };
  }
  const fitted = tool.kind === 'place' && fittedPlan(state, tool, pointing);
  if (fitted) {
    return fitted;
  }
  const end = tool.kind === 'place' ? lineEndUnder(state, tool, pointing) : undefined;
  if (end) {
    const use =
      end.type.role === 'store' ? 'end a belt here' : 'begin a line here, and end it anywhere';
    const note = `${end.type.name}: ${use}.`;
    return { ghosts: [], selection: null, note, troubled: false };
  }
  const ghosts =
    tool.kind === 'stamp'
      ? stampGhosts(state, tool, pointing.at)
      : placeGhosts(state, tool, pointing);
  if (ghosts.length === 0 && pointing.start) {
    return {
      ghosts,
      selection: null,
      note: touchingNote(state, pointing.start, pointing.at),
      troubled: false,
    };
  }
  const { cuts, handovers } = consequencesOf(state, buildable(ghosts));
  const caution = ghosts.find((ghost) => ghost.caution)?.caution;
  // A haul that finds no way is drawn straight, and what that line would meet is beside the point.
  const trouble =
    (pointing.unguided ? caution : undefined) ??
    cutNote(cuts) ??
    ghosts.find(({ refusal }) => refusal)?.refusal ??
    caution;
  const warning = trouble ?? shortfall(state, ghosts);
  return {
    ghosts,
    cuts,
    handovers,
    selection: null,
    ...(warning ? { note: warning } : summaryOf(state, tool, pointing, ghosts)),
    troubled: trouble !== undefined,
  };
}

/** Some buildings, when they are pointed at what they should serve, find their own places. */
function fittedPlan(state: ReadonlyState, tool: PlaceTool, { start, at }: Pointing): Plan | null {
  return BUILDINGS.get(tool.type).role === 'hatch'
    ? hatchLinePlan(state, tileUnder(at), tool.settings.item)
    : heatFittingPlan(state, tool.type, tilesBetween(tileUnder(start ?? at), tileUnder(at)));
}

function summaryOf(
  state: ReadonlyState,
  tool: PlaceTool | StampTool,
  { start }: Pointing,
  ghosts: readonly Ghost[],
): Pick<Plan, 'note' | 'spoils'> {
  if (tool.kind === 'place' && tool.mine) {
    return { note: mineNote(state, ghosts) };
  }
  return tool.kind === 'place' && start && ghosts.length > 1
    ? journeyOf(state, tool.type, goodsFrom(state, tileUnder(start)), ghosts)
    : { note: '' };
}

/** For a drag that lies wholly over buildings. */
function touchingNote(state: ReadonlyState, start: Point, end: Point): string {
  const [from, to] = [start, end].map(tileUnder).map(({ x, y }) => buildingAt(state, x, y));
  if (!from || !to || from.track || reaches(from, to)) {
    return '';
  }
  return to.track
    ? `${from.type.name} gives only to a belt that points straight away from it, and this one runs past.`
    : 'They touch, so there is no room for a belt. Move one, and leave a tile between them.';
}

function cutNote([cut, another]: readonly Cut[]): string | undefined {
  const line = cut?.item ? `the line of ${itemName(cut.item)}` : 'a working line';
  return cut && `This cuts ${line}${another ? ', and more' : ''}.`;
}

/** The building that a line would start from, while the hand has not yet left it. */
function lineEndUnder(
  state: ReadonlyState,
  tool: PlaceTool,
  { start, bends = [], at }: Pointing,
): Building | undefined {
  const [first, last] = [start ?? at, at].map(tileUnder).map(({ x, y }) => buildingAt(state, x, y));
  const type = BUILDINGS.get(tool.type);
  return isLaidInLines(type) &&
    bends.length === 0 &&
    first === last &&
    first?.type.role !== type.role
    ? first
    : undefined;
}

/** The top left tile of a thing of this size that is held by its middle. */
function cornerFor(at: Point, width: number, height = width): Point {
  return { x: Math.round(at.x - width / 2), y: Math.round(at.y - height / 2) };
}

function stampGhosts(state: ReadonlyState, tool: StampTool, at: Point): Ghost[] {
  const { width, height } = boundsOf(tool.layout);
  const focus = tool.template ? focusNear(state, tileUnder(at), 1) : undefined;
  const held = cornerFor(focus ? { x: focus.x + 0.5, y: focus.y + 0.5 } : at, width, height);
  const corner = cornerOnPlots(tool.layout, held);
  const placements = moved(tool.layout, corner.x, rowOnFold(state, tool, corner) ?? corner.y);
  return pasteGhosts(
    state,
    placements.filter(({ type }) => !focus || BUILDINGS.get(type).circlePart !== 'focus'),
  );
}

/** Near the fold, a layout that holds a pair of twins snaps to the row on which they are true. */
function rowOnFold(state: ReadonlyState, { layout }: StampTool, corner: Point): number | undefined {
  const machine = layout.find(({ type }) => BUILDINGS.get(type).role === 'machine');
  const twin = layout.findLast(({ type, x }) => type === machine?.type && x === machine.x);
  if (!machine || !twin || twin === machine || landAt(state, corner.x, corner.y) !== 'mirror') {
    return undefined;
  }
  const row = (twinPlacement(machine).y - twin.y) / 2;
  return Number.isInteger(row) && Math.abs(row - corner.y) <= FOLD_SNAP_TILES ? row : undefined;
}

export function focusNear(state: ReadonlyState, tile: Point, tiles: number): Building | undefined {
  return buildingsTouching(state, grown(square(tile, 1), tiles)).find(
    ({ type }) => type.circlePart === 'focus',
  );
}

function placeGhosts(state: ReadonlyState, tool: PlaceTool, pointing: Pointing): Ghost[] {
  const type = BUILDINGS.get(tool.type);
  const [from, to] = [tileUnder(pointing.start ?? pointing.at), tileUnder(pointing.at)];
  if (tool.mine) {
    return mineGhosts(state, from, to, tool.direction);
  }
  if (isLaidInLines(type) && (from.x !== to.x || from.y !== to.y)) {
    return routeLine(state, {
      type,
      from,
      bends: pointing.bends,
      to,
      acrossFirst: pointing.acrossFirst,
      unguided: pointing.unguided,
    });
  }
  const spring = type.effect === 'taps-ley' && springIn(grown(square(to, 1), SPRING_SNAP_TILES));
  if (spring) {
    const { x, y, frequency } = spring;
    return [ghostOf(state, { type: type.id, x, y, direction: 0, settings: { frequency } })];
  }
  const corners =
    type.circlePart === 'rune' ? [socketNear(state, pointing.at)] : rowOf(type, pointing);
  const held = type.role === 'merger' ? alongRow(tool, corners) : tool;
  return corners
    .map((corner): Placement => {
      const direction = directionAt(state, held, corner);
      const settings =
        type.role === 'sensor'
          ? { ...sensorSettings(state, ahead(corner, direction)), ...tool.settings }
          : tool.settings;
      return { type: type.id, ...corner, direction, settings };
    })
    .flatMap((placement) => withTwin(state, placement))
    .map((placement) => {
      const caution = mixingCaution(state, [placement]);
      return { ...ghostOf(state, placement), ...(caution && { caution }) };
    });
}

/** A row of mergers runs the way that it is dragged, as a belt does, unless it has been turned. */
function alongRow(tool: PlaceTool, [first, second]: readonly Point[]): PlaceTool {
  const direction = DIRECTIONS.find((side) => {
    const { x, y } = ahead(first!, side);
    return x === second?.x && y === second.y;
  });
  return tool.aimed || direction === undefined ? tool : { ...tool, direction };
}

/** A fitting that is dropped on a belt goes the belt's way. A filter that has been turned may point aside. */
function directionAt(state: ReadonlyState, tool: PlaceTool, { x, y }: Point): Direction {
  const { rotatable, passesOn, role } = BUILDINGS.get(tool.type);
  const standing = buildingAt(state, x, y);
  if (standing?.type === BUILDINGS.get(tool.type) && passesOn && !tool.aimed) {
    return standing.direction;
  }
  if (role === 'sensor' && !tool.aimed) {
    return DIRECTIONS.find((side) => readingAt(state, ahead({ x, y }, side))) ?? tool.direction;
  }
  if (role === 'belt' && !tool.aimed && !standing) {
    return DIRECTIONS.find((side) => closesGap(state, { x, y }, side)) ?? tool.direction;
  }
  if (!rotatable || !passesOn || !standing?.track) {
    return rotatable ? tool.direction : 0;
  }
  const isAimed = tool.aimed === true || tool.direction !== 0;
  const pointsBack = tool.direction === opposite(entryDirection(state, standing));
  return role === 'filter' && isAimed && !pointsBack ? tool.direction : standing.direction;
}

/** Whether one belt here would give a building its first way out, into one that could use its goods. */
function closesGap(state: ReadonlyState, tile: Point, way: Direction): boolean {
  const [giver, taker] = [opposite(way), way]
    .map((side) => ahead(tile, side))
    .map(({ x, y }) => buildingAt(state, x, y));
  return (
    giver?.outputs.length === 0 &&
    taker?.type.takesGoods === true &&
    !taker.track &&
    productsOf(state, giver).some((item) => !taker.recipe || item in taker.recipe.inputs)
  );
}

function rowOf({ size }: BuildingType, { start, at, touch }: Pointing): Point[] {
  const last = cornerFor(at, size);
  const first = start && !touch ? cornerFor(start, size) : last;
  const [east, south] = [last.x - first.x, last.y - first.y];
  const across = Math.abs(east) >= Math.abs(south);
  const count = 1 + Math.floor(Math.abs(across ? east : south) / size);
  return Array.from({ length: count }, (_, index) => ({
    x: first.x + (across ? Math.sign(east) * size * index : 0),
    y: first.y + (across ? 0 : Math.sign(south) * size * index),
  }));
}

function withTwin(state: ReadonlyState, placement: Placement): Placement[] {
  if (
    BUILDINGS.get(placement.type).role !== 'machine' ||
    landAt(state, placement.x, placement.y) !== 'mirror'
  ) {
    return [placement];
  }
  const twin = twinPlacement(placement);
  return buildingAt(state, twin.x, twin.y) ? [placement] : [placement, twin];
}

/** The places around a focus where some template has a rune. */
export function socketsOf(focus: Point): Point[] {
  const quarter = [
    [1, 1],
    [1, 2],
    [2, 1],
  ] as const;
  return quarter.flatMap(([x, y]) =>
    [-1, 1].flatMap((east) =>
      [-1, 1].map((south) => ({ x: focus.x + east * x, y: focus.y + south * y })),
    ),
  );
}

function socketNear(state: ReadonlyState, at: Point): Point {
  const focus = focusNear(state, tileUnder(at), 2);
  const gap = (socket: Point): number => Math.hypot(socket.x + 0.5 - at.x, socket.y + 0.5 - at.y);
  return (focus && socketsOf(focus).sort((a, b) => gap(a) - gap(b))[0]) ?? tileUnder(at);
}

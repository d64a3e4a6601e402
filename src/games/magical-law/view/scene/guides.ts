import { smoothstep } from '../../../../core/maths';
import { BUILDINGS } from '../../content/buildings';
import type { Area } from '../../content/lands';
import { boundsOf } from '../../sim/blueprints/blueprint';
import type { Placement } from '../../sim/commands';
import { ahead, grown, square, type Point } from '../../sim/map/geometry';
import { areaOf, footprint } from '../../sim/map/grid';
import type { Cut } from '../../sim/planning/rehearsal';
import { buildingAt, placementOf } from '../../sim/queries';
import type { Building } from '../../sim/state';
import { itemArt } from '../art/items';
import { circleFigureArt, circleGroundArt } from '../art/mana';
import { arrowArt, badgeArt, cornerArt, pointingHandArt, socketArt } from '../art/marks';
import { FLAME, LAPIS, tintOf, VERMILION } from '../art/palette';
import { radiansOf } from '../building/directions';
import type { Plan } from '../building/ghost';
import { focusNear, socketsOf } from '../building/plan';
import type { Tool } from '../building/tool';
import { centreOf, contains } from '../camera/areas';
import { MAP_VIEW_TILE_PIXELS } from '../camera/camera';
import type { Hint } from '../lessons/steps';
import { drawFigure, jointsOf } from './figures';
import { drawHandover } from './links';
import { fill, outline, pulse, type Scene } from './scene';

const BLUE = tintOf(LAPIS);
const RED = tintOf(VERMILION);
const CURSOR_TINT = 0x2be3ff;
const GHOST_TINT = 0x6fb4ff;
const REFUSED = { tint: 0xff7766, opacity: 0.7 };
const DRAG_SHOWN_SECONDS = 2.6;
const ALLOWED = { tint: 0xcfe6ff, opacity: 0.85 };

export function drawCorners({ batch, seconds, tilePixels }: Scene, area: Area, tint: number): void {
  const { x, y, width, height } = grown(area, 0.06 + 0.06 * pulse(seconds, 1));
  const corners = [
    [x, y],
    [x + width, y],
    [x + width, y + height],
    [x, y + height],
  ] as const;
  corners.forEach(([cornerX, cornerY], index) => {
    batch.add(cornerArt, cornerX, cornerY, {
      tint,
      rotation: (index * Math.PI) / 2,
      scale: Math.max(1, 30 / tilePixels),
    });
  });
}

function drawArea({ batch, tilePixels }: Scene, area: Area, tint: number, opacity: number): void {
  fill(batch, area, tint, opacity);
  outline(batch, area, tint, 2 / tilePixels);
}

/** In a colour that no ground has: white is lost on parchment, and gold on wheat. */
export function drawTileCursor(scene: Scene, tile: Point): void {
  fill(scene.batch, square(tile, 1), CURSOR_TINT, 0.35);
  drawCorners(scene, square(tile, 1), CURSOR_TINT);
}

function drawReach(scene: Scene, placement: Placement): void {
  const tiles = BUILDINGS.get(placement.type).auraTiles;
  if (tiles) {
    drawArea(scene, grown(areaOf(placement), tiles), 0xffffff, 0.13);
  }
}

export function drawSurveyed(scene: Scene, area: Area): void {
  drawArea(scene, area, BLUE, 0.1);
  drawCorners(scene, area, tintOf(FLAME));
}

export function drawInspected(scene: Scene, building: Building): void {
  drawReach(scene, placementOf(building));
  drawCorners(scene, footprint(building), tintOf(FLAME));
}

export function drawPlanned(
  scene: Scene,
  tool: Tool,
  { ghosts, selection, cuts = [], handovers = [] }: Plan,
): void {
  if (selection) {
    const tint = tool.kind === 'remove' || tool.kind === 'cut' ? RED : BLUE;
    for (const building of selection.buildings) {
      fill(scene.batch, footprint(building), tint, 0.4);
    }
    drawArea(scene, selection.area, tint, 0.14);
  }
  const placements = ghosts.map(({ placement }) => placement);
  const last = placements.at(-1);
  if (!last) {
    return;
  }
  drawReach(scene, last);
  drawCirclePreview(scene, tool, placements);
  drawGhosts(scene, placements, (index) => ghosts[index]?.refusal !== null);
  handovers.forEach((handover) => drawHandover(scene, handover));
  cuts.forEach((cut) => drawCut(scene, cut));
  if (tool.kind === 'place' && BUILDINGS.get(last.type).rotatable) {
    const tip = ahead(centreOf(areaOf(last)), last.direction, 0.72);
    scene.batch.add(arrowArt, tip.x, tip.y, { rotation: radiansOf(last.direction) });
  }
}

/** Shears where a line would be broken, and red over all that would run dry. */
function drawCut({ batch, area, seconds, tilePixels }: Scene, { at, stranded }: Cut): void {
  for (const belt of stranded.filter((each) => contains(grown(area, 1), each))) {
    fill(batch, footprint(belt), RED, 0.55);
  }
  const scale = Math.max(1.3, 44 / tilePixels) * (1 + 0.12 * pulse(seconds, 2));
  batch.add(badgeArt('scissors', VERMILION), at.x + 0.5, at.y + 0.5, { scale });
}

function drawGhosts(
  { batch, area, tilePixels }: Scene,
  placements: readonly Placement[],
  isRefused: (index: number) => boolean,
): void {
  const joints = jointsOf(placements);
  const sight = grown(area, 4);
  placements.forEach((placement, index) => {
    if (!contains(sight, placement)) {
      return;
    }
    const refused = isRefused(index);
    if (tilePixels < MAP_VIEW_TILE_PIXELS) {
      // From far off, only a bold thread shows where a haul would run.
      fill(batch, grown(areaOf(placement), 2 / tilePixels), refused ? RED : CURSOR_TINT, 1);
      return;
    }
    fill(batch, areaOf(placement), refused ? RED : GHOST_TINT, 0.5);
    drawFigure(batch, placement, joints[index], refused ? REFUSED : ALLOWED);
    if (refused) {
      const { x, y } = centreOf(areaOf(placement));
      batch.add(badgeArt('cancel', VERMILION), x, y, { scale: 0.7 });
    }
  });
}

/** A template shows the circle that it will make; a loose rune shows the sockets that it can snap to. */
function drawCirclePreview(
  { state, batch, seconds }: Scene,
  tool: Tool,
  placements: readonly Placement[],
): void {
  const { x, y } = centreOf(boundsOf(placements));
  if (tool.kind === 'stamp' && tool.template) {
    batch.add(circleGroundArt(tool.template.size), x, y, { opacity: 0.55 });
    batch.add(circleFigureArt(tool.template.size), x, y, {
      opacity: 0.6,
      rotation: seconds / 8,
    });
    batch.add(itemArt(tool.template.recipe), x, y - tool.template.size / 2 - 0.9, {
      scale: 1.6,
    });
    return;
  }
  const isRune = BUILDINGS.get(placements[0]!.type).circlePart === 'rune';
  const focus = isRune ? focusNear(state, placements[0]!, 2) : undefined;
  for (const socket of focus ? socketsOf(focus) : []) {
    if (!buildingAt(state, socket.x, socket.y)) {
      batch.add(socketArt, socket.x + 0.5, socket.y + 0.5, { tint: BLUE });
    }
  }
}

/** The tutor's suggestion breathes on the map, and a hand shows its drag until the player's begins. */
export function drawHint(scene: Scene, hint: Hint, dragging: boolean): void {
  const { batch, seconds } = scene;
  const joints = jointsOf(hint.suggestion);
  hint.suggestion.forEach((placement, index) => {
    const opacity = 0.5 + 0.3 * pulse(seconds - index / 8, 0.8);
    fill(batch, areaOf(placement), 0xffffff, 0.3);
    drawFigure(batch, placement, joints[index], { opacity });
  });
  drawCorners(scene, hint.area, RED);
  const [start, corner, end] = hint.stroke;
  if (start && corner && end && !dragging) {
    const length = stepsBetween(start, corner) + stepsBetween(corner, end);
    const gone = length * smoothstep(0.2, 0.8, (seconds / DRAG_SHOWN_SECONDS) % 1);
    const past = gone - stepsBetween(start, corner);
    const { x, y } = past < 0 ? toward(start, corner, gone) : toward(corner, end, past);
    batch.add(pointingHandArt, x + 0.5, y + 0.5, { scale: Math.max(1, 34 / scene.tilePixels) });
  }
}

function stepsBetween(from: Point, to: Point): number {
  return Math.abs(to.x - from.x) + Math.abs(to.y - from.y);
}

/** Along a row or a column. */
function toward(from: Point, to: Point, tiles: number): Point {
  return {
    x: from.x + Math.sign(to.x - from.x) * tiles,
    y: from.y + Math.sign(to.y - from.y) * tiles,
  };
}

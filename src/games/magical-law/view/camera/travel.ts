import { clamp } from '../../../../core/maths';
import {
  FOLD_Y,
  KEEP_SITE,
  LANDS,
  LEY_SPRINGS,
  MAP_AREA,
  type Area,
  type LandId,
} from '../../content/lands';
import { boundsOf } from '../../sim/blueprints/blueprint';
import { grown, type Point } from '../../sim/map/geometry';
import {
  buildingAt,
  buildingsIn,
  gateView,
  isUnlocked,
  landAt,
  placementOf,
} from '../../sim/queries';
import { itemName } from '../../text/names';
import { makersOf } from '../books/recipe-entries';
import { placeTool } from '../building/tool';
import { holdTool, showRefusal, WORKING_TILE_PIXELS, type GameView } from '../game-view';
import { centreOf, middleOf } from './areas';

const MOST_FRAMED_TILES = 1200;
const THRESHOLD_TILES = 20;
const DETOUR_TILES_PER_BUILDING = 8;
const HOME: Area = { x: KEEP_SITE.x - 9, y: KEEP_SITE.y - 2, width: 14, height: 9 };
const PORTAL_YARD: Area = { x: KEEP_SITE.x - 35, y: KEEP_SITE.y - 6, width: 39, height: 20 };

const SANDBOX_YARD: Area = { x: KEEP_SITE.x - 16, y: KEEP_SITE.y - 11, width: 29, height: 19 };
const HOMES = { campaign: HOME, short: HOME, portal: PORTAL_YARD, sandbox: SANDBOX_YARD };

function noteJump({ ui, session }: GameView): void {
  ui.setState(({ cameraJumps }) => ({ cameraJumps: cameraJumps + 1 }));
  session.redraw();
}

export function goHome(game: GameView): void {
  game.camera.glideToFit(HOMES[game.session.state.mode], WORKING_TILE_PIXELS);
  noteJump(game);
}

export function goTo(game: GameView, place: Point): void {
  const { camera } = game;
  camera.glideTo(place, camera.inMapView ? WORKING_TILE_PIXELS : camera.tilePixels);
  noteJump(game);
}

/** Where a land is best begun: near the Keep, or in the Mirror on the fold. */
function threshold(land: LandId): Point {
  const { x, y, width, height } = grown(LANDS.get(land).area, -THRESHOLD_TILES);
  return {
    x: clamp(KEEP_SITE.x, x, x + width),
    y: land === 'mirror' ? FOLD_Y : clamp(KEEP_SITE.y, y, y + height),
  };
}

/** To what has been built in a land, or else to its threshold. */
export function goToLand(game: GameView, land: LandId): void {
  if (land === 'kingdom') {
    goHome(game);
    return;
  }
  if (isUnlocked(game.session.state, 'lands', land)) {
    game.ui.setState({ shelf: land });
  }
  const works = [...game.session.state.works].filter((building) => building.land === land);
  const area = works.length > 0 ? boundsOf(works.map(placementOf)) : LANDS.get(land).area;
  if (works.length > 0 && area.width * area.height <= MOST_FRAMED_TILES) {
    game.camera.glideToFit(area, WORKING_TILE_PIXELS);
  } else {
    game.camera.glideTo(works.at(-1) ?? threshold(land), 0.6 * WORKING_TILE_PIXELS);
  }
  noteJump(game);
}

/** To the nearest deposit of an item that is not yet crowded, with an extractor in hand. */
export function goToDeposit(game: GameView, item: string): void {
  const { camera, session } = game;
  const { state } = session;
  const effort = (patch: Area): number => {
    const { x, y } = centreOf(patch);
    const crowd = buildingsIn(state, patch).length;
    return Math.hypot(x - camera.x, y - camera.y) + DETOUR_TILES_PER_BUILDING * crowd;
  };
  const [patch] = state.map.patches
    .filter((each) => each.item === item)
    .filter(({ x, y }) => isUnlocked(state, 'lands', landAt(state, x, y)!))
    .toSorted((first, second) => effort(first) - effort(second));
  if (!patch) {
    showRefusal(`No land that is open to you has any ${itemName(item)}.`);
    return;
  }
  const land = landAt(state, patch.x, patch.y)!;
  game.ui.setState({ shelf: land === 'kingdom' ? 'works' : land });
  holdTool(game, placeTool('extractor'));
  goTo(game, centreOf(patch));
}

/** To the nearest spring that has no tap yet, with one in hand if it is known. */
export function goToSpring(game: GameView): void {
  const { camera, session } = game;
  const { state } = session;
  // The first of all is in the north, where the springs are the easier to join.
  const from = LEY_SPRINGS.find(({ x, y }) => buildingAt(state, x, y)) ? camera : LEY_SPRINGS[0]!;
  const effort = ({ x, y }: Point): number =>
    Math.hypot(x - from.x, y - from.y) + (buildingAt(state, x, y) ? MAP_AREA.width : 0);
  const [spring] = LEY_SPRINGS.toSorted((first, second) => effort(first) - effort(second));
  game.ui.setState({ book: null });
  if (isUnlocked(state, 'buildings', 'ley-tap') && !session.spectating) {
    game.ui.setState({ shelf: 'mana' });
    holdTool(game, placeTool('ley-tap'));
  }
  camera.glideTo(spring!, 0.5 * WORKING_TILE_PIXELS);
  noteJump(game);
}

const returnPoses = new WeakMap<GameView, Point>();

export function toggleMapView(game: GameView): void {
  const { camera } = game;
  if (camera.inMapView) {
    goTo(game, returnPoses.get(game) ?? camera);
  } else {
    returnPoses.set(game, { x: camera.x, y: camera.y });
    camera.glideToMapView();
    game.session.redraw();
  }
}

/** Brings a building into sight and opens the inspector on it. */
export function goToInspect(game: GameView, place: Point): void {
  // It sets out first, or the land that is being left would take the empty hand as time for its lesson.
  const building = buildingAt(game.session.state, place.x, place.y);
  goTo(game, building ? middleOf(building) : place);
  game.ui.setState({ book: null, tool: null, inspected: { x: place.x, y: place.y } });
}

/** To a land's anchor. If it has none, to where its offering is made, with an anchor in hand. */
export function goToAnchor(game: GameView, land: LandId): void {
  const { state, spectating } = game.session;
  const anchor = [...state.works].findLast(
    (each) => each.type.role === 'anchor' && each.land === land,
  );
  if (anchor) {
    goToInspect(game, anchor);
    return;
  }
  const { offering } = gateView(state).anchors.find((each) => each.land === land)!;
  const [maker] = makersOf(state, offering);
  if (maker) {
    goTo(game, maker);
  } else {
    goToLand(game, land);
  }
  if (!spectating) {
    game.ui.setState({ shelf: 'gate' });
    holdTool(game, placeTool('anchor'));
  }
}

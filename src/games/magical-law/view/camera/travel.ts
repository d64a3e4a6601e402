import { clamp } from '../../../../core/maths';
import { ITEMS } from '../../content/items';
import { FOLD_Y, KEEP_SITE, LANDS, type LandId, type Area } from '../../content/lands';
import { boundsOf } from '../../sim/blueprints/blueprint';
import { grown, type Point } from '../../sim/map/geometry';
import { buildingsIn, gateView, isUnlocked, landAt, placementOf } from '../../sim/queries';
import { makersOf } from '../books/recipe-entries';
import { placeTool } from '../building/tool';
import { refuse, take, WORKING_TILE_PIXELS, type Desk } from '../desk';
import { centreOf } from './areas';

const MOST_FRAMED_TILES = 1200;
const THRESHOLD_TILES = 20;
const DETOUR_TILES_PER_BUILDING = 8;
const HOME: Area = { x: KEEP_SITE.x - 9, y: KEEP_SITE.y - 2, width: 14, height: 9 };
const PORTAL_YARD: Area = { x: KEEP_SITE.x - 35, y: KEEP_SITE.y - 6, width: 39, height: 20 };

const SANDBOX_YARD: Area = { x: KEEP_SITE.x - 16, y: KEEP_SITE.y - 11, width: 29, height: 19 };
const HOMES = { campaign: HOME, short: HOME, portal: PORTAL_YARD, sandbox: SANDBOX_YARD };

function setOut({ choices, session }: Desk): void {
  choices.setState(({ journeys }) => ({ journeys: journeys + 1 }));
  session.redraw();
}

export function goHome(desk: Desk): void {
  desk.camera.glideToFit(HOMES[desk.session.state.mode], WORKING_TILE_PIXELS);
  setOut(desk);
}

export function goTo(desk: Desk, place: Point): void {
  const { camera } = desk;
  camera.glideTo(place, camera.inMapView ? WORKING_TILE_PIXELS : camera.tilePixels);
  setOut(desk);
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
export function goToLand(desk: Desk, land: LandId): void {
  if (land === 'kingdom') {
    goHome(desk);
    return;
  }
  if (isUnlocked(desk.session.state, 'lands', land)) {
    desk.choices.setState({ shelf: land });
  }
  const works = [...desk.session.state.works].filter((building) => building.land === land);
  const area = works.length > 0 ? boundsOf(works.map(placementOf)) : LANDS.get(land).area;
  if (works.length > 0 && area.width * area.height <= MOST_FRAMED_TILES) {
    desk.camera.glideToFit(area, WORKING_TILE_PIXELS);
  } else {
    desk.camera.glideTo(works.at(-1) ?? threshold(land), 0.6 * WORKING_TILE_PIXELS);
  }
  setOut(desk);
}

/** To the nearest deposit of an item that is not yet crowded, with an extractor in hand. */
export function goToDeposit(desk: Desk, item: string): void {
  const { camera, session } = desk;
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
    refuse(`No land that is open to you has any ${ITEMS.get(item).name.toLowerCase()}.`);
    return;
  }
  take(desk, placeTool('extractor'));
  goTo(desk, centreOf(patch));
}

const returnPoses = new WeakMap<Desk, Point>();

export function toggleMapView(desk: Desk): void {
  const { camera } = desk;
  if (camera.inMapView) {
    goTo(desk, returnPoses.get(desk) ?? camera);
  } else {
    returnPoses.set(desk, { x: camera.x, y: camera.y });
    camera.glideToMapView();
    desk.session.redraw();
  }
}

/** Brings a building into sight and opens the inspector on it. */
export function goToInspect(desk: Desk, place: Point): void {
  // It sets out first, or the land that is being left would take the empty hand as time for its lesson.
  goTo(desk, { x: place.x + 1, y: place.y + 1 });
  desk.choices.setState({ book: null, tool: null, inspected: { x: place.x, y: place.y } });
}

/** To a land's anchor. If it has none, to where its offering is made, with an anchor in hand. */
export function goToAnchor(desk: Desk, land: LandId): void {
  const { state, spectating } = desk.session;
  const anchor = [...state.works].findLast(
    (each) => each.type.role === 'anchor' && each.land === land,
  );
  if (anchor) {
    goToInspect(desk, anchor);
    return;
  }
  const { offering } = gateView(state).anchors.find((each) => each.land === land)!;
  const [maker] = makersOf(state, offering);
  if (maker) {
    goTo(desk, maker);
  } else {
    goToLand(desk, land);
  }
  if (!spectating) {
    desk.choices.setState({ shelf: 'gate' });
    take(desk, placeTool('anchor'));
  }
}

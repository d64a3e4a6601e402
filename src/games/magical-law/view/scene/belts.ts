import { clamp } from '../../../../core/maths';
import { CHANGES, ITEMS, type Item } from '../../content/items';
import { SOULS } from '../../content/tuning';
import type { Direction } from '../../sim/commands';
import { ahead, type Point } from '../../sim/map/geometry';
import { entryDirection, forEachItemOnBelt } from '../../sim/queries';
import type { Building } from '../../sim/state';
import { signpostArt } from '../art/belts';
import { itemArt } from '../art/items';
import { DIAL_STEPS, dialArt, wispArt } from '../art/marks';
import { tintOf, WISP } from '../art/palette';
import { radiansOf, STEPS } from '../building/directions';
import { drawBelt, drawBridge } from './figures';
import { FINE_TILE_PIXELS, type Scene } from './scene';

const CROWDED_ITEMS_PER_TILE = 1.3;
const SIGNPOST_SPACING_TILES = 5;
/** Below this zoom items are drawn larger than life, up to a limit, so that each can be told. */
const TRUE_SIZE_TILE_PIXELS = 38;
const MOST_ITEM_SCALE = 1.32;
const RIPENING_TINT = 0xd9ff7a;
const WITHERING_TINT = 0xc9b3ff;
const SPOILING_TINT = 0xff7a5c;
const SOUL_TINT = tintOf(WISP);

export function drawBelts(scene: Scene): void {
  const { state, batch, buildings, gameSeconds, animations } = scene;
  const belts = buildings.filter(({ type }) => type.role === 'belt');
  for (const belt of belts) {
    const joints = { entry: entryDirection(state, belt), travel: gameSeconds * belt.type.speed };
    drawBelt(batch, belt.type, belt, joints, { scale: animations.swellOf(belt) });
  }
  for (const belt of belts) {
    if (belt.type.reach === 1) {
      drawLoad(scene, belt);
    }
  }
  for (const belt of belts) {
    drawSignpost(scene, belt);
  }
}

/** A crowded belt hides its own arrows, so here and there one is drawn over its load. */
function drawSignpost({ state, batch, tilePixels }: Scene, belt: Building): void {
  const { x, y, direction, track } = belt;
  const crowded = track && track.count > CROWDED_ITEMS_PER_TILE * track.belts.length;
  const due = crowded && (x + y) % SIGNPOST_SPACING_TILES === 0 && belt.type.reach === 1;
  if (due && entryDirection(state, belt) === direction) {
    batch.add(signpostArt, x + 0.5, y + 0.5, {
      rotation: radiansOf(direction),
      scale: Math.max(1, FINE_TILE_PIXELS / tilePixels),
    });
  }
}

/** Drawn last, since a bridge passes over everything. */
export function drawBridges(scene: Scene): void {
  for (const bridge of scene.buildings) {
    if (bridge.type.role === 'belt' && bridge.type.reach > 1) {
      drawBridge(scene.batch, bridge);
      drawLoad(scene, bridge);
    }
  }
}

/** Where an item is when it has come `progress` tiles along a belt that it entered going `entry`. */
function placeOnBelt(
  belt: Point & { direction: Direction },
  entry: Direction,
  progress: number,
): Point {
  const middle = { x: belt.x + 0.5, y: belt.y + 0.5 };
  if (progress >= 1 || entry % 2 === belt.direction % 2) {
    return ahead(middle, belt.direction, progress - 0.5);
  }
  const onward = (1 - Math.cos((progress * Math.PI) / 2)) / 2;
  const inward = (Math.sin((progress * Math.PI) / 2) - 1) / 2;
  return {
    x: middle.x + STEPS[belt.direction].x * onward + STEPS[entry].x * inward,
    y: middle.y + STEPS[belt.direction].y * onward + STEPS[entry].y * inward,
  };
}

function drawLoad(scene: Scene, belt: Building): void {
  const { state, batch, blend, tilePixels } = scene;
  const scale = clamp(TRUE_SIZE_TILE_PIXELS / tilePixels, 1, MOST_ITEM_SCALE);
  const entry = entryDirection(state, belt);
  forEachItemOnBelt(state, belt, blend, (item, progress, age) => {
    const place = placeOnBelt(belt, entry, progress);
    if (age > 0) {
      drawChangingItem(scene, belt, item, place, age);
    } else {
      batch.add(itemArt(item.id), place.x, place.y, { scale });
    }
  });
}

/** A ring fills as it ripens or withers, and a soul hovers over it for as long as it can be caught. */
function drawChangingItem(
  scene: Scene,
  belt: Building,
  item: Item,
  { x, y }: Point,
  age: number,
): void {
  const { batch, tilePixels, seconds } = scene;
  const change = belt.land ? CHANGES[belt.land][item.id] : undefined;
  const spoils = change !== undefined && ITEMS.get(change.becomes).tags.includes('waste');
  if (tilePixels >= FINE_TILE_PIXELS) {
    batch.add(dialArt(Math.ceil(age * DIAL_STEPS)), x, y, {
      tint: spoils ? SPOILING_TINT : belt.land === 'forest' ? RIPENING_TINT : WITHERING_TINT,
    });
  }
  const grows = belt.land === 'forest' && !spoils;
  batch.add(itemArt(item.id), x, y, { scale: grows ? 0.65 + 0.35 * age : 1 - 0.2 * age });
  const lingering =
    change && item.tags.includes('soul') ? 1 - (age * change.seconds) / SOULS.lingerSeconds : 0;
  if (lingering > 0) {
    const sway = 0.06 * Math.sin(5 * seconds + 3 * x);
    batch.add(wispArt, x + sway, y - 0.85 + 0.5 * lingering, {
      tint: SOUL_TINT,
      opacity: 0.3 + 1.5 * lingering,
    });
  }
}

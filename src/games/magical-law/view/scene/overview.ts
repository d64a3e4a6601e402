import { clamp } from '../../../../core/maths';
import { ITEM_BY_CODE } from '../../content/items';
import { LANDS, MAP_AREA, type Area } from '../../content/lands';
import { ahead, grown, square } from '../../sim/map/geometry';
import { isUnlocked, placementOf } from '../../sim/queries';
import type { Building } from '../../sim/state';
import { cached } from '../art/art';
import { materialsOf } from '../art/buildings/catalogue';
import { itemArt, itemColour } from '../art/items';
import { LAND_LOOKS } from '../art/lands';
import { arrowArt, badgeArt, ribbonArt, roundelArt } from '../art/marks';
import { INK, SLATE, TIMBER, tintOf } from '../art/palette';
import { radiansOf, STEPS } from '../building/directions';
import { middleOf, tilesBetween } from '../camera/areas';
import { productOf } from './buildings';
import { drawFigure } from './figures';
import { flowIn } from './flows';
import { drawCircle } from './laws';
import { fill, type Scene } from './scene';

const PRODUCT_PIXELS = 24;
const LABEL_PATCH_PIXELS = 44;
const NEAR_ARROWS = { pixels: 22, spacingPixels: 44 };
const FAR_ARROWS = { pixels: 14, spacingPixels: 90 };
/** From afar only a line this long has arrows: the short ones would bury the map in them. */
const FAR_TRUNK_PIXELS = 36;
const FAR_INK_OPACITY = 0.7;
const FAR_THREAD_OPACITY = 0.65;
const KEEP_TILE_PIXELS = 8;
const ARROW_PIXELS_PER_SECOND = 14;
/** From this near, a building is large enough to be shown by its own picture. */
const PICTURED_TILE_PIXELS = 6;
/** From as near, a belt's colour is broken into beads, as its goods are. */
const BEAD_INSET_TILES = 0.16;
const INK_TINT = tintOf(INK);

const itemTint = cached((code: number) => tintOf(itemColour(ITEM_BY_CODE[code]!.id)));

/** A belt takes the colour of what is at the head of its line. */
function tintOfPlot({ state }: Scene, building: Building): number {
  const { type, track } = building;
  if (track) {
    return track.count > 0 ? itemTint(track.itemAt(0)) : tintOf(TIMBER);
  }
  return type.role === 'pipe'
    ? (flowIn(state, building).tint ?? tintOf(SLATE))
    : tintOf(materialsOf(type).roof);
}

function plotOf(building: Building): Area {
  const { type, direction, settings } = building;
  return settings.span
    ? tilesBetween(building, ahead(building, direction, settings.span - 1))
    : square(building, type.size);
}

/** From far off the factory is a plan: belts are coloured threads, and buildings are blocks. */
export function drawOverview(scene: Scene): void {
  const { batch, buildings, tilePixels } = scene;
  const inkTiles = 0.8 / tilePixels;
  const isFar = tilePixels < PICTURED_TILE_PIXELS;
  const isThread = ({ track, type }: Building): boolean => track !== null || type.role === 'pipe';
  const [threads, blocks] = [
    buildings.filter(isThread),
    buildings.filter((each) => !isThread(each)),
  ];
  for (const thread of threads) {
    // An outline would be wider than the thread, and a large factory would be all ink.
    fill(batch, grown(plotOf(thread), isFar ? 0 : inkTiles), INK_TINT, isFar ? FAR_INK_OPACITY : 1);
  }
  for (const thread of threads) {
    const inset = thread.track && !isFar ? BEAD_INSET_TILES : 0;
    fill(
      batch,
      grown(plotOf(thread), -inset),
      tintOfPlot(scene, thread),
      isFar ? FAR_THREAD_OPACITY : 1,
    );
  }
  blocks.forEach((block) => fill(batch, grown(plotOf(block), inkTiles), INK_TINT));
  blocks.forEach((block) => fill(batch, plotOf(block), tintOfPlot(scene, block)));
  for (const belt of threads) {
    if (belt.track && (!isFar || belt.track.belts.length * tilePixels >= FAR_TRUNK_PIXELS)) {
      drawArrow(scene, belt, isFar ? FAR_ARROWS : NEAR_ARROWS);
    }
  }
  drawLandmarks(scene);
}

/** Arrows march along each belt, a fixed distance apart on the screen. */
function drawArrow(scene: Scene, belt: Building, arrows: typeof NEAR_ARROWS): void {
  const { batch, seconds, tilePixels } = scene;
  const { x, y, direction } = belt;
  const spacing = Math.round(arrows.spacingPixels / tilePixels);
  const step = STEPS[direction];
  const marched = (seconds * ARROW_PIXELS_PER_SECOND) / tilePixels;
  // Each row and column starts elsewhere, so that belts side by side keep their arrows apart.
  const behind = marched - x * (step.x + 3 * step.y) - y * (step.y + 3 * step.x);
  const along = behind - spacing * Math.floor(behind / spacing);
  if (along < 1) {
    batch.add(arrowArt, x + 0.5 + step.x * (along - 0.5), y + 0.5 + step.y * (along - 0.5), {
      rotation: radiansOf(direction),
      scale: arrows.pixels / tilePixels,
    });
  }
}

/** One label to a patch of screen, and none near a patch's edge, so that they never pile up. */
function drawProducts({ batch, tilePixels }: Scene, works: readonly Building[]): void {
  const patchTiles = LABEL_PATCH_PIXELS / tilePixels;
  const marginTiles = PRODUCT_PIXELS / 2 / tilePixels;
  const inPatch = (tiles: number): number => {
    const edge = patchTiles * Math.floor(tiles / patchTiles);
    return clamp(tiles, edge + marginTiles, edge + patchTiles - marginTiles);
  };
  const labelled = new Set<string>();
  for (const building of works) {
    const product = building.type.role === 'machine' ? productOf(building) : undefined;
    const { x, y } = middleOf(building);
    const patch = [x, y].map((tiles) => Math.floor(tiles / patchTiles)).join();
    if (product && !labelled.has(patch)) {
      labelled.add(patch);
      const scale = PRODUCT_PIXELS / tilePixels;
      batch.add(roundelArt, inPatch(x), inPatch(y), { scale });
      batch.add(itemArt(product), inPatch(x), inPatch(y), { scale });
    }
  }
}

function drawLandmarks(scene: Scene): void {
  const { batch, buildings, tilePixels } = scene;
  const works = buildings.filter(({ type }) => type.size > 1 || type.role === 'machine');
  for (const building of works) {
    if (building.type.circlePart) {
      drawCircle(scene, building);
    } else if (tilePixels >= PICTURED_TILE_PIXELS) {
      drawFigure(batch, placementOf(building), {}, {});
    }
  }
  drawProducts(scene, works);
  // Last of all, since it is what a player steers by.
  for (const keep of works.filter(({ type }) => type.effect === 'holds-hatches')) {
    drawFigure(batch, placementOf(keep), {}, { scale: Math.max(1, KEEP_TILE_PIXELS / tilePixels) });
  }
}

export function drawLandNames({ state, batch, tilePixels }: Scene): void {
  const scale = clamp(3 / tilePixels, 0.5, 1.5);
  for (const { id, name, area } of LANDS.all) {
    const x = area.x + area.width / 2;
    const y = area.y === MAP_AREA.y ? area.y - 7 * scale : area.y + area.height + 5 * scale;
    const open = isUnlocked(state, 'lands', id);
    const { emblem, banner } = LAND_LOOKS[id];
    batch.add(ribbonArt(name), x, y, { scale });
    batch.add(badgeArt(open ? emblem : 'padlock', open ? banner : SLATE), x, y + 7 * scale, {
      scale: 13 * scale,
    });
  }
}

import { ITEM_BY_CODE } from '../../content/items';
import { LANDS, MAP_AREA, type Area } from '../../content/lands';
import { ahead, grown, square } from '../../sim/map/geometry';
import { isUnlocked, placementOf } from '../../sim/queries';
import type { Building } from '../../sim/state';
import { cached } from '../art/art';
import { materialsOf } from '../art/buildings/catalogue';
import { itemArt, itemColour } from '../art/items';
import { LAND_LOOKS } from '../art/lands';
import { arrowArt, badgeArt, ribbonArt } from '../art/marks';
import { INK, SLATE, TIMBER, tintOf } from '../art/palette';
import { radiansOf, STEPS } from '../building/directions';
import { tilesBetween } from '../camera/areas';
import { productOf } from './buildings';
import { drawFigure } from './figures';
import { flowIn } from './flows';
import { drawCircle } from './laws';
import { fill, type Scene } from './scene';

const PRODUCT_PIXELS = 24;
const ARROW_PIXELS = 22;
const ARROW_SPACING_PIXELS = 44;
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
  for (const building of buildings) {
    fill(batch, grown(plotOf(building), inkTiles), INK_TINT);
  }
  for (const building of buildings) {
    const inset = building.track && tilePixels >= PICTURED_TILE_PIXELS ? BEAD_INSET_TILES : 0;
    fill(batch, grown(plotOf(building), -inset), tintOfPlot(scene, building));
  }
  for (const building of buildings) {
    if (building.track) {
      drawArrow(scene, building);
    }
  }
  drawLandmarks(scene);
}

/** Arrows march along each belt, a fixed distance apart on the screen. */
function drawArrow(scene: Scene, belt: Building): void {
  const { batch, seconds, tilePixels } = scene;
  const { x, y, direction } = belt;
  const spacing = Math.round(ARROW_SPACING_PIXELS / tilePixels);
  const step = STEPS[direction];
  const marched = (seconds * ARROW_PIXELS_PER_SECOND) / tilePixels;
  // Each row and column starts elsewhere, so that belts side by side keep their arrows apart.
  const behind = marched - x * (step.x + 3 * step.y) - y * (step.y + 3 * step.x);
  const along = behind - spacing * Math.floor(behind / spacing);
  if (along < 1) {
    batch.add(arrowArt, x + 0.5 + step.x * (along - 0.5), y + 0.5 + step.y * (along - 0.5), {
      rotation: radiansOf(direction),
      scale: ARROW_PIXELS / tilePixels,
    });
  }
}

function drawLandmarks(scene: Scene): void {
  const { batch, buildings, tilePixels } = scene;
  const works = buildings.filter(({ type }) => type.size > 1 || type.role === 'machine');
  for (const building of works) {
    if (building.type.circlePart) {
      drawCircle(scene, building);
    } else if (building.type.effect === 'holds-hatches' || tilePixels >= PICTURED_TILE_PIXELS) {
      const scale = Math.max(1, PICTURED_TILE_PIXELS / tilePixels);
      drawFigure(batch, placementOf(building), {}, { scale });
    }
  }
  const labelled = new Set<string>();
  for (const building of works) {
    const product = building.type.role === 'machine' ? productOf(building) : undefined;
    // One label to a patch of screen, so that they never pile up.
    const patch = [building.x, building.y]
      .map((tiles) => Math.floor((tiles * tilePixels) / PRODUCT_PIXELS))
      .join();
    if (product && !labelled.has(patch)) {
      labelled.add(patch);
      batch.add(itemArt(product), building.x + 1, building.y + 1, {
        scale: PRODUCT_PIXELS / tilePixels,
      });
    }
  }
}

export function drawLandNames({ state, batch, tilePixels }: Scene): void {
  const scale = Math.max(0.5, Math.min(1.5, 3 / tilePixels));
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

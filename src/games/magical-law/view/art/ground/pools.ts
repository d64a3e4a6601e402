import type { Area, LandId } from '../../../content/lands';
import { grown } from '../../../sim/map/geometry';
import { tilesOfPool } from '../../../sim/map/terrain';
import type { ReadonlyState } from '../../../sim/state';
import { intersection } from '../../camera/areas';
import { MAP_VIEW_TILE_PIXELS } from '../../camera/camera';
import { BASALT, darker, EMBER, faded, FLAME, INK, PARCHMENT, WHITE, WISP } from '../palette';
import { box, circle, type Pen } from '../pen';
import { nearestLand } from './island';
import { chanceAt } from './scatter';

const WAVE = 'M-36 0q12-16 24 0q12-16 24 0q12-16 24 0';
const BUBBLES = 'M-22 8a9 9 0 1 0 1 0M14-16a13 13 0 1 0 1 0';

const LOOKS: Record<LandId, { water: string; bank: string; mark: string; glint: string }> = {
  kingdom: { water: '#4a84b8', bank: PARCHMENT, mark: WAVE, glint: WHITE },
  forest: { water: '#3a8088', bank: '#d0d67f', mark: WAVE, glint: WHITE },
  barrows: { water: '#211a33', bank: '#54467a', mark: BUBBLES, glint: WISP },
  ember: { water: EMBER, bank: BASALT, mark: BUBBLES, glint: FLAME },
  mirror: { water: '#34508a', bank: WHITE, mark: 'M-34-6h68M-16 10h40', glint: WHITE },
};

/** The water covers its tiles and no more, so that the eye can tell where a bridge must start. */
function paintPool(pen: Pen, pool: Area, tilePixels: number): void {
  const { water, bank, mark, glint } = LOOKS[nearestLand(pool.x, pool.y).id];
  const tiles = tilesOfPool(pool);
  const blots = (spread: number): Path2D => {
    const path = new Path2D();
    for (const { x, y } of tiles) {
      const side = 100 + 2 * spread;
      path.addPath(box(100 * x - spread, 100 * y - spread, side, side, 30 + spread));
    }
    return path;
  };
  pen.wash(blots(32), faded(bank, 0.8));
  pen.wash(blots(11 + Math.max(4, 80 / tilePixels)), INK);
  pen.wash(blots(11), water);
  const [across, down] = [50 * pool.width, 50 * pool.height];
  for (const depth of [0.72, 0.45]) {
    const deep = circle(100 * pool.x + across, 100 * pool.y + down, depth * across, depth * down);
    pen.wash(deep, faded(darker(water, 0.5), 0.2));
  }
  for (const { x, y } of tilePixels < MAP_VIEW_TILE_PIXELS ? [] : tiles) {
    if (chanceAt(x, y, 11) < 0.3) {
      pen.at(100 * x + 50, 100 * y + 50, 1, () => pen.stroke(mark, faded(glint, 0.6), 5));
    }
  }
}

export function paintPools(pen: Pen, state: ReadonlyState, area: Area, tilePixels: number): void {
  for (const pool of state.map.pools) {
    if (intersection(grown(pool, 1), area)) {
      paintPool(pen, pool, tilePixels);
    }
  }
}

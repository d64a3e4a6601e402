import { TAU } from '../../../../../core/maths';
import type { Area, LandId } from '../../../content/lands';
import { grown } from '../../../sim/map/geometry';
import { tilesOfPool } from '../../../sim/map/terrain';
import type { ReadonlyState } from '../../../sim/state';
import { centreOf, intersection } from '../../camera/areas';
import { MAP_VIEW_TILE_PIXELS } from '../../camera/camera';
import { BASALT, darker, EMBER, faded, FLAME, INK, PARCHMENT, WHITE, WISP } from '../palette';
import { circle, type Pen } from '../pen';
import { nearestLand } from './island';
import { chanceAt, driftAt } from './scatter';

const WAVE = 'M-36 0q12-16 24 0q12-16 24 0q12-16 24 0';
const BUBBLES = 'M-22 8a9 9 0 1 0 1 0M14-16a13 13 0 1 0 1 0';

const LOOKS: Record<LandId, { water: string; bank: string; mark: string; glint: string }> = {
  kingdom: { water: '#4a84b8', bank: PARCHMENT, mark: WAVE, glint: WHITE },
  forest: { water: '#3a8088', bank: '#d0d67f', mark: WAVE, glint: WHITE },
  barrows: { water: '#211a33', bank: '#54467a', mark: BUBBLES, glint: WISP },
  ember: { water: EMBER, bank: BASALT, mark: BUBBLES, glint: FLAME },
  mirror: { water: '#34508a', bank: WHITE, mark: 'M-34-6h68M-16 10h40', glint: WHITE },
};

const SHORE_POINTS = 48;

/** It wanders from the true oval by less than half a tile, so the eye can tell where a bridge must start. */
function shoreOf(pool: Area): Path2D {
  const shore = new Path2D();
  const middle = centreOf(pool);
  for (let point = 0; point < SHORE_POINTS; point++) {
    const [east, south] = [Math.cos, Math.sin].map((part) => part((TAU * point) / SHORE_POINTS));
    const x = middle.x + (east! * pool.width) / 2;
    const y = middle.y + (south! * pool.height) / 2;
    const wander = 0.7 * driftAt(x, y, 2.2, 12) - 0.25;
    shore.lineTo(100 * (x + wander * east!), 100 * (y + wander * south!));
  }
  shore.closePath();
  return shore;
}

function paintPool(pen: Pen, pool: Area, tilePixels: number): void {
  const { water, bank, mark, glint } = LOOKS[nearestLand(pool.x, pool.y).id];
  const shore = shoreOf(pool);
  pen.stroke(shore, faded(bank, 0.85), 60);
  pen.wash(shore, water);
  pen.stroke(shore, INK, Math.max(6, 90 / tilePixels));
  const [across, down] = [50 * pool.width, 50 * pool.height];
  for (const depth of [0.72, 0.45]) {
    const deep = circle(100 * pool.x + across, 100 * pool.y + down, depth * across, depth * down);
    pen.wash(deep, faded(darker(water, 0.5), 0.2));
  }
  for (const { x, y } of tilePixels < MAP_VIEW_TILE_PIXELS ? [] : tilesOfPool(grown(pool, -0.5))) {
    if (chanceAt(2 * x, 2 * y, 11) < 0.3) {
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

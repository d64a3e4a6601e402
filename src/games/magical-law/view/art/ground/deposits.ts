import { type Area, MAP_AREA } from '../../../content/lands';
import { grown } from '../../../sim/map/geometry';
import { depositAt } from '../../../sim/queries';
import type { ReadonlyState } from '../../../sim/state';
import { forEachTile, intersection } from '../../camera/areas';
import { MAP_VIEW_TILE_PIXELS } from '../../camera/camera';
import { itemArt, itemColour } from '../items';
import { darker, faded, INK, lighter } from '../palette';
import { circle, type Pen } from '../pen';
import { chanceAt, driftAt } from './scatter';

/** The earth that each deposit lies in, chosen to set it off and to tell it from the others. */
const BEDS: Record<string, string> = {
  stone: '#9c9a94',
  timber: '#6f7f3c',
  ore: '#7d5a4a',
  sand: '#dcb254',
  seed: '#6b4a2b',
  remains: '#40345a',
  cinnabar: '#6e1f1f',
  coal: '#a08a7c',
  silver: '#5677a3',
};
/** From far off, a deposit is named by one picture of this size. */
const EMBLEM_PIXELS = 24;

interface Lode {
  x: number;
  y: number;
  item: string;
}

function lodesIn(state: ReadonlyState, area: Area): Lode[] {
  const lodes: Lode[] = [];
  const inland = intersection(area, MAP_AREA);
  if (inland) {
    forEachTile(inland, (x, y) => {
      const item = depositAt(state, x, y);
      if (item) {
        lodes.push({ x, y, item });
      }
    });
  }
  return lodes;
}

/** Overlapping blots give a patch a ragged edge that still covers each of its tiles. */
function paintBeds(pen: Pen, lodes: readonly Lode[], tilePixels: number): void {
  const layers: [spread: number, colourOf: (bed: string) => string][] = [
    [26, (bed) => faded(bed, 0.2)],
    [Math.max(3.5, 70 / tilePixels), (bed) => darker(bed, 0.6)],
    [0, (bed) => bed],
  ];
  for (const [spread, colourOf] of layers) {
    for (const { x, y, item } of lodes) {
      const nudge = (salt: number): number => 50 + 26 * (chanceAt(x, y, salt) - 0.5);
      const radius = 72 + 10 * chanceAt(x, y, 9) + 38 * driftAt(x, y, 3, 9) + spread;
      pen.wash(
        circle(100 * x + nudge(7), 100 * y + nudge(8), radius),
        colourOf(BEDS[item] ?? itemColour(item)),
      );
    }
  }
}

function paintHeap(pen: Pen, { x, y, item }: Lode): void {
  const jitter = (salt: number): number => 34 * (chanceAt(x, y, salt) - 0.5);
  const bed = BEDS[item] ?? itemColour(item);
  pen.at(100 * x + 50 + jitter(1), 100 * y + 52 + jitter(2), 0.9 + jitter(3) / 70, () => {
    pen.line('M-58-30q12-9 24-2M30 50q12-8 26-2', lighter(bed, 0.3), 0.8);
    pen.wash(circle(3, 28, 48, 14), faded(INK, 0.22));
    for (const [left, top, scale] of [
      [jitter(4), -10, 1.25],
      [-24, 16, 0.85],
      [24, 19, 0.7],
    ] as const) {
      pen.at(left, top, scale, () => itemArt(item).paint(pen));
    }
  });
}

function paintEmblems(
  pen: Pen,
  state: ReadonlyState,
  lodes: readonly Lode[],
  tilePixels: number,
): void {
  const runs = ({ x, y, item }: Lode, east: number, south: number): number => {
    let tiles = 1;
    while (depositAt(state, x + east * tiles, y + south * tiles) === item) {
      tiles++;
    }
    return tiles;
  };
  for (const lode of lodes.filter((each) => runs(each, -1, 0) + runs(each, 0, -1) === 2)) {
    const scale = Math.min(11, EMBLEM_PIXELS / tilePixels + 2);
    pen.at(100 * lode.x + 50 * runs(lode, 1, 0), 100 * lode.y + 50 * runs(lode, 0, 1), scale, () =>
      itemArt(lode.item).paint(pen),
    );
  }
}

export function paintDeposits(
  pen: Pen,
  state: ReadonlyState,
  area: Area,
  tilePixels: number,
): void {
  const close = tilePixels >= MAP_VIEW_TILE_PIXELS;
  const lodes = lodesIn(state, grown(area, close ? 1 : 12));
  paintBeds(pen, lodes, tilePixels);
  if (close) {
    lodes.forEach((lode) => paintHeap(pen, lode));
  } else {
    paintEmblems(pen, state, lodes, tilePixels);
  }
}

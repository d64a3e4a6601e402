import { lerp } from '../../../../../core/maths';
import type { Area } from '../../../content/lands';
import { grown, type Point } from '../../../sim/map/geometry';
import { forEachTile } from '../../camera/areas';
import { MAP_VIEW_TILE_PIXELS } from '../../camera/camera';
import { cached } from '../art';
import { circle, star, type Pen } from '../pen';
import {
  faded,
  GOLD,
  INK,
  LAPIS,
  MOSS,
  OLD_GOLD,
  TIMBER,
  VELLUM,
  VERMILION,
  VIOLET,
} from '../palette';
import { royalIvy } from './flourishes';
import { chanceAt, pickBy } from './scatter';

// The Old Kingdom is painted as an estate map: a patchwork of crooked fields, each with its crop.

const FIELD_TILES = 8;
/** How far a field's corner may stray from the grid, as a share of its side. */
const CROOKEDNESS = 0.56;
const PATTERN_REACH_UNITS = 780;
const BUSH_SPACING_TILES = 0.3;

// prettier-ignore
const NAMES = [
  'Abbot’s Acre', 'Long Furlong', 'Goose Green', 'King’s Folly', 'Lark Rise', 'Tithe Piece',
  'Hungry Hill', 'Wizard’s Due', 'Lost Wager', 'Sweet Mead', 'Nobody’s', 'Scribe’s Error',
  'Old Argument', 'Starveacre', 'Moon Close', 'Here be Sheep', 'Third Best', 'Queen’s Nap',
  'Toad Lease', 'Late Harvest', 'Quiet End', 'Cuckoo Pen', 'Thistledown',
];

interface Crop {
  wash: string;
  /** Painted around the middle of the field, and cut off at its edges. */
  paint(pen: Pen, chance: number): void;
}

/** One mark, repeated in staggered rows over the largest field. */
function sown(spacing: number, mark: (x: number, y: number) => Path2D): () => Path2D {
  const sow = cached((reach: number) => {
    const marks = new Path2D();
    for (let y = -reach, row = 0; y < reach; y += spacing, row++) {
      for (let x = -reach + ((row % 2) * spacing) / 2; x < reach; x += spacing) {
        marks.addPath(mark(x, y));
      }
    }
    return marks;
  });
  return () => sow(PATTERN_REACH_UNITS);
}

const stalks = sown(78, (x, y) => new Path2D(`M${x} ${y}v-36m-8 2l8 10l8-10m-16 12l8 10l8-10`));
const sprigs = sown(70, (x, y) => circle(x, y, 11, 8));
const stars = sown(150, (x, y) => star(x, y, 24, 4, 0.36));
const blossoms = sown(124, (x, y) => star(x, y, 13, 5, 0.6));

function ruled(spacing: number): string {
  const reach = PATTERN_REACH_UNITS;
  const count = Math.ceil((2 * reach) / spacing);
  return `M${-reach} ${-reach}${`h${2 * reach}m${-2 * reach} ${spacing}`.repeat(count)}`;
}

function turn(pen: Pen, chance: number): void {
  pen.context.rotate(0.4 + 0.8 * ((chance * 41) % 1) + (chance > 0.5 ? Math.PI / 2 : 0));
}

const wheat: Crop = {
  wash: faded(GOLD, 0.5),
  paint: (pen) => pen.line(stalks(), faded(OLD_GOLD, 0.5), 0.85),
};

const furrows: Crop = {
  wash: faded('#d9985a', 0.3),
  paint(pen, chance) {
    turn(pen, chance);
    pen.stroke(ruled(56), faded(TIMBER, 0.13), 22);
  },
};

function rows(wash: string, plant: string): Crop {
  return {
    wash,
    paint(pen, chance) {
      turn(pen, chance);
      pen.stroke(ruled(70), faded(plant, 0.12), 26);
      pen.wash(sprigs(), faded(plant, 0.3));
    },
  };
}

const goldLeaf: Crop = {
  wash: faded('#f4d370', 0.55),
  paint(pen) {
    pen.wash(stars(), faded(VELLUM, 0.85));
    pen.line(stars(), faded(OLD_GOLD, 0.45), 0.6);
  },
};

const meadow: Crop = {
  wash: faded('#a9c66a', 0.5),
  paint(pen, chance) {
    pen.wash(blossoms(), faded(VELLUM, 0.9));
    turn(pen, chance);
    pen.at(0, 0, 0.85, () => pen.wash(blossoms(), faded(pickBy([VERMILION, LAPIS], chance), 0.4)));
  },
};

const margin: Crop = {
  wash: faded(VELLUM, 0.6),
  paint: (pen, chance) => pen.at(0, 0, 1.5, () => royalIvy(pen, chance)),
};

const named: Crop = {
  wash: faded(VELLUM, 0.4),
  paint(pen, chance) {
    const { context } = pen;
    context.rotate(0.5 * ((chance * 41) % 1) - 0.25);
    Object.assign(context, { font: '62px "Uncial Antiqua"', textAlign: 'center' });
    context.fillStyle = faded(VERMILION, 0.6);
    context.fillText(pickBy(NAMES, (chance * 131) % 1), 0, 10, 480);
    pen.line('M-170 44q60 26 140 2m60 0q80 24 140-2', faded(OLD_GOLD, 0.7));
    pen.wash(star(0, 46, 18), faded(LAPIS, 0.5));
  },
};

const CROPS = [
  wheat,
  meadow,
  margin,
  goldLeaf,
  named,
  furrows,
  wheat,
  rows(faded('#c5d184', 0.5), MOSS),
  meadow,
  named,
  rows(faded('#cdb4d6', 0.35), VIOLET),
];

function cornerAt(column: number, row: number): Point {
  const stray = (salt: number): number => CROOKEDNESS * (chanceAt(column, row, salt) - 0.5);
  return { x: FIELD_TILES * (column + stray(21)), y: FIELD_TILES * (row + stray(22)) };
}

function pathThrough(points: readonly Point[]): string {
  return `M${points.map(({ x, y }) => `${100 * x} ${100 * y}`).join('L')}`;
}

function paintField(pen: Pen, column: number, row: number, close: boolean): void {
  const corners = [
    cornerAt(column, row),
    cornerAt(column + 1, row),
    cornerAt(column + 1, row + 1),
    cornerAt(column, row + 1),
  ];
  const outline = `${pathThrough(corners)}Z`;
  const chance = chanceAt(column, row, 23);
  // Stepping through the list keeps a crop from lying beside its like.
  const crop = CROPS.at((2 * column + 5 * row + Math.floor(2 * chance)) % CROPS.length)!;
  pen.wash(outline, crop.wash);
  if (close) {
    const middle = (axis: 'x' | 'y'): number => 25 * corners.reduce((sum, at) => sum + at[axis], 0);
    pen.within(outline, () => pen.at(middle('x'), middle('y'), 1, () => crop.paint(pen, chance)));
  }
}

function paintLane(pen: Pen, from: Point, to: Point): void {
  const path = pathThrough([from, to]);
  pen.stroke(path, faded(OLD_GOLD, 0.4), 34);
  pen.stroke(path, '#f6ebca', 27);
}

function paintHedge(pen: Pen, from: Point, to: Point): void {
  const count = Math.floor(Math.hypot(to.x - from.x, to.y - from.y) / BUSH_SPACING_TILES);
  const bushes = new Path2D();
  for (let bush = 2; bush < count - 1; bush++) {
    const size = chanceAt(Math.floor(from.x), bush, 24);
    const [x, y] = [lerp(from.x, to.x, bush / count), lerp(from.y, to.y, bush / count)];
    bushes.addPath(circle(100 * x, 100 * y - 8 * size, 14 + 9 * size));
  }
  pen.line(bushes, faded(INK, 0.4), 1.4);
  pen.wash(bushes, '#9db565');
}

export function paintFields(pen: Pen, area: Area, tilePixels: number): void {
  const close = tilePixels >= MAP_VIEW_TILE_PIXELS;
  const { x, y, width, height } = grown(area, (CROOKEDNESS * FIELD_TILES) / 2);
  const cells = {
    x: x / FIELD_TILES,
    y: y / FIELD_TILES,
    width: width / FIELD_TILES,
    height: height / FIELD_TILES,
  };
  forEachTile(cells, (column, row) => paintField(pen, column, row, close));
  forEachTile(cells, (column, row) => {
    [cornerAt(column + 1, row), cornerAt(column, row + 1)].forEach((end, side) => {
      const hedged = close && chanceAt(column, row, 25 + side) < 0.4;
      paintLane(pen, cornerAt(column, row), end);
      if (hedged) {
        paintHedge(pen, cornerAt(column, row), end);
      }
    });
  });
}

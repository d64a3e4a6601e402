import { createRandom, nextFloat } from '../../../../../core/random';
import { LANDS, MAP_AREA, type Land, type LandId, type Area } from '../../../content/lands';
import { grown } from '../../../sim/map/geometry';
import { forEachTile, intersection } from '../../camera/areas';
import { MAP_VIEW_TILE_PIXELS } from '../../camera/camera';
import { createCanvas } from '../art';
import { LAND_LOOKS } from '../lands';
import { box, circle, star, type Pen } from '../pen';
import { BONE, faded, FLAME, GOLD, INK, LAPIS, PARCHMENT, WHITE, WISP } from '../palette';
import { paintFields } from './fields';
import { FLOURISHES } from './flourishes';
import { coastline, withShore } from './island';
import { pickBy, scatter } from './scatter';

const SEA = '#2f6399';
const FLOURISH_SPACING_TILES = 7;
const GRAIN_PIXELS = 192;
const GRID_TILE_PIXELS = 20;

type Mark = (pen: Pen) => void;

const tuft: Mark = (pen) =>
  pen.line('M-9 0q-1-9-7-14M0 0v-19M9 0q1-9 7-14', faded('#3f5a22', 0.5), 0.8);
const stipple: Mark = (pen) => pen.stroke('M-12 2h0M2-6h0M10 6h0', faded(INK, 0.25), 4);

function flower(petals: string): Mark {
  return (pen) => {
    pen.line('M0 20q3-10 0-20M1 14q6-1 10-8', faded('#3f5a22', 0.6), 0.7);
    pen.stroke('M0-7h0M7-2h0M4 6h0M-4 6h0M-7-2h0', petals, 7.5);
    pen.stroke('M0 0h0', GOLD, 6);
  };
}

const crack: Mark = (pen) => {
  const path = 'M-52-8l24 10l18-14l20 16l26-4l16 12M10 4l-4 22l12 12';
  pen.stroke(path, faded('#4a1d14', 0.6), 9);
  pen.stroke(path, FLAME, 3);
};

const MARKS: Record<Exclude<LandId, 'kingdom'>, readonly Mark[]> = {
  forest: [
    tuft,
    tuft,
    tuft,
    flower(WHITE),
    flower('#f6d9f0'),
    (pen) =>
      pen.line('M0 14q-4-34 18-30q10 10-4 14M-1 0l-12-6M2-10l-8-10', faded('#2c5420', 0.55), 0.9),
  ],
  barrows: [
    stipple,
    (pen) => pen.line('M-44 0q22-14 44 0t40-2q6-14-10-12M-24 14q22-8 44 2', faded(BONE, 0.35), 1.1),
    stipple,
    (pen) => pen.stroke('M-9-4L9 4M-11-1l4-6M7 7l4-6', faded(BONE, 0.6), 4),
    (pen) => pen.glow(0, 0, 14, WISP, 0.8),
  ],
  ember: [stipple, crack, stipple, (pen) => pen.glow(0, 0, 12, FLAME), stipple],
  mirror: [
    (pen) => pen.line('M-34 0h68M-16 11h40', faded(WHITE, 0.8)),
    (pen) => pen.wash(star(0, 0, 15), WHITE),
    (pen) => pen.line(circle(0, 0, 34, 11), faded(LAPIS, 0.2), 0.8),
  ],
};

export function inUnits({ x, y, width, height }: Area): Path2D {
  return box(100 * x, 100 * y, 100 * width, 100 * height);
}

function paintSea(pen: Pen, area: Area, tilePixels: number): void {
  pen.wash(inUnits(grown(area, 1)), SEA);
  const size = tilePixels < MAP_VIEW_TILE_PIXELS ? 14 / tilePixels : 1;
  scatter(area, 2.6 * size, (x, y) => {
    pen.at(100 * x, 100 * y, size, () =>
      pen.stroke('M-54 0q18-22 36 0q18-22 36 0q18-22 36 0', faded(WHITE, 0.3), 6),
    );
  });
  for (const width of [900, 560, 280]) {
    pen.stroke(coastline(), faded('#a9dbe0', 0.3), width);
  }
  pen.stroke(coastline(), INK, 110 + 200 / tilePixels);
  pen.stroke(coastline(), PARCHMENT, 110);
}

function paintLand(pen: Pen, { id }: Land, area: Area, tilePixels: number): void {
  const { ground, stains } = LAND_LOOKS[id];
  pen.wash(inUnits(grown(area, 1)), ground);
  if (id === 'kingdom') {
    paintFields(pen, area, tilePixels);
    return;
  }
  for (const spacing of tilePixels < MAP_VIEW_TILE_PIXELS ? [17] : [17, 6]) {
    scatter(area, spacing, (x, y, chance) => {
      pen.glow(100 * x, 100 * y, spacing * (45 + 50 * chance), pickBy(stains, chance), 0.42);
    });
  }
  if (tilePixels >= MAP_VIEW_TILE_PIXELS) {
    scatter(area, FLOURISH_SPACING_TILES, (x, y, chance) => {
      // Drawn toward the middle of its own square, so that two never lie across each other.
      const settle = (tiles: number): number =>
        30 * tiles +
        70 * FLOURISH_SPACING_TILES * (Math.floor(tiles / FLOURISH_SPACING_TILES) + 0.5);
      pen.at(settle(x), settle(y), 1, () => pickBy(FLOURISHES[id], chance)(pen, chance));
    });
    scatter(area, 1.9, (x, y, chance) =>
      pen.at(100 * x, 100 * y, 1, () => pickBy(MARKS[id], chance)(pen)),
    );
  }
}

function paintGrid(pen: Pen, area: Area): void {
  const dots = new Path2D();
  forEachTile(area, (x, y) => dots.rect(100 * x - 2, 100 * y - 2, 4, 4));
  pen.wash(dots, faded(INK, 0.24));
}

/** The sea, the coast and each land's own ground. */
export function paintTerrain(pen: Pen, area: Area, tilePixels: number): void {
  const inland = intersection(area, MAP_AREA);
  pen.context.save();
  if (inland?.width !== area.width || inland.height !== area.height) {
    paintSea(pen, area, tilePixels);
    pen.context.clip(coastline());
  }
  for (const land of LANDS.all) {
    const part = intersection(withShore(land), grown(area, 1));
    if (part) {
      pen.within(inUnits(part), () => paintLand(pen, land, part, tilePixels));
    }
  }
  pen.context.restore();
  if (inland && tilePixels >= GRID_TILE_PIXELS) {
    paintGrid(pen, grown(inland, 0.1));
  }
}

let grain: HTMLCanvasElement | undefined;

function createGrain(): HTMLCanvasElement {
  const context = createCanvas(GRAIN_PIXELS, GRAIN_PIXELS);
  const random = createRandom('vellum');
  for (let fibre = 0; fibre < 2600; fibre++) {
    context.fillStyle = faded(fibre % 2 === 0 ? INK : WHITE, 0.02 + 0.05 * nextFloat(random));
    const [x, y] = [nextFloat(random) * GRAIN_PIXELS, nextFloat(random) * GRAIN_PIXELS];
    context.fillRect(x, y, 1 + 4 * nextFloat(random), 1 + nextFloat(random));
  }
  return context.canvas;
}

/** Lets the vellum show through the paint. Its fibres keep their size on screen at any zoom. */
export function paintGrain({ context }: Pen): void {
  grain ??= createGrain();
  context.save();
  context.resetTransform();
  context.fillStyle = context.createPattern(grain, 'repeat') ?? 'transparent';
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
  context.restore();
}

import { CAUSEWAY, FOLD_Y, LANDS, MAP_AREA, type Area } from '../../../content/lands';
import { SOIL } from '../../../content/tuning';
import { grown } from '../../../sim/map/geometry';
import { forEachTile, intersection } from '../../camera/areas';
import { MAP_VIEW_TILE_PIXELS } from '../../camera/camera';
import { box, circle, star, type Pen } from '../pen';
import { faded, GOLD, INK, LAPIS, PALE_GOLD, STONE, VERMILION, WHITE } from '../palette';
import { coastline, MOST_SHORE_TILES as SHORE_TILES } from './island';
import { inUnits } from './terrain';

const KINGDOM = LANDS.get('kingdom').area;
const FOREST = LANDS.get('forest').area;
const EMBER = LANDS.get('ember').area;
const MIRROR = LANDS.get('mirror').area;

const SHORED = grown(MAP_AREA, SHORE_TILES);

/** The four strips between the lands, each run on past the shore. */
const BANDS: readonly Area[] = [
  { ...SHORED, x: KINGDOM.x - 1, width: 1 },
  { ...SHORED, x: KINGDOM.x + KINGDOM.width, width: 1 },
  { x: SHORED.x, y: FOREST.y + FOREST.height, width: FOREST.width + SHORE_TILES, height: 1 },
  { x: EMBER.x, y: EMBER.y + EMBER.height, width: EMBER.width + SHORE_TILES, height: 1 },
];

function paintIvy(pen: Pen, index: number): void {
  pen.line('M0-50q-6-34 24-40q22 2 14 20q-10 8-16-2', faded(INK, 0.6), 0.7);
  pen.shape(
    'M22-90q-20-10-14-30q8 4 12 0q6 8 16 6q4 18-14 24Z',
    index % 2 === 0 ? GOLD : VERMILION,
    0.6,
  );
}

/** A manuscript's bar border: panels of blue and red between rules of gold, sprouting ivy. */
function paintBand(pen: Pen, band: Area, area: Area, tilePixels: number): void {
  const part = intersection(band, grown(area, 2));
  if (!part) {
    return;
  }
  const spread = Math.max(0, 2 / tilePixels - 0.3);
  pen.wash(inUnits(grown(band, spread + Math.max(0.03, 1 / tilePixels))), INK);
  pen.wash(inUnits(grown(band, spread)), GOLD);
  if (tilePixels < MAP_VIEW_TILE_PIXELS) {
    return;
  }
  forEachTile(part, (x, y) => {
    pen.at(100 * x + 50, 100 * y + 50, 1, () => {
      pen.context.rotate(band.width === 1 ? Math.PI / 2 : 0);
      pen.shape(box(-47, -33, 94, 66), (x + y) % 2 === 0 ? LAPIS : VERMILION, 0.6);
      pen.wash(star(0, 0, 24, 4, 0.4), PALE_GOLD);
      pen.stroke('M-32-18h0M32-18h0M-32 18h0M32 18h0', WHITE, 6);
      pen.context.rotate((x + y) % 2 === 0 ? 0 : Math.PI);
      paintIvy(pen, Math.floor((x + y) / 2));
    });
  });
}

function paintPlots(pen: Pen, area: Area): void {
  const part = intersection(FOREST, grown(area, 1));
  if (!part) {
    return;
  }
  const hedges = new Path2D();
  forEachTile(part, (x, y) => {
    if (x % SOIL.plotTiles === 0) {
      hedges.rect(100 * x - 3, 100 * y + 20, 6, 60);
    }
    if (y % SOIL.plotTiles === 0) {
      hedges.rect(100 * x + 20, 100 * y - 3, 60, 6);
    }
  });
  pen.wash(hedges, faded('#2c5420', 0.4));
}

function paintFold(pen: Pen, area: Area, tilePixels: number): void {
  const crease = { ...MIRROR, y: FOLD_Y - 3, height: 6 };
  const part = intersection(crease, grown(area, 2));
  if (!part) {
    return;
  }
  const sheen = pen.context.createLinearGradient(
    0,
    100 * crease.y,
    0,
    100 * (crease.y + crease.height),
  );
  sheen.addColorStop(0, faded(WHITE, 0));
  sheen.addColorStop(0.5, faded(WHITE, 0.9));
  sheen.addColorStop(0.5, faded(LAPIS, 0.45));
  sheen.addColorStop(1, faded(LAPIS, 0));
  pen.wash(inUnits(crease), sheen);
  pen.stroke(
    `M${100 * MIRROR.x} ${100 * FOLD_Y}h${100 * MIRROR.width}`,
    LAPIS,
    Math.max(7, 150 / tilePixels),
  );
  for (let x = 2 * Math.floor(part.x / 2); x < part.x + part.width; x += 2) {
    pen.shape(star(100 * x + 100, 100 * FOLD_Y, 26, 4, 0.45), WHITE, 0.8);
  }
}

function paintCauseway(pen: Pen, area: Area): void {
  if (intersection(grown(CAUSEWAY, 1), area)) {
    forEachTile(CAUSEWAY, (x, y) => {
      pen.shape(box(100 * x + 2, 100 * y + 2, 96, 96, 8), STONE, 0.8);
      pen.shape(star(100 * x + 50, 100 * y + 50, 30, 4, 0.4), GOLD, 0.6);
    });
    pen.line(
      circle(100 * CAUSEWAY.x + 50, 100 * (CAUSEWAY.y + CAUSEWAY.height - 0.5), 42),
      LAPIS,
      1.5,
    );
  }
}

/** Every line on the ground that a law cares about. */
export function paintBoundaries(pen: Pen, area: Area, tilePixels: number): void {
  if (tilePixels >= MAP_VIEW_TILE_PIXELS) {
    paintPlots(pen, area);
    pen.stroke(inUnits(grown(MAP_AREA, 0.08)), INK, 20);
    pen.stroke(inUnits(grown(MAP_AREA, 0.08)), GOLD, 13);
  }
  paintFold(pen, area, tilePixels);
  paintCauseway(pen, area);
  for (const band of BANDS) {
    if (intersection(band, grown(area, 2))) {
      pen.within(coastline(), () => paintBand(pen, band, area, tilePixels));
    }
  }
}

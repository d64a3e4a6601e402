import { FOLD_Y, LANDS, type Area } from '../../content/lands';
import { RECIPES } from '../../content/recipes';
import { SOIL } from '../../content/tuning';
import { disturbedLand } from '../../sim/contracts/terms';
import { square } from '../../sim/map/geometry';
import { isUnlocked, lawView, placementOf, soilAt, statusOf } from '../../sim/queries';
import type { Building } from '../../sim/state';
import { vortexArt } from '../art/gate';
import { scatter } from '../art/ground/scatter';
import { briarArt, spentSoilArt } from '../art/laws';
import { circleFigureArt, circleGroundArt, FREQUENCY_COLOURS } from '../art/mana';
import { glowArt, sparkArt, wispArt } from '../art/marks';
import { EMBER, INK, LEAF, PARCHMENT, tintOf, VIOLET, WISP } from '../art/palette';
import { centreOf, contains, forEachTile, intersection, middleOf } from '../camera/areas';
import { drawFigure } from './figures';
import { drawOwnPart, drawSharedHeat } from './great-laws';
import { fill, FINE_TILE_PIXELS, pulse, type Scene } from './scene';

type Law = ReturnType<typeof lawView>;

const SILENT_CIRCLE_TINT = 0xb9b2c8;
const SPENT_SOIL_OPACITY = 0.8;
const VEIL_OPACITY = 0.35;

/** What each law does to the ground, beneath the belts. */
export function drawLawsOnGround(scene: Scene): void {
  for (const building of scene.buildings) {
    if (building.type.circlePart === 'focus') {
      drawCircle(scene, building);
    } else if (
      building.type.role === 'lantern' ||
      (building.land === 'ember' && building.type.role === 'machine')
    ) {
      drawPoolOfLight(scene, building);
    }
  }
}

/** Each of the Forest's plots of soil that an area touches. */
export function forEachPlot(area: Area, visit: (plot: Area) => void): void {
  const forest = intersection(area, LANDS.get('forest').area);
  if (!forest) {
    return;
  }
  const side = SOIL.plotTiles;
  const plots = {
    x: forest.x / side,
    y: forest.y / side,
    width: forest.width / side,
    height: forest.height / side,
  };
  forEachTile(plots, (column, row) => visit(square({ x: column * side, y: row * side }, side)));
}

export function drawSoil({ state, batch, area }: Scene): void {
  forEachPlot(area, (plot) => {
    const opacity = SPENT_SOIL_OPACITY * (1 - soilAt(state, plot.x, plot.y));
    if (opacity > 0.03) {
      const { x, y } = centreOf(plot);
      const rotation = (((plot.x + 2 * plot.y) / plot.width) * Math.PI) / 2;
      batch.add(spentSoilArt, x, y, { opacity, rotation });
    }
  });
}

/** A finished circle draws its figure, which turns and takes the colour of the mana that it is drawing. */
export function drawCircle({ state, batch, gameSeconds }: Scene, focus: Building): void {
  const { template } = lawView(state, focus);
  if (!template) {
    return;
  }
  const { x, y } = middleOf(focus);
  const { kind, progress } = statusOf(state, focus);
  const { frequencies } = RECIPES.get(template.recipe);
  const working = kind === 'working';
  const sounding = frequencies[Math.floor(progress * frequencies.length)] ?? frequencies[0];
  const tint =
    sounding && kind !== 'stopped' ? tintOf(FREQUENCY_COLOURS[sounding]) : SILENT_CIRCLE_TINT;
  if (kind !== 'stopped') {
    batch.add(glowArt, x, y, { tint, scale: template.size, opacity: working ? 1 : 0.7 });
  }
  batch.add(circleGroundArt(template.size), x, y);
  if (kind !== 'stopped') {
    batch.add(glowArt, x, y, {
      tint,
      scale: 0.55 * template.size,
      opacity: working ? 0.85 : 0.4,
    });
  }
  batch.add(circleFigureArt(template.size), x, y, {
    tint,
    rotation: gameSeconds / 8,
    opacity: kind === 'stopped' ? 0.7 : 1,
  });
  for (let mote = 0; working && mote < 2 * template.size; mote++) {
    const angle = (Math.PI * mote) / template.size - gameSeconds / 2;
    const radius = template.size / 2 + 0.75;
    batch.add(sparkArt, x + radius * Math.cos(angle), y + radius * Math.sin(angle), {
      scale: 0.5 + 0.6 * pulse(gameSeconds + mote / 3, 0.8),
    });
  }
}

function drawPoolOfLight({ state, batch, seconds }: Scene, building: Building): void {
  const { souls, heat } = lawView(state, building);
  const { x, y } = middleOf(building);
  if (souls) {
    batch.add(glowArt, x, y, {
      tint: tintOf(WISP),
      scale: 1.5 + 1.2 * souls,
      opacity: 0.55 + 0.15 * pulse(seconds + x, 0.5),
    });
  } else if (heat) {
    batch.add(glowArt, x, y, {
      tint: 0xffd23d,
      scale: building.type.size * (0.8 + 0.5 * heat),
      opacity: heat,
    });
  }
}

/** What each law does to a building. */
export function drawLawUpon(scene: Scene, building: Building, law: Law): void {
  const { batch, seconds } = scene;
  const { x, y } = middleOf(building);
  const { size, role } = building.type;
  if (law.overgrown) {
    batch.add(briarArt, x, y, { scale: size / 2 });
  }
  if (role === 'lantern' && law.souls) {
    batch.add(
      wispArt,
      x + 0.4 * Math.cos(2 * seconds + y),
      y - 0.5 + 0.15 * Math.sin(2 * seconds + y),
      { tint: tintOf(WISP) },
    );
  }
  const reading = law.heat ?? law.warmth ?? law.soil;
  if (reading !== undefined && size > 1) {
    drawColumn(scene, building, reading, law.soil === undefined ? EMBER : LEAF);
  }
  if (building.job && building.recipe?.heat) {
    drawSharedHeat(scene, building);
  }
  if (building.recipe?.parted) {
    drawOwnPart(scene, building);
  }
  if (law.twin) {
    drawTwinning(scene, building, law.twin);
  }
}

/** A glass up a building's left side, for its heat or its soil. */
function drawColumn(
  { batch }: Scene,
  { x, y, type }: Building,
  share: number,
  colour: string,
): void {
  const height = type.size - 0.7;
  fill(batch, { x: x + 0.06, y: y + 0.3, width: 0.2, height: height + 0.08 }, tintOf(INK));
  fill(
    batch,
    { x: x + 0.1, y: y + 0.34 + height * (1 - share), width: 0.12, height: height * share },
    tintOf(colour),
  );
}

/** A thread of light runs to the fold from each of a pair, and a missing twin shows where it belongs. */
function drawTwinning(
  { batch, seconds }: Scene,
  building: Building,
  twin: NonNullable<Law['twin']>,
): void {
  if (!twin.present) {
    const missing = { ...placementOf(building), x: twin.x, y: twin.y };
    drawFigure(batch, missing, {}, { opacity: 0.25 + 0.25 * pulse(seconds, 0.7) });
  }
  const { x, y } = middleOf(building);
  const edge = y + (Math.sign(FOLD_Y - y) * building.type.size) / 2;
  for (let along = (seconds / 2) % 0.7; along < Math.abs(FOLD_Y - edge); along += 0.7) {
    batch.add(sparkArt, x, edge + Math.sign(FOLD_Y - y) * along, {
      scale: 0.55,
      tint: twin.present ? 0x6f62d8 : 0xcb3f28,
      opacity: 0.75,
    });
  }
}

/** A land that is not open yet is only faintly painted. */
export function drawVeils({ state, batch, area }: Scene): void {
  for (const land of LANDS.all) {
    const veiled = isUnlocked(state, 'lands', land.id) ? null : intersection(land.area, area);
    if (veiled) {
      fill(batch, veiled, tintOf(PARCHMENT), VEIL_OPACITY);
    }
  }
}

/** A disturbed land darkens, and the other side shows through it in places. */
export function drawDisturbance({ state, batch, area, seconds, tilePixels }: Scene): void {
  const land = disturbedLand(state);
  const shaken = land && intersection(LANDS.get(land).area, area);
  if (shaken) {
    fill(batch, shaken, tintOf(VIOLET), 0.22 + 0.08 * pulse(seconds, 0.3));
    const spacing = tilePixels < FINE_TILE_PIXELS ? 24 : 8;
    scatter(shaken, spacing, (x, y, chance) => {
      if (contains(shaken, { x, y })) {
        const open = pulse(seconds + 40 * chance, 0.12) ** 3;
        batch.add(vortexArt, x, y, {
          scale: 0.02 * spacing,
          rotation: -seconds,
          opacity: 0.8 * open,
        });
      }
    });
  }
}

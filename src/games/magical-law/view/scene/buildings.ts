import { isOff } from '../../sim/behaviour';
import { grown } from '../../sim/map/geometry';
import { lawView, placementOf, statusOf } from '../../sim/queries';
import type { Building } from '../../sim/state';
import { alertArt } from '../art/alerts';
import { bodyOf, materialsOf } from '../art/buildings/catalogue';
import { itemArt } from '../art/items';
import { FREQUENCY_COLOURS } from '../art/mana';
import { glowArt, puffArt, roundelArt, wheelArt } from '../art/marks';
import { GOLD, INK, mixTints, tintOf } from '../art/palette';
import { contains, middleOf } from '../camera/areas';
import { currentAlerts } from '../parts/per-second';
import { drawFigure } from './figures';
import { drawLawUpon } from './laws';
import { fill, FINE_TILE_PIXELS, pulse, type Scene } from './scene';

const DRAWN_ELSEWHERE = new Set(['belt', 'pipe', 'gate', 'portal']);
const IDLE_WITH_SHIELD = new Set(['off', 'held', 'resting', 'no-souls']);
const RED_HOT_TINT = 0xffa078;
const SMOKE_PUFFS = 3;

/** The item that a building is there to give. */
export function productOf({ recipe, gives, settings }: Building): string | undefined {
  return recipe ? Object.keys(recipe.outputs)[0] : (gives?.id ?? settings.item);
}

/** Everything that stands up from the ground, back to front. */
export function drawBuildings(scene: Scene): void {
  for (const building of scene.buildings) {
    if (!DRAWN_ELSEWHERE.has(building.type.role)) {
      drawBuilding(scene, building);
    }
  }
}

function drawBuilding(scene: Scene, building: Building): void {
  const { state, batch, animations, gameSeconds } = scene;
  const status = statusOf(state, building);
  const law = lawView(state, building);
  const working = status.kind === 'working';
  const swell = animations.swellOf(building);
  const breath =
    working && building.type.role === 'machine' ? 0.02 * pulse(gameSeconds + building.x / 3, 1) : 0;
  const tint = isOff(building) ? 0x9a9a9a : mixTints(0xffffff, RED_HOT_TINT, law.heat ?? 0);
  drawFigure(
    batch,
    placementOf(building),
    {},
    { tint, stretchX: 2 - swell, stretchY: swell + breath },
  );
  if (building.type.size > 1 || building.type.cooling > 0) {
    drawLife(scene, building, working);
  }
  drawLawUpon(scene, building, law);
  drawProduct(scene, building, working ? status.progress : 0);
  if (IDLE_WITH_SHIELD.has(status.code) && scene.tilePixels >= FINE_TILE_PIXELS) {
    drawShield(scene, building, status.code);
  }
}

/** Wheels, firelight and smoke. */
function drawLife(
  { batch, gameSeconds, tilePixels }: Scene,
  building: Building,
  working: boolean,
): void {
  const { x, y, type, settings } = building;
  const { wheel, hearth, chimney } = bodyOf(type);
  const unit = type.size / 100;
  const light = tintOf(
    type.role === 'well' ? FREQUENCY_COLOURS[settings.frequency ?? 'sun'] : materialsOf(type).light,
  );
  const time = gameSeconds + x / 7 + y / 3;
  if (wheel) {
    batch.add(wheelArt, x + wheel[0] * unit, y + wheel[1] * unit, {
      scale: 0.42 * type.size,
      rotation: working ? 2 * time : 0,
    });
  }
  if (hearth && (working || type.role === 'well')) {
    const scale = type.size * (0.22 + 0.06 * pulse(time, 1.7));
    batch.add(glowArt, x + hearth[0] * unit, y + hearth[1] * unit, {
      tint: light,
      scale,
      opacity: 0.75,
    });
  }
  if (
    !chimney ||
    !working ||
    wheel ||
    type.role === 'well' ||
    type.land === 'forest' ||
    tilePixels < FINE_TILE_PIXELS
  ) {
    return;
  }
  for (let puff = 0; puff < SMOKE_PUFFS; puff++) {
    const risen = (time / 2.4 + puff / SMOKE_PUFFS) % 1;
    const tint = type.land === 'barrows' ? light : 0xf6f0e6;
    const how = { tint, scale: 0.35 + 0.8 * risen, opacity: 1.1 - risen * 1.1, rotation: risen };
    batch.add(
      puffArt,
      x + chimney[0] * unit + 0.5 * risen ** 2,
      y + chimney[1] * unit - 0.1 - risen,
      how,
    );
  }
}

function drawProduct({ batch }: Scene, building: Building, progress: number): void {
  const { x, y, type } = building;
  const product = type.role === 'filter' ? undefined : productOf(building);
  if (!product) {
    return;
  }
  if (type.size === 1) {
    batch.add(itemArt(product), x + 0.5, y + 0.5);
    return;
  }
  if (progress > 0) {
    const bar = { x: x + 0.2, y: y + type.size - 0.2, width: type.size - 0.9, height: 0.14 };
    fill(batch, bar, tintOf(INK));
    fill(
      batch,
      { x: bar.x + 0.03, y: bar.y + 0.03, width: (bar.width - 0.06) * progress, height: 0.08 },
      tintOf(GOLD),
    );
  }
  const corner = type.size - 0.4;
  batch.add(roundelArt, x + corner, y + corner);
  batch.add(itemArt(product), x + corner, y + corner, { scale: 0.92 });
}

function drawShield({ batch, seconds, tilePixels }: Scene, building: Building, code: string): void {
  const lift = 0.25 * building.type.size + 0.1 * pulse(seconds, 0.8);
  const { x, y } = middleOf(building);
  batch.add(alertArt(code), x, y - lift, { scale: Math.max(1, 26 / tilePixels) });
}

/** A shield over whatever the Alerts book lists. It is drawn at every zoom, over everything. */
export function drawAlerts(scene: Scene): void {
  const sight = grown(scene.area, 5);
  for (const { at, reason } of currentAlerts(scene.state)) {
    if (contains(sight, at)) {
      drawShield(scene, at, reason.code);
    }
  }
}

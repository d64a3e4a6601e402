import { LEY_SPRINGS, SPRING_TILES } from '../../content/lands';
import { CROPS } from '../../content/recipes';
import { hearthMatesOf } from '../../sim/laws/ember/law';
import { plotOf } from '../../sim/laws/forest/soil';
import { portionFor } from '../../sim/laws/mirror/parting';
import { grown, square } from '../../sim/map/geometry';
import { lawView } from '../../sim/queries';
import type { Building } from '../../sim/state';
import { itemArt } from '../art/items';
import { FREQUENCY_COLOURS, springArt } from '../art/mana';
import { glowArt, roundelArt, sparkArt } from '../art/marks';
import { FLAME, PALE_GOLD, tintOf } from '../art/palette';
import { centreOf, contains, middleOf } from '../camera/areas';
import { outline, pulse, type Scene } from './scene';

/* The signs of the laws that only a large factory meets. */

/** A spring can be found from any height. */
const LEAST_SPRING_PIXELS = 9;
const EMBERS = 4;

export function drawSprings({ batch, area, seconds, tilePixels }: Scene): void {
  const scale = Math.max(1, LEAST_SPRING_PIXELS / tilePixels);
  for (const spring of LEY_SPRINGS.filter((each) => contains(grown(area, 6), each))) {
    const { x, y } = centreOf(square(spring, SPRING_TILES));
    const tint = tintOf(FREQUENCY_COLOURS[spring.frequency]);
    batch.add(glowArt, x, y, { tint, scale: scale * (3 + pulse(seconds + x, 0.4)) });
    batch.add(springArt(spring.frequency), x, y, { scale });
  }
}

/** Hedges in gold each plot that bears crops, and shows them at its head, with the one that is due the largest. */
export function drawRotations({ state, batch, buildings, tilePixels }: Scene): void {
  const planters = buildings.filter(({ recipe }) => recipe?.crop);
  const byPlot = new Map(planters.map((each) => [Object.values(plotOf(each)).join(), each]));
  for (const planter of byPlot.values()) {
    const plot = plotOf(planter);
    const { due } = lawView(state, planter);
    outline(batch, plot, tintOf(PALE_GOLD), 2.5 / tilePixels);
    CROPS.forEach(({ id }, index) => {
      const x = plot.x + plot.width / 2 + 0.75 * (index - 1);
      const how = id === due ? { scale: 1.1 } : { scale: 0.7, opacity: 0.85 };
      batch.add(roundelArt, x, plot.y, how);
      batch.add(itemArt(id), x, plot.y, how);
    });
  }
}

/** Embers drift into a working oven from each machine that warms it. */
export function drawSharedHeat({ batch, gameSeconds }: Scene, oven: Building): void {
  const to = middleOf(oven);
  for (const from of hearthMatesOf(oven).map(middleOf)) {
    for (let ember = 0; ember < EMBERS; ember++) {
      const along = (gameSeconds / 2 + ember / EMBERS) % 1;
      batch.add(sparkArt, from.x + (to.x - from.x) * along, from.y + (to.y - from.y) * along, {
        tint: tintOf(FLAME),
        scale: 0.5 + 3 * along * (1 - along),
      });
    }
  }
}

/** Each twin of a parted recipe wears the ingredient that it takes. */
export function drawOwnPart({ batch }: Scene, twin: Building): void {
  const [x, y] = [twin.x + 0.45, twin.y + twin.type.size - 0.75];
  batch.add(roundelArt, x, y);
  batch.add(itemArt(portionFor(twin, twin.recipe!).item.id), x, y, { scale: 0.92 });
}

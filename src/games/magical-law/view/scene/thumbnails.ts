import { BUILDINGS } from '../../content/buildings';
import { RECIPES } from '../../content/recipes';
import { boundsOf, type Layout } from '../../sim/blueprints/blueprint';
import type { Placement } from '../../sim/commands';
import { cached, type Art } from '../art/art';
import { itemArt } from '../art/items';
import { roundelArt } from '../art/marks';
import type { Pen } from '../art/pen';
import { toolInSlot } from '../building/shelves';
import { layoutOf } from '../building/tool';
import type { SpriteBatch } from '../render/sprites';
import { drawFigure, jointsOf } from './figures';

const MARGIN_UNITS = 8;
const ROOF_UNITS_PER_TILE = 20;

/** Draws straight on to a canvas, for panels. It has no tints. */
function canvasBatch(pen: Pen): SpriteBatch {
  return {
    add(art, x, y, how = {}): void {
      pen.at(100 * x, 100 * y, how.scale ?? 1, () => {
        pen.context.rotate(how.rotation ?? 0);
        pen.context.scale(how.stretchX ?? 1, how.stretchY ?? 1);
        const [left, top, width, height] = art.bounds;
        pen.within(`M${left} ${top}h${width}v${height}h${-width}Z`, () => art.paint(pen));
      });
    },
  };
}

/** What a machine is set to make, or a hatch to give. */
function drawLabel(batch: SpriteBatch, { type, x, y, settings }: Placement): void {
  const { size, role } = BUILDINGS.get(type);
  const item = settings?.recipe
    ? RECIPES.get(settings.recipe).products[0]!.item.id
    : settings?.item;
  if (item && role !== 'filter') {
    const corner = Math.max(0.5, size - 0.45);
    batch.add(roundelArt, x + corner, y + corner, { scale: 1.25 });
    batch.add(itemArt(item), x + corner, y + corner, { scale: 1.2 });
  }
}

/** A picture of a layout as it would look if it were built. */
export function thumbnailOf(layout: Layout): Art {
  const { x, y, width, height } = boundsOf(layout);
  const roofs = layout.map((placement) => {
    const { size } = BUILDINGS.get(placement.type);
    return ROOF_UNITS_PER_TILE * size - 100 * (placement.y - y);
  });
  const top = roofs.reduce((highest, roof) => Math.max(highest, roof), MARGIN_UNITS);
  // A bridge on its own is shown with the tiles that it spans.
  const span = layout.length === 1 && layout[0]?.settings?.span ? layout[0].settings.span - 0.4 : 0;
  return {
    bounds: [
      100 * x - MARGIN_UNITS,
      100 * y - top,
      100 * (width + span) + 2 * MARGIN_UNITS,
      100 * height + top + MARGIN_UNITS,
    ],
    paint(pen): void {
      const joints = jointsOf(layout);
      const batch = canvasBatch(pen);
      const isFlat = (index: number): boolean =>
        ['belt', 'pipe'].includes(BUILDINGS.get(layout[index]!.type).role) &&
        !layout[index]!.settings?.span;
      const order = [...layout.keys()].sort((a, b) => Number(isFlat(b)) - Number(isFlat(a)));
      for (const index of order) {
        drawFigure(batch, layout[index]!, joints[index]);
        drawLabel(batch, layout[index]!);
      }
    },
  };
}

/** The picture of a building, or of a circle by its recipe. */
export const slotArt = cached((slot: string) => thumbnailOf(layoutOf(toolInSlot(slot))));

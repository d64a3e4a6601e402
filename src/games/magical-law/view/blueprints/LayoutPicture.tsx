import { useMemo, type ReactNode } from 'react';
import { BUILDINGS } from '../../content/buildings';
import { boundsOf, type Layout } from '../../sim/blueprints/blueprint';
import type { Art } from '../art/art';
import { materialsOf } from '../art/buildings/catalogue';
import { SLATE, TIMBER } from '../art/palette';
import { Picture } from '../parts/Picture';
import { thumbnailOf } from '../scene/thumbnails';

/** Buildings in a picture of more than this would be slow to paint and too small to tell apart. */
const MOST_PICTURED = 250;

/** A plan in coloured blocks, as in the map view. */
function blockPlanOf(layout: Layout): Art {
  const { width, height } = boundsOf(layout);
  return {
    bounds: [0, 0, width, height],
    paint({ context }): void {
      for (const { type: id, x, y } of layout) {
        const type = BUILDINGS.get(id);
        context.fillStyle =
          type.role === 'belt' ? TIMBER : type.role === 'pipe' ? SLATE : materialsOf(type).roof;
        context.fillRect(x, y, type.size, type.size);
      }
    },
  };
}

export function LayoutPicture({
  layout,
  size,
  width,
}: {
  layout: Layout;
  size: number;
  width: number;
}): ReactNode {
  const art = useMemo(
    () => (layout.length > MOST_PICTURED ? blockPlanOf : thumbnailOf)(layout),
    [layout],
  );
  return <Picture art={art} size={size} width={width} />;
}

import { CROPS } from '../../content/recipes';
import { SOIL } from '../../content/tuning';
import type { Layout } from '../../sim/blueprints/blueprint';
import { plotOf } from '../../sim/laws/forest/soil';
import { grown, square, tilesOf, type Point } from '../../sim/map/geometry';

const NUDGES = tilesOf(grown(square({ x: 0, y: 0 }, 1), SOIL.plotTiles / 2)).sort(
  (first, second) => Math.hypot(first.x, first.y) - Math.hypot(second.x, second.y),
);

/** A rotation works only if each of its plots has every crop, so it snaps to the nearest place where they do. */
export function cornerOnPlots(layout: Layout, corner: Point): Point {
  const planters = layout.filter(({ settings }) => CROPS.some(({ id }) => id === settings?.recipe));
  const isWhole = (at: Point): boolean => {
    const plots = new Map<string, Set<unknown>>();
    for (const { x, y, settings } of planters) {
      const plot = plotOf({ x: at.x + x, y: at.y + y });
      const key = `${plot.x},${plot.y}`;
      plots.set(key, (plots.get(key) ?? new Set()).add(settings?.recipe));
    }
    return [...plots.values()].every(({ size }) => size === CROPS.length);
  };
  return NUDGES.map(({ x, y }) => ({ x: corner.x + x, y: corner.y + y })).find(isWhole) ?? corner;
}

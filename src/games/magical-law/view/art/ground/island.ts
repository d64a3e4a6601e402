import { LANDS, MAP_AREA, type Land, type Area } from '../../../content/lands';
import { grown } from '../../../sim/map/geometry';
import { driftAt } from './scatter';

const [EAST, SOUTH] = [MAP_AREA.x + MAP_AREA.width, MAP_AREA.y + MAP_AREA.height];
/** The island with its coast and enough sea to frame it. */
export const WORLD_AREA = grown(MAP_AREA, 12);

const LEAST_SHORE_TILES = 5;
export const MOST_SHORE_TILES = 20;

/** The land whose colours a spot wears. Unlike the rules, it takes in borders and the shore. */
export function nearestLand(x: number, y: number): Land {
  const gap = ({ area }: Land): number =>
    Math.max(area.x - x, x - area.x - area.width, 0) +
    Math.max(area.y - y, y - area.y - area.height, 0);
  return LANDS.all.reduce((nearest, land) => (gap(land) < gap(nearest) ? land : nearest));
}

/** A land's area, run out to sea on each side where it has no neighbour. */
export function withShore({ area }: Land): Area {
  const reach = (touchesEdge: boolean): number => (touchesEdge ? MOST_SHORE_TILES : 0.5);
  const west = reach(area.x === MAP_AREA.x);
  const north = reach(area.y === MAP_AREA.y);
  return {
    x: area.x - west,
    y: area.y - north,
    width: area.width + west + reach(area.x + area.width === EAST),
    height: area.height + north + reach(area.y + area.height === SOUTH),
  };
}

function shoreTiles(x: number, y: number): number {
  return LEAST_SHORE_TILES + 11 * driftAt(x, y, 19, 1) ** 2 + 3 * driftAt(x, y, 5, 2);
}

function traceCoast(): Path2D {
  const coast = new Path2D();
  const reach = (x: number, y: number, angle: number): void => {
    const shore = shoreTiles(x + 8 * Math.cos(angle), y + 8 * Math.sin(angle));
    coast.lineTo(100 * (x + shore * Math.cos(angle)), 100 * (y + shore * Math.sin(angle)));
  };
  const corners = [
    [MAP_AREA.x, MAP_AREA.y],
    [EAST, MAP_AREA.y],
    [EAST, SOUTH],
    [MAP_AREA.x, SOUTH],
  ] as const;
  corners.forEach(([x, y], side) => {
    const outward = ((side - 1) * Math.PI) / 2;
    for (let turn = -Math.PI / 2; turn < 0; turn += 0.1) {
      reach(x, y, outward + turn);
    }
    for (let step = 0; step < (side % 2 === 0 ? MAP_AREA.width : MAP_AREA.height); step++) {
      reach(x - step * Math.sin(outward), y + step * Math.cos(outward), outward);
    }
  });
  coast.closePath();
  return coast;
}

let coast: Path2D | undefined;

export function coastline(): Path2D {
  return (coast ??= traceCoast());
}

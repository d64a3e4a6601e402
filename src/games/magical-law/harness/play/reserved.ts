import { KEEP_SITE, LEY_SPRINGS } from '../../content/lands';
import { RECIPES } from '../../content/recipes';
import { shifted } from '../../content/sketch';
import type { Placement } from '../../sim/commands';
import { ahead, type Point, rimOf, square } from '../../sim/map/geometry';
import { buildingAt } from '../../sim/map/grid';
import type { State } from '../../sim/state';
import { LEY_ROW_CIRCLES, LEY_ROWS, leyCircle, leyTrunks } from '../layout/great-works';
import { rowOf } from '../layout/rows';

const KEEP_TILES = 5;
const DRIVEWAY_TILES = 3;

/** Every other door on the Keep's north and south walls, with the start of a belt. */
function hatchPlots(): Placement[][] {
  return rimOf(square(KEEP_SITE, KEEP_TILES))
    .filter(({ x, outward }) => outward % 2 === 1 && (x - KEEP_SITE.x) % 2 === 0)
    .map((door) =>
      Array.from({ length: DRIVEWAY_TILES }, (_, tiles) => ({
        type: 'belt',
        ...ahead(door, door.outward, tiles),
        direction: door.outward,
      })),
    );
}

function leyPlots(): Placement[][] {
  const recipe = RECIPES.get('leystone');
  const { placements } = rowOf(leyCircle(recipe), Object.keys(recipe.inputs), LEY_ROW_CIRCLES);
  return [leyTrunks(), ...LEY_ROWS.map((origin) => shifted(placements, origin))];
}

const SPRINGS = LEY_SPRINGS.map(({ x, y }): Placement[] => [
  { type: 'ley-tap', x, y, direction: 0 },
]);
let plots: Placement[][] | undefined;

/** What can stand nowhere else has its ground kept clear, until it is built or is about to be, at one of `origins`. */
export function reservedPlots(state: State, origins: readonly Point[] = []): Placement[][] {
  if (state.mode === 'portal' || state.mode === 'short') {
    return SPRINGS;
  }
  plots ??= [...SPRINGS, ...hatchPlots(), ...leyPlots()];
  const isWaiting = ({ x, y }: Point): boolean =>
    !buildingAt(state, x, y) && !origins.some((origin) => origin.x === x && origin.y === y);
  return plots.filter(([first]) => isWaiting(first!));
}

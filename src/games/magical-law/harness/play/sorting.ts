import type { Script } from '../../../../core/bots';
import { FOLD_Y } from '../../content/lands';
import { twinPlacement } from '../../sim/laws/mirror/law';
import type { Point } from '../../sim/map/geometry';
import { footprint } from '../../sim/map/grid';
import { isTrading } from '../../sim/portal/portal';
import type { Building, State } from '../../sim/state';
import { picker, twinSorter } from '../layout/modules';
import { lengthOf } from '../layout/router';
import type { Port, Station } from '../layout/stations';
import { type Builder, portAt, portOf } from './builder';

const CLOSE_TWIN_TILES = 12;
/** The sorter's own belt, and a little to spare. */
const SORTER_TILES = 3;

/**
 * South of the fold, where a parted pair takes its echoes. When twins stand far apart, only the nearer
 * one's can be had whole.
 */
function echoSortingSpot(twins: readonly Point[]): Point {
  const south = twins.find(({ y }) => y >= FOLD_Y)!;
  const isClose = south.y - FOLD_Y < CLOSE_TWIN_TILES;
  return isClose ? { x: south.x, y: FOLD_Y + 1 } : south;
}

/** Sorts what a pair gives. What is not wanted goes to the stock, and if that is plates they can be had from `spare`. */
export function* partEchoes(
  builder: Builder,
  pair: Station,
  item: string,
  isHeavy: boolean,
): Script<{ port: Port; spare: Port | null }> {
  const twins = [pair.outlet, twinPlacement(pair.outlet)];
  const feeds = twins.map((twin) => ({ ...portAt(twin, item, 'mirror'), spoiltTiles: Infinity }));
  const { buildings, outlet, routes } = yield* builder.station({
    module: twinSorter(item),
    land: 'mirror',
    near: item === 'echo' ? echoSortingSpot(twins) : pair.outlet,
    feeds,
    isHeavy,
  });
  const port = portAt(outlet, item, 'mirror');
  const spoiltTiles = port.spoiltTiles - Math.min(...routes.map(lengthOf)) - SORTER_TILES;
  const tap = buildings.find(({ settings }) => settings?.overflow !== undefined);
  return {
    port: { ...port, spoiltTiles, isHeavy },
    spare: tap ? portAt(tap, 'mirror-plate', 'mirror') : null,
  };
}

/** Parts an item from its by-product, which goes to the stock. */
export function* pickOut(builder: Builder, mixed: Port): Script<Port> {
  const { item, land, area: near, isHeavy } = mixed;
  const { outlet } = yield* builder.station({ module: picker(item), land, near, feeds: [mixed] });
  return { ...portAt(outlet, item, land), isHeavy };
}

export function openPortal(state: State): Building {
  return [...state.works].find((each) => isTrading(state, each))!;
}

/** Picks one item out of what the other side sends, and sends the rest to the stock. */
export function* sortReturns(builder: Builder, item: string): Script<Port> {
  const portal = openPortal(builder.state);
  // The ground right beside it is needed for all its other belts.
  const returns = { ...portOf(item, 'kingdom', footprint(portal)), readyTiles: portal.type.size };
  return yield* pickOut(builder, returns);
}

import type { Script } from '../../../../core/bots';
import { FOLD_Y } from '../../content/lands';
import { areaOf, footprint } from '../../sim/map/grid';
import { isTrading } from '../../sim/portal/portal';
import type { Building, State } from '../../sim/state';
import { ECHO_SORTER } from '../layout/modules';
import { lengthOf } from '../layout/router';
import type { Port, Station } from '../layout/stations';
import { type Builder, portOf } from './builder';
import { middleOf } from './origins';

const CLOSE_TWIN_TILES = 12;
/** The sorter's own belt, and a little to spare. */
const SORTER_TILES = 3;

/** Filters face east: what they pick out leaves that way, and the rest by any other. */
function* keepOneSide(builder: Builder, filter: Port, wantsPicked: boolean): Script<Port> {
  const picked: Port = { ...filter, exits: [0] };
  const rest: Port = { ...filter, exits: [1, 2, 3] };
  yield* builder.store({ ...(wantsPicked ? rest : picked), spoiltTiles: Infinity });
  return wantsPicked ? picked : rest;
}

/** Sorts what a pair gives, and sends the half that is not wanted to the stock. */
export function* partEchoes(builder: Builder, { buildings }: Station, item: string): Script<Port> {
  const feeds = buildings.map((twin) => ({
    ...portOf(item, 'mirror', areaOf(twin)),
    spoiltTiles: Infinity,
  }));
  // When twins stand far apart, only the nearer one's echoes can be had whole.
  const isClose = Math.abs(buildings[0]!.y - FOLD_Y) <= CLOSE_TWIN_TILES;
  const near = isClose ? middleOf(buildings) : buildings[0]!;
  const { outlet, routes } = yield* builder.station({
    module: ECHO_SORTER,
    land: 'mirror',
    near,
    feeds,
  });
  const port = portOf(item, 'mirror', areaOf(outlet));
  const spoiltTiles = port.spoiltTiles - Math.min(...routes.map(lengthOf)) - SORTER_TILES;
  return yield* keepOneSide(builder, { ...port, spoiltTiles }, item === 'echo');
}

/** Parts an item from its by-product, which goes to the stock. */
export function* pickOut(builder: Builder, mixed: Port): Script<Port> {
  const { outlet } = yield* builder.through(mixed, 'filter', { item: mixed.item });
  return yield* keepOneSide(builder, portOf(mixed.item, mixed.land, areaOf(outlet)), true);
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

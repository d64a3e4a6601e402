import type { Script } from '../../../../core/bots';
import { KEEP_SITE, type LandId } from '../../content/lands';
import { ahead, type Point, rimOf } from '../../sim/map/geometry';
import { areaOf, footprint } from '../../sim/map/grid';
import type { State } from '../../sim/state';
import { Draft } from '../layout/draft';
import { single } from '../layout/modules';
import type { Port } from '../layout/stations';
import { type Builder, portOf, unlessNoRoom } from './builder';

const DOORS_TRIED = 3;

/** The tiles against the Keep that have room for a hatch and the start of its belt. */
export function freeDoors(state: State): Point[] {
  const draft = new Draft(state);
  const keep = [...state.works].find(({ type }) => type.effect === 'holds-hatches');
  return (keep ? rimOf(footprint(keep)) : []).filter((door) =>
    [door, ahead(door, door.outward)].every(({ x, y }) => draft.groundAt(x, y) === 'clear'),
  );
}

/** Brings an item out of the stock. */
export function* openHatch(builder: Builder, item: string): Script<Port> {
  const origins = freeDoors(builder.state);
  const { outlet } = yield* builder.station(
    { module: single('hatch', { item }), land: 'kingdom', near: KEEP_SITE, feeds: [], origins },
    'hatch',
  );
  return portOf(item, 'kingdom', areaOf(outlet));
}

/** Brings it on into a land. The ground by the Keep is crowded, so a hatch may prove to be walled in. */
export function* fetchFromStock(
  builder: Builder,
  item: string,
  land: LandId,
  toward: Point,
): Script<Port | null> {
  for (let tries = 0; tries < DOORS_TRIED; tries++) {
    const hatch = yield* unlessNoRoom(openHatch(builder, item));
    const port = hatch && (yield* unlessNoRoom(builder.carry(hatch, land, toward)));
    if (port) {
      return port;
    }
  }
  return null;
}

import type { Script } from '../../../../core/bots';
import { ahead, type Point, rimOf } from '../../sim/map/geometry';
import { areaOf, footprint, keepOf } from '../../sim/map/grid';
import type { State } from '../../sim/state';
import { Draft } from '../layout/draft';
import { single } from '../layout/modules';
import type { Port } from '../layout/stations';
import { type Builder, NoRoom, portOf, unlessNoRoom } from './builder';

/** The tiles against the Keep that have room for a hatch and the start of its belt. */
export function freeDoors(state: State): Point[] {
  const draft = new Draft(state);
  const keep = keepOf(state);
  return (keep ? rimOf(footprint(keep)) : []).filter((door) =>
    [door, ahead(door, door.outward)].every(({ x, y }) => draft.groundAt(x, y) === 'clear'),
  );
}

/** Brings an item out of the stock. Each door is tried alone, since the ground before the others stays reserved. */
export function* openHatch(builder: Builder, item: string): Script<Port> {
  const module = single('hatch', { item });
  for (const door of freeDoors(builder.state)) {
    const station = yield* unlessNoRoom(
      builder.station({ module, land: 'kingdom', near: door, feeds: [], origins: [door] }, 'hatch'),
    );
    if (station) {
      return portOf(item, 'kingdom', areaOf(station.outlet));
    }
  }
  throw new NoRoom('Every door of the Keep is taken or walled in.');
}

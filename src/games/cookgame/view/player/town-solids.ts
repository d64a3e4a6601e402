import { boxAround, boxHolds, type Box } from '../../content/town/shapes';
import { GATES, OBSTACLES, PROPERTIES } from '../../content/town/town';
import { districtOpen, owns } from '../../sim/career/ranks';
import { traitsOf } from '../../sim/effects/traits';
import { stationAt } from '../../sim/production/stations';
import type { ReadonlyState } from '../../sim/state/state';
import { stakeoutBoxes } from '../props/stakeout';
import { getScenery } from '../scenery/scenery';
import type { Solid } from './collision';
import { clears } from './hop';
import { SOLIDS } from './solids';

const STATION_METRES = 1.3;

export function fixedSolids(): Solid[] {
  return [...SOLIDS, ...getScenery().posts];
}

/** Shut gates, unsold properties, stations, the police car and what feuds leave behind. */
export function changingSolids(state: ReadonlyState, clutter: readonly Box[]): Box[] {
  const stations = PROPERTIES.flatMap(({ slots }) => slots)
    .filter(({ id }) => stationAt(state, id))
    .map(({ object }) => boxAround(object, STATION_METRES, STATION_METRES));
  return [
    ...GATES.filter(({ opens }) => !districtOpen(state, opens)).map(({ box }) => box),
    ...PROPERTIES.filter(({ id }) => !owns(state, id)).map(({ box }) => box),
    // What appears on top of the player turns solid only once they have stepped out of it.
    ...[
      ...OBSTACLES.filter(({ id }) => !clears(traitsOf(state), id)).map(({ box }) => box),
      ...stations,
      ...stakeoutBoxes(state),
      ...clutter,
    ].filter((box) => !boxHolds(box, state.player)),
  ];
}

import { ITEM_BY_CODE } from '../content/items';
import { tracksOf } from '../sim/belts/track';
import { unaccountedMass } from '../sim/goods/audit';
import { tilesOf } from '../sim/map/geometry';
import { buildingAt, footprint, touching } from '../sim/map/grid';
import { landAt } from '../sim/map/terrain';
import type { Building, State } from '../sim/state';

function faultOf(state: State, building: Building): string | null {
  const { type, track, networks, hopper, stored } = building;
  if (tilesOf(footprint(building)).some(({ x, y }) => buildingAt(state, x, y) !== building)) {
    return 'does not hold its tiles';
  }
  if (hopper < 0 || Object.values(stored).some((count) => count <= 0)) {
    return 'holds less than nothing';
  }
  if ((type.role === 'belt') !== (track !== null) || (type.medium && networks.length !== 1)) {
    return 'is not joined up';
  }
  if (track && track.land !== landAt(state, building.x, building.y)) {
    return 'is on a track from another land';
  }
  if (
    building.links.some(
      ({ target }) =>
        !touching(state, building).includes(target!) ||
        !target!.inputs.some(({ source }) => source === building),
    )
  ) {
    return 'is linked to what it does not touch';
  }
  const carriesFluid = tracksOf(building).some((each) =>
    each.riders(state.tick).some(({ item }) => ITEM_BY_CODE[item]!.fluid),
  );
  return carriesFluid ? 'carries a fluid' : null;
}

export function checkInvariants(state: State): void {
  const mass = unaccountedMass(state);
  if (mass !== 0) {
    throw new Error(`The ledger is out by ${mass} at tick ${state.tick}.`);
  }
  if (Object.values(state.stock).some((count) => count <= 0)) {
    throw new Error('The stock holds less than nothing.');
  }
  for (const building of state.buildings.values()) {
    const fault = faultOf(state, building);
    if (fault) {
      throw new Error(`The ${building.type.id} at ${building.x}, ${building.y} ${fault}.`);
    }
  }
}

import { ITEM_BY_CODE } from '../../content/items';
import { tracksOf } from '../belts/track';
import type { Building, ReadonlyState } from '../state';
import { massOf } from './ledger';

function massWithin(state: ReadonlyState, building: Building): number {
  const { type, recipe, job, tray } = building;
  const [network] = building.networks;
  const riders = tracksOf(building).flatMap((track) => track.riders(state.tick));
  return (
    (state.free ? 0 : massOf(type.cost)) +
    massOf(building.stored) +
    (job && recipe ? massOf(recipe.inputs) : 0) +
    tray.reduce((mass, { item }) => mass + item.mass, 0) +
    riders.reduce((mass, { item }) => mass + ITEM_BY_CODE[item]!.mass, 0) +
    (network?.members[0] === building ? network.fluidCount * (network.fluid?.mass ?? 0) : 0)
  );
}

/** Weighs everything that exists, and returns what the ledger can't explain: always 0. */
export function unaccountedMass(state: ReadonlyState): number {
  let mass = massOf(state.stock);
  for (const building of state.buildings.values()) {
    mass += massWithin(state, building);
  }
  return mass - (state.ledger.gained - state.ledger.spent);
}

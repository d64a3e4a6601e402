import { ITEM_BY_CODE } from '../../content/items';
import { tracksOf } from '../belts/track';
import { goodsIn } from '../machines/hopper';
import type { Building, ReadonlyState, Track } from '../state';
import { massOf } from './ledger';

function massOn(track: Track): number {
  let mass = 0;
  for (let index = 0; index < track.count; index++) {
    mass += ITEM_BY_CODE[track.itemAt(index)]!.mass;
  }
  return mass;
}

function massWithin(state: ReadonlyState, building: Building): number {
  const { type, recipe, job, tray } = building;
  const network = building.networks[0];
  return (
    (state.free ? 0 : massOf(type.cost)) +
    massOf(goodsIn(building)) +
    (job && recipe ? massOf(recipe.inputs) : 0) +
    tray.reduce((mass, { item }) => mass + item.mass, 0) +
    tracksOf(building).reduce((mass, track) => mass + massOn(track), 0) +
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

import type { DistrictId } from '../../content/town/shapes';
import { DEMAND } from '../../content/tuning';
import type { Product } from '../mixing/table';
import type { Market, ReadonlyState, State } from '../state/state';

/** Below this, staleness is forgotten, so that the record stays short. */
const TRACE = 0.001;

export function marketOf(state: ReadonlyState, district: DistrictId): Market {
  return state.markets.find((market) => market.districtId === district) as Market;
}

/** From 0 to 1: how tired the district is of this base and these effects, on average. */
export function stalenessOf(market: Market, { baseId, effects }: Product): number {
  const traits = [baseId, ...effects];
  return traits.reduce((sum, id) => sum + (market.staleness[id] ?? 0), 0) / traits.length;
}

export function flood(market: Market, { baseId, effects }: Product, units: number): void {
  market.glut = Math.min(1, market.glut + units * DEMAND.glutPerUnit);
  for (const id of [baseId, ...effects]) {
    const staleness = (market.staleness[id] ?? 0) + units * DEMAND.stalenessPerUnit;
    market.staleness[id] = Math.min(1, staleness);
  }
}

export function passMarketSecond(state: State): void {
  for (const market of state.markets) {
    market.glut = market.glut < TRACE ? 0 : market.glut * (1 - DEMAND.glutFade);
    for (const [id, staleness] of Object.entries(market.staleness)) {
      if (staleness < TRACE) {
        delete market.staleness[id];
      } else {
        market.staleness[id] = staleness * (1 - DEMAND.stalenessFade);
      }
    }
  }
}

export function refreshDemand(state: State): void {
  for (const market of state.markets) {
    market.glut = 0;
    market.staleness = {};
  }
  for (const customer of state.customers) {
    customer.fullness = 0;
  }
}

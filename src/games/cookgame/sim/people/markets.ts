import { pick } from '../../../../core/random';
import { EFFECTS } from '../../content/products/effects';
import type { DistrictId } from '../../content/town/shapes';
import { DISTRICTS } from '../../content/town/town';
import { TRENDSETTER_ID } from '../../content/trouble/rivals';
import { DEMAND } from '../../content/tuning';
import { sendMessage } from '../career/accounts';
import { districtOpen, hasFeature } from '../career/ranks';
import type { Handlers } from '../handlers';
import type { Product } from '../mixing/table';
import { tablesOf } from '../new-town/tables';
import type { Emit } from '../state/events';
import type { Market, ReadonlyState, State } from '../state/state';
import { dayOf } from '../town/clock';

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

export function shiftCrazes(state: State, emit: Emit): void {
  if (!hasFeature(state, 'crazes')) {
    return;
  }
  const topTier = state.rank >= DEMAND.rareCrazesAtRank ? 3 : 2;
  const crazes: Record<string, string> = {};
  for (const { id } of DISTRICTS) {
    const market = marketOf(state, id);
    const candidates = tablesOf(state)
      .customers.all.filter((customer) => customer.district === id)
      .flatMap((customer) => customer.likes)
      .filter((effect) => effect !== market.crazeEffectId && EFFECTS.get(effect).tier <= topTier);
    market.crazeEffectId = pick(state.random, candidates);
    if (districtOpen(state, id)) {
      crazes[id] = market.crazeEffectId;
    }
  }
  sendMessage(state, { code: 'crazes', crazes }, 'plain', emit);
}

export function reviewCrazes(state: State, emit: Emit): void {
  if (dayOf(state) % DEMAND.crazeDays === 0) {
    shiftCrazes(state, emit);
  }
}

export const crazeHandlers: Handlers<'startCraze'> = {
  startCraze(state, { districtId, effectId }) {
    if (!state.rivals.some(({ id, boughtOut }) => id === TRENDSETTER_ID && boughtOut)) {
      return { code: 'noDownline' };
    }
    if (state.lastCrazeDay === dayOf(state)) {
      return { code: 'oneCrazeADay' };
    }
    return (emit) => {
      marketOf(state, districtId as DistrictId).crazeEffectId = effectId;
      state.lastCrazeDay = dayOf(state);
      sendMessage(state, { code: 'crazes', crazes: { [districtId]: effectId } }, 'good', emit);
    };
  },
};

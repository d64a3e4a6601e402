import { pick } from '../../../../core/random';
import { EFFECTS } from '../../content/products/effects';
import type { DistrictId } from '../../content/town/shapes';
import { DISTRICTS } from '../../content/town/town';
import { TRENDSETTER_ID } from '../../content/trouble/rivals';
import { DEMAND } from '../../content/tuning';
import { sendMessage } from '../career/accounts';
import { districtOpen, hasFeature } from '../career/ranks';
import type { Handlers } from '../handlers';
import { tablesOf } from '../new-town/tables';
import type { Emit } from '../state/events';
import type { State } from '../state/state';
import { dayOf } from '../town/clock';
import { marketOf } from './markets';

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

import { formatMoney } from '../../../core/format';
import type { GameText, Summary } from '../../../core/game-text';
import { TOP_RANK } from '../content/career/ranks';
import { TICKS_PER_SECOND } from '../content/tuning';
import { tallyOf } from '../sim/career/accounts';
import type { Rejection } from '../sim/rejections';
import type { ReadonlyState } from '../sim/state/state';
import { dayOf } from '../sim/town/clock';
import { rankName } from './ranks';
import { explain } from './rejections';

function summarize(state: ReadonlyState): Summary {
  const rank = rankName(state.rank);
  return {
    headline: state.town?.daily
      ? `Daily town: ${formatMoney(tallyOf(state, 'earned'))} taken`
      : `Day ${dayOf(state)}: ${state.sandbox ? 'sandbox' : rank}, ${formatMoney(state.cash)}`,
    rank,
    rankNumber: state.rank,
    topRank: state.rank === TOP_RANK,
    xp: state.xp,
    cash: state.cash,
    heat: Math.round(state.heat),
    day: dayOf(state),
    minutesPlayed: Math.floor(state.tick / TICKS_PER_SECOND / 60),
    recipes: state.recipes.length,
    properties: state.properties.length,
    employees: state.employees.length,
    dealers: state.dealers.length,
    ordersDelivered: tallyOf(state, 'ordersDelivered'),
    busts: tallyOf(state, 'busts'),
    favours: tallyOf(state, 'favours'),
    showdownsWon: tallyOf(state, 'showdownsWon'),
    nightRuns: tallyOf(state, 'nightRuns'),
    ending: tallyOf(state, 'launches') > 0,
  };
}

export const text: GameText<ReadonlyState, Rejection> = { explain, summarize };

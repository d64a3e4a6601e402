import type { ExplainedRejection, GameText, Summary } from '../../../core/game-text';
import { TOP_RANK } from '../content/career/ranks';
import { TICKS_PER_SECOND } from '../content/tuning';
import { tallyOf } from '../sim/career/accounts';
import { rankName } from '../sim/career/ranks';
import type { State } from '../sim/state/state';
import { dayOf } from '../sim/town/clock';
import { money } from '../sim/words';

function summarize(state: State): Summary {
  const rank = rankName(state.rank);
  return {
    headline: `Day ${dayOf(state)}: ${state.sandbox ? 'sandbox' : rank}, ${money(state.cash)}`,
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
  };
}

export const text: GameText<State> = {
  explain: (rejection) => (rejection as ExplainedRejection).reason,
  summarize,
};

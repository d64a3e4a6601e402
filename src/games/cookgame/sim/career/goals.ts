import { GOALS, type Goal, type Measure } from '../../content/career/goals';
import type { Tally } from '../../content/career/tallies';
import type { Emit } from '../state/events';
import type { ReadonlyState, State } from '../state/state';
import { earn, gainXp, tallyOf } from './accounts';

export function measure(state: ReadonlyState, what: Measure): number {
  const [kind, id] = what.split(':');
  switch (kind) {
    case 'station':
      return state.stations.filter((station) => station.kind === id).length;
    case 'luxury':
      return state.luxuries.filter((luxury) => luxury === id).length;
    case 'properties':
    case 'employees':
    case 'dealers':
      return state[kind].length;
    case 'upgrades':
      return state.properties.reduce((sum, property) => sum + property.upgrades.length, 0);
    case 'regulars':
      return state.customers.filter((customer) => customer.standing === 'regular').length;
    case 'rulesKnown':
      return state.knownRules.length;
    case 'rivalsBoughtOut':
      return state.rivals.filter((rival) => rival.boughtOut).length;
    default:
      return tallyOf(state, what as Tally);
  }
}

export function openGoals(state: ReadonlyState): Goal[] {
  return GOALS.all.filter((goal) => goal.rank <= state.rank && !state.goalsDone.includes(goal.id));
}

export function settleGoals(state: State, emit: Emit): void {
  for (const goal of openGoals(state)) {
    if (measure(state, goal.measure) >= goal.atLeast) {
      state.goalsDone.push(goal.id);
      gainXp(state, goal.xp);
      earn(state, goal.cash, 'rewards', emit);
      emit({ type: 'goalDone', goalId: goal.id });
    }
  }
}

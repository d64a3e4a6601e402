import { GOALS, type PanelTab, type Goal, type Measure } from '../../content/career/goals';
import type { Tally } from '../../content/career/tallies';
import type { Emit } from '../state/events';
import type { State } from '../state/state';
import { earn, gainXp, tallyOf } from './accounts';
import { detourFor, whyNoBuyers } from './detours';
import { isAfterHours, nextErrand, resolvePointer, type Target } from './guide';
import { rankProgress } from './ranks';

export interface GoalView {
  text: string;
  count: number;
  needed: number;
  /** What has to be done first, if anything. */
  hint: string | null;
  /** Where to put the marker. */
  target: Target | null;
  /** The panel that leads to it. */
  tab: PanelTab | null;
}

function measure(state: State, what: Measure): number {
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

export function openGoals(state: State): Goal[] {
  return GOALS.all.filter((goal) => goal.rank <= state.rank && !state.goalsDone.includes(goal.id));
}

function leadTo(state: State, target: Target | null): Pick<GoalView, 'hint' | 'target'> {
  return { hint: target ? null : whyNoBuyers(state), target };
}

export function viewGoal(state: State, goal: Goal): GoalView {
  const [kind, id] = goal.pointer.split(':');
  const tab = kind === 'tab' ? (id as PanelTab) : null;
  const way = tab
    ? { hint: null, target: null }
    : leadTo(state, resolvePointer(state, goal.pointer));
  return {
    text: goal.text,
    count: Math.min(measure(state, goal.measure), goal.atLeast),
    needed: goal.atLeast,
    tab,
    ...way,
    ...detourFor(state, goal),
  };
}

function reminder(text: string, target: Target | null): GoalView {
  return { text, count: 0, needed: 1, hint: null, target, tab: null };
}

/** A goal that was passed over gives way to those of the player's present rank. */
export function currentGoal(state: State): GoalView {
  if (isAfterHours(state) && tallyOf(state, 'sleeps') === 0) {
    return reminder('The town has gone to bed. Sleep until morning', resolvePointer(state, 'bed'));
  }
  const open = openGoals(state);
  const goal = open.find(({ rank }) => rank >= state.rank - 1) ?? open[0];
  if (goal) {
    return viewGoal(state, goal);
  }
  const { nextName, xp, from, to } = rankProgress(state);
  if (to === null) {
    return reminder('You own the Moon. Carry on', null);
  }
  const text = `Sell your way up to ${nextName}`;
  return {
    text,
    count: xp - from,
    needed: to - from,
    tab: null,
    ...leadTo(state, nextErrand(state)),
  };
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

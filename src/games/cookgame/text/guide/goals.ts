import type { Goal, PanelTab } from '../../content/career/goals';
import { tallyOf } from '../../sim/career/accounts';
import { measure, openGoals } from '../../sim/career/goals';
import type { ReadonlyState } from '../../sim/state/state';
import { rankProgress } from '../ranks';
import { detourFor, whyNoBuyers } from './detours';
import { isAfterHours, nextErrand, resolvePointer, type Target } from './targets';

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

function leadTo(state: ReadonlyState, target: Target | null): Pick<GoalView, 'hint' | 'target'> {
  return { hint: target ? null : whyNoBuyers(state), target };
}

export function viewGoal(state: ReadonlyState, goal: Goal): GoalView {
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
export function currentGoal(state: ReadonlyState): GoalView {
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

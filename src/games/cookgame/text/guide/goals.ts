import type { Goal, PanelTab } from '../../content/career/goals';
import { tallyOf } from '../../sim/career/accounts';
import { measure, openGoals } from '../../sim/career/goals';
import { feteIsOpen, rocketIsWaiting } from '../../sim/showdowns/showdowns';
import type { ReadonlyState } from '../../sim/state/state';
import { isRunningHour } from '../../sim/trouble/night-runs';
import { rankProgress } from '../ranks';
import { briefing, detourFor, favourOnOffer, whyNoBuyers } from './detours';
import {
  AT_FETE,
  isAfterHours,
  nextErrand,
  resolvePointer,
  towardAnswer,
  type Target,
} from './targets';

export interface GoalView {
  text: string;
  count: number;
  needed: number;
  /** What has to be done first, if anything. */
  hint: string | null;
  /** Where to put the marker. */
  target: Target | null;
  /** The additive that the hint names. */
  additiveId?: string;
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
    hint: briefing(state, goal) ?? way.hint,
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
  if (rocketIsWaiting(state)) {
    return reminder('The Moon is yours. Nan is waiting at the stage', AT_FETE);
  }
  // What has to wait for its hour gives way to what can be done now.
  const waits = ({ pointer }: Goal): boolean =>
    (pointer === 'crate' && !(state.nightRun && isRunningHour(state))) ||
    (pointer === 'fete' && !feteIsOpen(state));
  const open = openGoals(state).sort((a, b) => Number(waits(a)) - Number(waits(b)));
  const goal = open.find(({ rank }) => rank >= state.rank - 1) ?? open[0];
  if (goal) {
    return viewGoal(state, goal);
  }
  const { nextName, xp, from, to } = rankProgress(state);
  if (to === null) {
    return reminder(
      state.moonWon ? 'You own the Moon. Carry on' : 'Win the last fête',
      feteIsOpen(state) ? AT_FETE : null,
    );
  }
  // A favour is a new problem, and worth many sales, so it is offered before another round.
  const favour = favourOnOffer(state);
  return {
    text: `${favour ? 'Work' : 'Sell'} your way up to ${nextName}`,
    count: xp - from,
    needed: to - from,
    tab: null,
    ...(favour ? { hint: favour, target: towardAnswer(state) } : leadTo(state, nextErrand(state))),
  };
}

import { currentDevice } from '../../../../shell/input/device';
import { LESSONS } from '../../content/career/goals';
import { openGoals } from '../../sim/career/goals';
import type { ReadonlyState } from '../../sim/state/state';
import { reveal } from './kit/reveal';

/** The additives that the present goal would have a new player buy and mix, in order. */
export function lessonOf(state: ReadonlyState): readonly string[] {
  return (state.rank === 0 && LESSONS[openGoals(state)[0]?.id ?? '']) || [];
}

/** A ref for what a lesson rings. Were the pad's ring elsewhere, each would look like what A will press. */
export function leadPadTo(element: HTMLElement | null): void {
  if (currentDevice() === 'gamepad') {
    element?.focus();
  }
}

/** The same, for something that a small screen may have scrolled away. */
export function leadTo(element: HTMLElement | null): void {
  leadPadTo(element);
  reveal(element);
}

import { currentDevice } from '../../../../shell/input/device';
import { LESSONS } from '../../content/career/goals';
import { openGoals } from '../../sim/career/goals';
import type { ReadonlyState } from '../../sim/state/state';
import { reveal } from './kit/reveal';

/** The additives that the present goal would have a new player buy and mix, in order. */
export function lessonOf(state: ReadonlyState): readonly string[] {
  return (state.rank === 0 && LESSONS[openGoals(state)[0]?.id ?? '']) || [];
}

/**
 * A ref for the thing that a lesson names, which a small screen may have scrolled away. A gamepad's
 * focus goes there too, or its ring and the lesson's would each look like what A will press.
 */
export function leadTo(element: HTMLElement | null): void {
  if (currentDevice() === 'gamepad') {
    element?.focus();
  }
  reveal(element);
}

import { isUnlocked } from '../research/unlocks';
import type { ReadonlyState } from '../state';

/** The other side makes its offers once the gate has traded. */
export function areContractsOpen(state: ReadonlyState): boolean {
  return isUnlocked(state, 'recipes', 'concord');
}

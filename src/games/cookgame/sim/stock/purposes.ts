import { suitsCargo } from '../effects/traits';
import { solves } from '../mixing/products';
import { openRiddles } from '../people/favours';
import { wouldWin } from '../showdowns/judging';
import type { ReadonlyState } from '../state/state';

/** Something that one unit of the right goods is wanted for. */
export interface Purpose {
  /** `showdown`, `run`, or a riddle's id. */
  id: string;
  suits(effects: readonly string[]): boolean;
}

/** The most pressing first. */
export function purposesOf(state: ReadonlyState): Purpose[] {
  const { showdown, nightRun } = state;
  const purposes = openRiddles(state).map((riddle): Purpose => ({
    id: riddle.id,
    suits: (effects) => solves(riddle, effects),
  }));
  if (nightRun) {
    purposes.unshift({ id: 'run', suits: (effects) => suitsCargo(nightRun.cargoId, effects) });
  }
  if (showdown) {
    purposes.unshift({ id: 'showdown', suits: (effects) => wouldWin(showdown, effects) });
  }
  return purposes;
}

import { suitsCargo } from '../effects/traits';
import { solves } from '../mixing/products';
import { openRiddles } from '../people/favours';
import { wouldWin } from '../showdowns/judging';
import type { Batch, ReadonlyState } from '../state/state';
import { batchesOf, isOneOff } from './batches';

/** Something that one unit of the right goods is wanted for. */
export interface Purpose {
  /** `showdown`, `run`, `inquiry`, or a riddle's id. */
  id: string;
  suits(effects: readonly string[]): boolean;
}

/** The most pressing first. */
export function purposesOf(state: ReadonlyState): Purpose[] {
  const { showdown, nightRun, inquiry } = state;
  const purposes = openRiddles(state).map((riddle): Purpose => ({
    id: riddle.id,
    suits: (effects) => solves(riddle, effects),
  }));
  if (inquiry) {
    purposes.unshift({ id: 'inquiry', suits: (effects) => effects.includes(inquiry.effectId) });
  }
  if (nightRun) {
    purposes.unshift({ id: 'run', suits: (effects) => suitsCargo(nightRun.cargoId, effects) });
  }
  if (showdown) {
    purposes.unshift({ id: 'showdown', suits: (effects) => wouldWin(showdown, effects) });
  }
  return purposes;
}

/**
 * How much of each batch can be sold without a second thought. A small batch that some purpose waits
 * for is kept whole, and failing that the last unit of a big one.
 */
export function forSale(state: ReadonlyState, form: 'bag' | 'stash'): Map<Batch, number> {
  const spare = new Map(batchesOf(state, form).map((batch) => [batch, batch.amount]));
  for (const { suits } of purposesOf(state)) {
    const [smallest] = batchesOf(state, form)
      .filter(({ effects }) => suits(effects))
      .sort((first, second) => first.amount - second.amount);
    if (smallest) {
      spare.set(smallest, isOneOff(smallest) ? 0 : spare.get(smallest)! - 1);
    }
  }
  return new Map([...spare].filter(([, units]) => units > 0));
}

import { DEEPS } from '../../content/contracts';
import { addTo, spendAll } from '../goods/ledger';
import { wakeAllWorks } from '../research/proofs';
import type { Building, State } from '../state';
import { disturbedLand, settleFactors } from './terms';

/** A rare draw has filled the entropy. */
export function disturb(state: State): void {
  state.contracts.disturbances++;
  state.contracts.concordsOwed = DEEPS.concordsToCalm;
  settleFactors(state);
  state.emit({ type: 'disturbed', land: disturbedLand(state)! });
}

/** Spends the concords that a way to the other side holds, on a land that is disturbed. */
export function soothe(state: State, { stored }: Building): void {
  const { contracts } = state;
  const count = Math.min(contracts.concordsOwed, stored['concord'] ?? 0);
  if (count === 0) {
    return;
  }
  const land = disturbedLand(state)!;
  addTo(stored, 'concord', -count);
  spendAll(state, { concord: count });
  contracts.concordsOwed -= count;
  if (contracts.concordsOwed === 0) {
    settleFactors(state);
    wakeAllWorks(state);
    state.emit({ type: 'calmed', land });
  }
}

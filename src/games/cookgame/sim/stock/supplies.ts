import type { ReadonlyState, State } from '../state/state';

export function supplyOf(state: ReadonlyState, id: string): number {
  return Object.hasOwn(state.supplies, id) ? (state.supplies[id] ?? 0) : 0;
}

export function addSupply(state: State, id: string, amount: number): void {
  state.supplies[id] = supplyOf(state, id) + amount;
}

export function spendSupply(state: State, id: string, amount: number): void {
  addSupply(state, id, -amount);
  if (state.supplies[id] === 0) {
    delete state.supplies[id];
  }
}

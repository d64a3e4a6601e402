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

export type Needs = Iterable<[itemId: string, amount: number]>;

/** How much of each thing that is needed is not at hand. */
export function shortfall(state: ReadonlyState, needs: Needs): [string, number][] {
  return [...needs]
    .map(([id, amount]): [string, number] => [id, amount - supplyOf(state, id)])
    .filter(([, missing]) => missing > 0);
}

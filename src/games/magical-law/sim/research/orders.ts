import { ITEMS } from '../../content/items';
import type { Order } from '../../content/research/node';
import { ORDER_GLANCE_SECONDS } from '../../content/tuning';
import type { ReadonlyState, State } from '../state';
import { ticksIn } from '../time/ticks';
import { finishIfProved } from './proofs';
import { orderOf } from './unlocks';

const SAMPLES_PER_MINUTE = 60 / ORDER_GLANCE_SECONDS;

/** How many were made in the minute up to the last glance. Nothing out of a hatch is made. */
export function madeLastMinute({ charts }: ReadonlyState, item: string): number {
  const samples = charts[0]!;
  const { index } = ITEMS.get(item);
  const before = samples.at(-1 - SAMPLES_PER_MINUTE) ?? samples[0];
  return before ? samples.at(-1)!.made[index]! - before.made[index]! : 0;
}

/** The goods of an order that are being made too slowly. */
export function shortfallsOf(state: ReadonlyState, { perMinute }: Order): string[] {
  return Object.keys(perMinute).filter((item) => madeLastMinute(state, item) < perMinute[item]!);
}

/** An order that has been held for its whole time stays met. */
export function glanceAtOrders(state: State): void {
  for (const proof of state.tick % ticksIn(ORDER_GLANCE_SECONDS) === 0
    ? [...state.research.open.values()]
    : []) {
    const { node, progress } = proof;
    const order = orderOf(state, node);
    if (order && progress.heldSeconds < order.seconds) {
      progress.heldSeconds =
        shortfallsOf(state, order).length === 0 ? progress.heldSeconds + ORDER_GLANCE_SECONDS : 0;
    }
    if (state.research.open.has(node.id)) {
      finishIfProved(state, proof);
    }
  }
}

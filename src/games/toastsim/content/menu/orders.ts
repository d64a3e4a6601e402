import type { Order } from '../../sim/shift/ticket';
import type { PieceId } from '../jobs/drawer/drawer';
import type { GarnishId } from '../jobs/salt/salt';
import type { DonenessId } from '../jobs/steak/steak';
import type { CutId } from '../jobs/toast/bakery';
import type { BreadId } from '../jobs/toast/breads';
import type { AmountId, SpreadId } from '../jobs/toast/spreads';
import type { DarknessId } from '../jobs/toast/toaster';

export interface Toast {
  bread: BreadId;
  darkness: DarknessId;
  /** Without one, the toast never goes to the bench. */
  spread?: SpreadId;
  amount?: AmountId;
  /** What stands on the bench, if not the spread alone. */
  pots?: SpreadId[];
  /** Without one, the butter knife is already out. */
  utensil?: PieceId;
  hatesChar?: boolean;
  cut?: CutId;
  garnish?: GarnishId;
}

/** Everything that one slice of toast takes. */
export function toastOrders(toast: Toast): Order[] {
  const { bread, darkness, spread, amount = 'regular', utensil, hatesChar = false } = toast;
  const topping = spread ? { spread, amount, pots: toast.pots ?? [spread] } : null;
  const orders: (Order | false)[] = [
    spread === 'brie' && { kind: 'fridge', item: 'brie' },
    { kind: 'toast', bread, darkness, hatesChar, topping, cut: toast.cut ?? null },
    utensil !== undefined && { kind: 'drawer', wanted: utensil },
    toast.garnish !== undefined && { ...FLAKES, garnish: toast.garnish },
  ];
  return orders.filter((order) => order !== false);
}

export const JUICE: Order = { kind: 'juice', halves: 2 };

export const CHEESE: Order = { kind: 'cheese' };

export const SEASONED: Order = { kind: 'salt', seasoned: true, flakes: false };

export const FLAKES = { kind: 'salt', seasoned: false, flakes: false } as const;
export const PEPPER = { kind: 'fry', food: 'pepper' } as const;
export const MUSHROOMS = { kind: 'fry', food: 'mushrooms' } as const;

/** With `implied`, the ticket only hints at the mustard. */
export function steakOrders(
  doneness: DonenessId,
  mustard: PieceId,
  { flakes = false, implied = false } = {},
): Order[] {
  return [
    { kind: 'fridge', item: 'steak' },
    { kind: 'salt', seasoned: true, flakes },
    { kind: 'steak', doneness },
    { kind: 'drawer', wanted: mustard, implied },
  ];
}

export const BUTTERED_TOAST = toastOrders({
  bread: 'white',
  darkness: 'golden',
  spread: 'soft-butter',
});

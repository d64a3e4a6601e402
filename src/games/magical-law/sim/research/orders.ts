import { ITEMS } from '../../content/items';
import type { Order } from '../../content/research/node';
import { ORDER_GLANCE_SECONDS, OVERDRAFT } from '../../content/tuning';
import type { Building, Counts, ReadonlyState, State } from '../state';
import { ticksIn } from '../time/ticks';
import { finishIfProved } from './proofs';
import { orderOf } from './unlocks';

const SAMPLES_PER_MINUTE = 60 / ORDER_GLANCE_SECONDS;

/** An ingredient that is used faster than it is made, so it comes out of the stock, buffers or long belts. */
export interface Overdraft {
  item: string;
  used: number;
  made: number;
  /** A hatch or a buffer that it comes from. */
  hoard: Building | undefined;
}

type Allowance = typeof OVERDRAFT.stored;

/** The count a minute, up to the last glance. */
function rateOf({ charts }: ReadonlyState, flow: keyof Counts, item: string, minutes = 1): number {
  const samples = charts[0]!;
  const { index } = ITEMS.get(item);
  const before = samples.at(-1 - minutes * SAMPLES_PER_MINUTE) ?? samples[0];
  return before ? (samples.at(-1)![flow][index]! - before[flow][index]!) / minutes : 0;
}

/** Nothing out of a hatch is made. */
export function madeLastMinute(state: ReadonlyState, item: string): number {
  return rateOf(state, 'made', item);
}

/** The goods of an order that are being made too slowly. */
export function shortfallsOf(state: ReadonlyState, { perMinute }: Order): string[] {
  return Object.keys(perMinute).filter((item) => madeLastMinute(state, item) < perMinute[item]!);
}

/** All that goes into some goods, by the recipes that machines are set to. */
function ingredientsInUse({ works }: ReadonlyState, goods: readonly string[]): Set<string> {
  const recipes = [...new Set([...works].flatMap(({ recipe }) => recipe ?? []))];
  const inputsFor = (item: string): string[] =>
    recipes.flatMap(({ inputs, outputs }) => (item in outputs ? Object.keys(inputs) : []));
  const ingredients = new Set(goods.flatMap(inputsFor));
  for (const item of ingredients) {
    inputsFor(item).forEach((each) => ingredients.add(each));
  }
  return ingredients;
}

function isHoardOf({ type, settings, tray }: Building, item: string): boolean {
  return type.role === 'hatch'
    ? settings.item === item
    : type.role === 'buffer' && tray.some((each) => each.item.id === item);
}

/** Without this, one slow line and a long wait would do for any order. */
export function overdraftOf(state: ReadonlyState, { perMinute }: Order): Overdraft | undefined {
  const overdrafts = ITEMS.all.flatMap(({ id: item }) => {
    const [used, made] = [rateOf(state, 'used', item), rateOf(state, 'made', item)];
    const exceeds = ({ times, plus, minutes }: Allowance): boolean =>
      rateOf(state, 'used', item, minutes) > times * rateOf(state, 'made', item, minutes) + plus;
    if (!exceeds(OVERDRAFT.stored)) {
      return [];
    }
    const hoard = [...state.works].find((each) => isHoardOf(each, item));
    return hoard || exceeds(OVERDRAFT.onBelts) ? { item, used, made, hoard } : [];
  });
  const ingredients = overdrafts.length > 0 && ingredientsInUse(state, Object.keys(perMinute));
  return ingredients ? overdrafts.find(({ item }) => ingredients.has(item)) : undefined;
}

/** An order that has been held for its whole time stays met. */
export function glanceAtOrders(state: State): void {
  for (const proof of state.tick % ticksIn(ORDER_GLANCE_SECONDS) === 0
    ? [...state.research.open.values()]
    : []) {
    const { node, progress } = proof;
    const order = orderOf(state, node);
    if (order && progress.heldSeconds < order.seconds) {
      const isMet = shortfallsOf(state, order).length === 0 && !overdraftOf(state, order);
      progress.heldSeconds = isMet ? progress.heldSeconds + ORDER_GLANCE_SECONDS : 0;
    }
    if (state.research.open.has(node.id)) {
      finishIfProved(state, proof);
    }
  }
}

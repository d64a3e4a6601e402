import { CHANGES, type Item, ITEMS, MARKS, withMarks } from '../../content/items';
import { LAND_IDS, type LandId } from '../../content/lands';
import { ticksIn } from '../time/ticks';

/** An item, and the tick at which it became what it is. */
export interface StampedItem {
  item: Item;
  stamp: number;
}

/** What time does in one land, by item index. */
export interface Ageing {
  next: readonly ({ ticks: number; item: Item } | null)[];
  /** Some other item turns into this one. */
  isResult: readonly boolean[];
  /** It is either of those. Most items are neither, and are handled faster for it. */
  isTouched: readonly boolean[];
}

function compile(land: LandId): Ageing {
  const changes = CHANGES[land];
  const results = new Set(Object.values(changes).map(({ becomes }) => becomes));
  return {
    next: ITEMS.all.map(({ id }) => {
      const change = changes[id];
      return change ? { ticks: ticksIn(change.seconds), item: ITEMS.get(change.becomes) } : null;
    }),
    isResult: ITEMS.all.map(({ id }) => results.has(id)),
    isTouched: ITEMS.all.map(({ id }) => id in changes || results.has(id)),
  };
}

export const AGEING = Object.fromEntries(LAND_IDS.map((land) => [land, compile(land)])) as Record<
  LandId,
  Ageing
>;

/** What an item has become by now. Age is only ever worked out like this, when someone looks. */
export function aged(ageing: Ageing, item: Item, stamp: number, tick: number): StampedItem {
  const parcel = { item, stamp };
  let change = ageing.next[item.index];
  while (change && parcel.stamp + change.ticks <= tick) {
    parcel.item = withMarks(change.item, item.marks & MARKS.stocked);
    parcel.stamp += change.ticks;
    change = ageing.next[change.item.index];
  }
  return parcel;
}

/** Whether time in this land will turn one item into the other. */
export function willBecome(ageing: Ageing, item: Item, wanted: string): boolean {
  const next = ageing.next[item.index]?.item;
  return next !== undefined && (next.id === wanted || willBecome(ageing, next, wanted));
}

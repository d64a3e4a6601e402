import { type Goods, type Item, ITEMS } from '../../content/items';
import { NONE } from '../map/grid';
import type { Building, Counts, State } from '../state';

export function createCounts(): Counts {
  const zeros = (): Float64Array => new Float64Array(ITEMS.all.length);
  return { made: zeros(), used: zeros(), delivered: zeros() };
}

export function massOf(goods: Goods): number {
  let mass = 0;
  for (const id in goods) {
    mass += ITEMS.get(id).mass * goods[id]!;
  }
  return mass;
}

/** Adds to a count, or takes from it. A count of none is left out. */
export function addTo(goods: Goods, id: string, count: number): void {
  const total = (goods[id] ?? 0) + count;
  if (total === 0) {
    delete goods[id];
  } else {
    goods[id] = total;
  }
}

export function addAll(goods: Goods, more: Goods, times = 1): void {
  for (const id in more) {
    addTo(goods, id, more[id]! * times);
  }
}

/** The first item of which there is too little. */
export function firstLacking(goods: Goods, wanted: Goods): string | undefined {
  for (const id in wanted) {
    if ((goods[id] ?? 0) < wanted[id]!) {
      return id;
    }
  }
  return undefined;
}

export function allLacking(goods: Goods, wanted: Goods): string[] {
  return Object.keys(wanted).filter((id) => (goods[id] ?? 0) < wanted[id]!);
}

/** Records mass that enters the factory: from a deposit, the fold or the other side. */
export function gain({ ledger }: State, item: Item, count = 1): void {
  ledger.gained += item.mass * count;
  ledger.made[item.index]! += count;
}

/** Records mass that leaves it: into the soil, the gate, an anchor's flame or the other side. */
export function spend({ ledger }: State, item: Item, count = 1): void {
  ledger.spent += item.mass * count;
  ledger.used[item.index]! += count;
}

export function spendAll(state: State, goods: Goods): void {
  for (const id in goods) {
    spend(state, ITEMS.get(id), goods[id]);
  }
}

/** Puts goods back into the stock. Out of its duct, a fluid sets to slag of the same mass. */
export function refund(state: State, item: Item, count = 1): void {
  if (item.fluid) {
    addTo(state.stock, 'slag', item.mass * count);
  } else {
    addTo(state.stock, item.id, count);
  }
}

export function refundAll(state: State, goods: Goods): void {
  for (const id in goods) {
    refund(state, ITEMS.get(id), goods[id]);
  }
}

export function addToTray(building: Building, item: Item, stamp: number): void {
  const { tray } = building;
  building.tray = tray.length === 0 ? [{ item, stamp }] : [...tray, { item, stamp }];
}

/** Drops the foremost, which have left. */
export function takeFromTray(building: Building, count = 1): void {
  const { tray } = building;
  building.tray = tray.length === count ? NONE : tray.slice(count);
}

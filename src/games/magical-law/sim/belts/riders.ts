import { type Item, ITEM_BY_CODE } from '../../content/items';
import type { Direction } from '../commands';
import { aged } from '../goods/ageing';
import type { Building, ReadonlyState, Track } from '../state';
import { feedersOf, tilesSpanned } from './layout';
import { TILE_UNITS } from './line';

/** The way that items are travelling as they enter a belt: on a corner, not the way they leave. */
export function entryDirection(state: ReadonlyState, belt: Building): Direction {
  const [only, other] = feedersOf(state, belt);
  return only && !other && !belt.inputs.some(({ isLink }) => isLink)
    ? only.direction
    : belt.direction;
}

function firstAtLeast(line: Track, units: number, tick: number): number {
  let low = 0;
  let high = line.count;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (line.unitsToGo(middle, tick) < units) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return low;
}

/**
 * Visits the items on one belt, `blend` of the way to the next tick. Progress is in tiles from its
 * near edge, and age runs from 0 to 1 toward the item's next change.
 */
export function forEachItemOnBelt(
  state: ReadonlyState,
  belt: Building,
  blend: number,
  visit: (item: Item, progress: number, age: number) => void,
): void {
  if (!belt.track) {
    return;
  }
  const line = belt.track;
  const { ageing, belts } = line;
  const tick = state.tick + blend;
  const nearEdge = belt.trackUnits + tilesSpanned(belt) * TILE_UNITS;
  for (let index = firstAtLeast(line, belt.trackUnits, tick); index < line.count; index++) {
    const units = line.unitsToGo(index, tick);
    if (units >= nearEdge && belt !== belts[0]) {
      return;
    }
    const { item, stamp } = aged(
      ageing,
      ITEM_BY_CODE[line.itemAt(index)]!,
      line.stampAt(index),
      tick,
    );
    const change = ageing.next[item.index];
    visit(
      item,
      Math.max(0, nearEdge - units) / TILE_UNITS,
      change ? (tick - stamp) / change.ticks : 0,
    );
  }
}

import { type Random, shuffled } from '../../../../../core/random';
import { FOLD_Y } from '../../../content/lands';
import { FOLD_BAG_HALF } from '../../../content/tuning';

export type Side = 'north' | 'south';

/** The sides that the next originals will go to, in order. It is never left empty. */
export interface FoldBag {
  random: Random;
  draws: Side[];
}

const FULL_BAG = Array.from({ length: FOLD_BAG_HALF }, (): Side[] => ['north', 'south']).flat();

function refill(bag: FoldBag): void {
  bag.draws = shuffled(bag.random, FULL_BAG);
}

export function createFoldBag(random: Random): FoldBag {
  const bag = { random, draws: [] };
  refill(bag);
  return bag;
}

export function drawSide(bag: FoldBag): Side {
  const side = bag.draws.shift()!;
  if (bag.draws.length === 0) {
    refill(bag);
  }
  return side;
}

export function sideOf(y: number): Side {
  return y < FOLD_Y ? 'north' : 'south';
}

/** The top row of a building's reflection. */
export function foldedY(y: number, size: number): number {
  return 2 * FOLD_Y - y - size;
}

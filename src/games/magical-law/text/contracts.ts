import { formatCount, formatNumber } from '../../../core/format';
import { CONTRACTS, DEARTHS, RARE_GOODS } from '../content/contracts';
import { ITEMS } from '../content/items';
import type { LandId } from '../content/lands';
import { ratesOfContract } from '../sim/contracts/contracts';
import { contractAt, disturbedLand, type Contract } from '../sim/contracts/terms';
import { entropyOf, isTrading } from '../sim/portal/portal';
import type { ReadonlyState } from '../sim/state';
import { capitalised, itemName, placeName } from './names';

export function contractTitle({ wonder, perMinute }: Contract): string {
  return `${ITEMS.get(wonder).name}, ${formatNumber(perMinute)} a minute`;
}

export function dearthText(scarce: string, wondersPerMinute: number): string {
  return `Its extractors work at ${100 * DEARTHS.extractorSpeed}% of their pace, and ${formatNumber(DEARTHS.perWonder * wondersPerMinute)} a minute must still be found. The other side has ${itemName(scarce)} to trade.`;
}

/** What most holds the signed contract back, and what to do about it. */
export function contractAdvice(state: ReadonlyState): string {
  const { samples, filled, concordsOwed } = state.contracts;
  const { rare, wonder, scarce, perMinute } = contractAt(state.seed, filled);
  const { drawn, made, delivered, found } = ratesOfContract(state);
  const band = RARE_GOODS[rare]!;
  const seconds = CONTRACTS.sampleSeconds * ((samples?.length ?? 1) - 1);
  const wanted = (perMinute * seconds) / CONTRACTS.heldSeconds;
  const isAimed = [...state.works].some(
    (each) => isTrading(state, each) && each.settings.item === rare,
  );
  if (concordsOwed > 0) {
    return `Nothing rare comes while ${placeName(disturbedLand(state)!)} is disturbed. Belt concords into the gate.`;
  }
  if (!isAimed) {
    return `Ask the gate, or a rift, for ${itemName(rare)}.`;
  }
  if (drawn < wanted) {
    return entropyOf(state) < (band.from + band.full) / 2
      ? `Too little ${itemName(rare)} comes at this entropy. Trade faster, on throughput, until it nears ${band.full}.`
      : `Entropy is high enough, but draws are too few. Catalysts and concords make room for more.`;
  }
  if (scarce && found < wanted) {
    return `Its deposits have all but failed, and too little ${itemName(scarce)} is being found. Ask a rift for it, on stable.`;
  }
  if (made < wanted) {
    return `Too little ${itemName(wonder)} is being made. The Planner says what the rate takes.`;
  }
  if (delivered < wanted) {
    return `Belt the ${itemName(wonder)} to the Keep, or to an outpost.`;
  }
  return `On course. Hold it for ${CONTRACTS.heldSeconds - seconds} seconds more.`;
}

export function disturbanceText(land: LandId, concordsOwed: number): string {
  return `${capitalised(placeName(land))} is disturbed, and works at half its pace. ${formatCount(concordsOwed, 'more concord')} in the gate will calm it.`;
}

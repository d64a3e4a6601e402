import { formatCount, formatNumber } from '../../../core/format';
import { CONTRACTS, DEARTHS, RARE_GOODS } from '../content/contracts';
import { ITEMS } from '../content/items';
import type { LandId } from '../content/lands';
import { ratesOfContract } from '../sim/contracts/contracts';
import { contractAt, disturbedLand, type Contract } from '../sim/contracts/terms';
import { ratesOf } from '../sim/goods/charts';
import { stallOf } from '../sim/inspection/reports';
import type { Point } from '../sim/map/geometry';
import { entropyOf, isTrading } from '../sim/portal/portal';
import type { ReadonlyState } from '../sim/state';
import { capitalised, itemName, placeName } from './names';
import { describeShortfall, type StopNotice } from './proofs';
import { causeText } from './status';

export function contractTitle({ wonder, perMinute }: Contract): string {
  return `${ITEMS.get(wonder).name}, ${formatNumber(perMinute)} a minute`;
}

export function dearthText(scarce: string, wondersPerMinute: number): string {
  return `Its extractors work at ${100 * DEARTHS.extractorSpeed}% of their pace, and ${formatNumber(DEARTHS.perWonder * wondersPerMinute)} a minute must still be found. The other side has ${itemName(scarce)} to trade.`;
}

/** What most holds the signed contract back, and what to do about it. */
export function contractAdvice(state: ReadonlyState): StopNotice & { isOnCourse: boolean } {
  const { samples } = state.contracts;
  const seconds = CONTRACTS.sampleSeconds * ((samples?.length ?? 1) - 1);
  const hindrance = hindranceOf(state, seconds / CONTRACTS.heldSeconds);
  return hindrance
    ? { ...hindrance, isOnCourse: false }
    : {
        ...noticeAt(
          undefined,
          `On course. Hold it for ${CONTRACTS.heldSeconds - seconds} seconds more.`,
        ),
        isOnCourse: true,
      };
}

function noticeAt(place: Point | undefined, stopReason: string): StopNotice {
  return { stopReason, stoppedAt: place ? { x: place.x, y: place.y } : null };
}

/** `share` is how much of the three minutes has been watched. */
function hindranceOf(state: ReadonlyState, share: number): StopNotice | null {
  const { filled, concordsOwed } = state.contracts;
  const { rare, wonder, scarce, perMinute } = contractAt(state.seed, filled);
  const { drawn, made, delivered, found } = ratesOfContract(state);
  const band = RARE_GOODS[rare]!;
  const wanted = perMinute * share;
  const traders = [...state.works].filter((each) => isTrading(state, each));
  const aimed = traders.find(({ settings }) => settings.item === rare);
  if (concordsOwed > 0) {
    return noticeAt(
      aimed ?? traders[0],
      `Nothing rare comes while ${placeName(disturbedLand(state)!)} is disturbed. Belt concords into the gate.`,
    );
  }
  if (!aimed) {
    return noticeAt(traders[0], `Ask the gate, or a rift, for ${itemName(rare)}.`);
  }
  if (drawn < wanted) {
    const cause = stallOf(state, aimed);
    if (cause && !cause.passing && cause.reason.code !== 'held') {
      return noticeAt(
        cause.at,
        `Too little ${itemName(rare)} is being drawn. ${causeText(state, cause)}`,
      );
    }
    return noticeAt(
      aimed,
      entropyOf(state) < (band.from + band.full) / 2
        ? `Too little ${itemName(rare)} comes at this entropy. Trade faster, on throughput, until it nears ${band.full}.`
        : `Entropy is high enough, but draws are too few. Catalysts and concords make room for more.`,
    );
  }
  if (scarce && found < wanted) {
    return noticeAt(
      undefined,
      `Its deposits have all but failed, and too little ${itemName(scarce)} is being found. Ask a rift for it, on stable.`,
    );
  }
  if (made >= wanted && delivered >= wanted) {
    return null;
  }
  const shortfall = describeShortfall(state, wonder, perMinute);
  if (shortfall.stopReason) {
    return shortfall;
  }
  const [, , arriving = 0] = ratesOf(state, wonder, 60);
  return noticeAt(
    undefined,
    arriving > 0
      ? `${ITEMS.get(wonder).name} is being made fast enough. The meters count three minutes, so give them time, and see that it all reaches the stock.`
      : `Belt the ${itemName(wonder)} to the Keep, or to an outpost.`,
  );
}

export function disturbanceText(land: LandId, concordsOwed: number): string {
  return `${capitalised(placeName(land))} is disturbed, and works at half its pace. ${formatCount(concordsOwed, 'more concord')} in the gate will calm it.`;
}

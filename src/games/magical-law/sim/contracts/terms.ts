import { pow } from '../../../../core/maths';
import { createRandom, shuffled } from '../../../../core/random';
import {
  BENDS,
  CONTRACTS,
  DEARTHS,
  DEEPS,
  STUDIES,
  WONDERS,
  type Bend,
} from '../../content/contracts';
import { LAND_IDS, type LandId } from '../../content/lands';
import { RECIPES } from '../../content/recipes';
import type { ReadonlyState, State } from '../state';
import { ticksIn } from '../time/ticks';

export interface Contract {
  /** From 0. */
  index: number;
  bend: Bend;
  wonder: string;
  rare: string;
  /** The raw good of which it brings a dearth. */
  scarce: string | null;
  perMinute: number;
}

/** The draw at this place of a bag that is shuffled afresh, by the seed, each time that it empties. */
function drawnAt<Entry>(
  seed: string,
  bag: string,
  entries: readonly Entry[],
  place: number,
): Entry {
  const random = createRandom(seed, bag, Math.floor(place / entries.length));
  return shuffled(random, entries)[place % entries.length]!;
}

/** Each five contracts visit every land, and each ten bend every law in both ways. */
export function contractAt(seed: string, index: number): Contract {
  const land = drawnAt(seed, 'contracts', LAND_IDS, index);
  const bends = BENDS.all.filter((bend) => bend.land === land);
  const wonder = WONDERS[land];
  return {
    index,
    bend: drawnAt(seed, land, bends, Math.floor(index / LAND_IDS.length)),
    wonder,
    rare: Object.keys(RECIPES.get(wonder).inputs)[0]!,
    scarce:
      index < DEARTHS.from ? null : drawnAt(seed, 'dearths', DEARTHS.goods, index - DEARTHS.from),
    perMinute: Math.round(CONTRACTS.firstPerMinute * pow(CONTRACTS.growth, index)),
  };
}

/** How many times the usual entropy a rare draw breeds now, or so many turns of the tide from now. */
export function tideOf({ seed, tick }: ReadonlyState, turns = 0): number {
  return drawnAt(seed, 'tides', DEEPS.tides, Math.floor(tick / ticksIn(DEEPS.tideSeconds)) + turns);
}

export function disturbedLand({ seed, contracts }: ReadonlyState): LandId | null {
  return contracts.concordsOwed > 0
    ? drawnAt(seed, 'disturbances', LAND_IDS, contracts.disturbances - 1)
    : null;
}

/** Works out what the studies, the signed contract and any disturbance do to the rules. */
export function settleFactors(state: State): void {
  const { studies, samples, filled } = state.contracts;
  const factors = new Map<string, number>();
  const multiply = (rule: string, factor: number): void =>
    void factors.set(rule, (factors.get(rule) ?? 1) * factor);
  for (const { id, affects, factor } of STUDIES.all) {
    multiply(affects, pow(factor, studies[id] ?? 0));
  }
  if (samples) {
    const { bend, scarce } = contractAt(state.seed, filled);
    multiply(bend.affects, bend.factor);
    if (scarce) {
      multiply(scarce, DEARTHS.extractorSpeed);
    }
  }
  for (const land of LAND_IDS) {
    multiply(
      land,
      factors.get('workmanship')! * (land === disturbedLand(state) ? DEEPS.disturbedSpeed : 1),
    );
  }
  state.contracts.factors = new Map([...factors].filter(([, factor]) => factor !== 1));
}

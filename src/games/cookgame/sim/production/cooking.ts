import type { DeepReadonly } from '../../../../core/deep-readonly';
import { clamp, lerp } from '../../../../core/maths';
import { createRandom, nextBetween, pick } from '../../../../core/random';
import { BASES } from '../../content/products/bases';
import { MOODS, type Mood } from '../../content/products/moods';
import { COOKING, TICKS_PER_SECOND } from '../../content/tuning';
import { addTally, needsPractice, tallyOf } from '../career/accounts';
import type { Handlers } from '../handlers';
import type { Emit } from '../state/events';
import type { Cooking, ReadonlyState, State } from '../state/state';
import { spendSupply } from '../stock/supplies';
import { dayOf } from '../town/clock';
import { cannotStart, fillStation, reachStation, startStation, stationAt } from './stations';

const TICK_SECONDS = 1 / TICKS_PER_SECOND;
const WARM_UP_TICKS = COOKING.warmUpSeconds * TICKS_PER_SECOND;
export const COOK_TICKS = COOKING.seconds * TICKS_PER_SECOND;
const START_HEIGHT = 0.25;
/** Bands and sprinkles keep this far from either end, so that doing nothing never wins. */
const MARGIN = 0.22;
const SPRINKLE_SPREAD = 0.25;

function ticksIn(seconds: number): number {
  return Math.round(seconds * TICKS_PER_SECOND);
}

/** The quality that has been earned so far. It only ever rises. */
export function cookQuality(cooking: DeepReadonly<Cooking>): number {
  const share = cooking.ticksInBand / (COOK_TICKS - WARM_UP_TICKS);
  const bonus = cooking.sprinklesCaught * COOKING.qualityPerSprinkle;
  return Math.min(100, Math.round(COOKING.lowestQuality + COOKING.qualityFromBand * share + bonus));
}

export function needleInBand({ needle, band, bandHalfWidth }: DeepReadonly<Cooking>): boolean {
  return Math.abs(needle - band) <= bandHalfWidth;
}

function moveNeedle(cooking: Cooking, mood: Mood): void {
  const push = cooking.held ? mood.lift : -mood.weight;
  cooking.needleSpeed += (push - COOKING.drag * cooking.needleSpeed) * TICK_SECONDS;
  const free = cooking.needle + cooking.needleSpeed * TICK_SECONDS;
  cooking.needle = clamp(free, 0, 1);
  if (free !== cooking.needle) {
    cooking.needleSpeed = 0;
  }
}

function moveBand(cooking: Cooking, mood: Mood): void {
  if (cooking.ticks % ticksIn(mood.restSeconds) === 0) {
    cooking.bandGoal = nextBetween(cooking.random, MARGIN, 1 - MARGIN);
  }
  const stride = mood.bandSpeed * TICK_SECONDS;
  cooking.band += clamp(cooking.bandGoal - cooking.band, -stride, stride);
  cooking.bandHalfWidth = lerp(...mood.halfWidths, cooking.ticks / COOK_TICKS);
}

function moveSprinkle(cooking: Cooking, mood: Mood, emit: Emit): void {
  const { sprinkle } = cooking;
  if (!sprinkle) {
    if (cooking.ticks % ticksIn(mood.sprinkleEverySeconds) === 0) {
      const offset = pick(cooking.random, [-SPRINKLE_SPREAD, SPRINKLE_SPREAD]);
      const height = clamp(cooking.band + offset, MARGIN / 2, 1 - MARGIN / 2);
      cooking.sprinkle = { height, ticksLeft: ticksIn(COOKING.sprinkleSeconds) };
    }
  } else if (Math.abs(cooking.needle - sprinkle.height) <= COOKING.sprinkleReach) {
    cooking.sprinklesCaught++;
    cooking.sprinkle = null;
    emit({ type: 'sprinkleCaught' });
  } else if (--sprinkle.ticksLeft <= 0) {
    cooking.sprinkle = null;
  }
}

export function prizePotIsDue(state: ReadonlyState): boolean {
  return state.lastPrizePotDay < dayOf(state);
}

function finishCook(state: State, cooking: Cooking, emit: Emit): void {
  const quality = cookQuality(cooking);
  const cooker = stationAt(state, cooking.slotId);
  const prize = prizePotIsDue(state) && quality >= COOKING.prizeQuality;
  if (cooker) {
    fillStation(state, cooker, cooking.baseId, quality);
    cooker.load!.tubs *= prize ? 2 : 1;
  }
  if (prize) {
    state.lastPrizePotDay = dayOf(state);
    addTally(state, 'prizePots');
  }
  state.cooking = null;
  state.bestCookQuality = Math.max(state.bestCookQuality, quality);
  addTally(state, 'cooks');
  emit({ type: 'cooked', slotId: cooking.slotId, quality, prize });
}

export function stepCooking(state: State, emit: Emit): void {
  const { cooking } = state;
  if (!cooking) {
    return;
  }
  const mood = MOODS.get(cooking.moodId);
  cooking.ticks++;
  moveNeedle(cooking, mood);
  moveBand(cooking, mood);
  moveSprinkle(cooking, mood, emit);
  if (cooking.ticks > WARM_UP_TICKS && needleInBand(cooking)) {
    cooking.ticksInBand++;
  }
  if (cooking.ticks >= COOK_TICKS) {
    finishCook(state, cooking, emit);
  }
}

function beginCook(state: State, slotId: string, baseId: string): Cooking {
  const cooks = tallyOf(state, 'cooks');
  const random = createRandom(state.seed, 'cook', cooks);
  const mood = cooks === 0 ? MOODS.get('placid') : pick(random, MOODS.all);
  return {
    slotId,
    baseId,
    moodId: mood.id,
    random,
    ticks: 0,
    held: false,
    needle: START_HEIGHT,
    needleSpeed: 0,
    band: START_HEIGHT,
    bandGoal: START_HEIGHT,
    bandHalfWidth: mood.halfWidths[0],
    ticksInBand: 0,
    sprinkle: null,
    sprinklesCaught: 0,
  };
}

export function quickCookQuality(state: ReadonlyState): number {
  return Math.max(COOKING.lowestQuality, state.bestCookQuality - COOKING.quickPenalty);
}

export const cookingHandlers: Handlers<'startCook' | 'stir' | 'quickCook'> = {
  startCook(state, { slotId, baseId }) {
    const cooker = reachStation(state, slotId, 'cooker');
    if ('code' in cooker) {
      return cooker;
    }
    if (state.cooking) {
      return { code: 'onePot' };
    }
    return (
      cannotStart(state, cooker, baseId) ??
      (() => {
        spendSupply(state, BASES.get(baseId).starter.id, 1);
        state.cooking = beginCook(state, slotId, baseId);
      })
    );
  },

  stir({ cooking }, { held }) {
    if (!cooking) {
      return { code: 'notCooking' };
    }
    return () => {
      cooking.held = held;
    };
  },

  quickCook(state, { slotId, baseId }) {
    const cooker = reachStation(state, slotId, 'cooker');

    if ('code' in cooker) {
      return cooker;
    }
    return (
      needsPractice(state, 'cooks') ??
      cannotStart(state, cooker, baseId) ??
      ((emit) => {
        const quality = quickCookQuality(state);
        startStation(state, cooker, baseId, quality);
        emit({ type: 'cooked', slotId, quality, prize: false });
      })
    );
  },
};

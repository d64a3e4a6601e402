import * as z from 'zod';
import type { DeepReadonly } from '../../../../../core/deep-readonly';
import { BOARD, DICE_MARKS, VEGETABLES } from '../../../content/jobs/chop/cutting';
import { essential, marked, under, type Row } from '../../judge/row';
import { drift } from '../../parts/clock';
import { createDwell, dwellSchema, holdDwell } from '../../parts/dwell';
import { shareSchema } from '../../parts/field';
import { distance } from '../../parts/hand';
import { idsOf } from '../../parts/ids';
import { statistics, type Statistics } from '../../parts/statistics';
import { worksOf, type Context, type Job, type Surroundings } from '../job';
import { isRoasted, type RoastWork } from '../roast/roast';
import { isAssembling } from '../topping/progress';
import { createCutting, cuttingSchema, isTorn, wield, wobbleFinding } from './cutting';
import { areaOf, ovalOutline } from './polygon';

const orderSchema = z.object({ kind: z.literal('chop'), item: z.enum(idsOf(VEGETABLES)) });

const workSchema = orderSchema.extend({
  cutting: cuttingSchema,
  /** How much the eyes water, from 0 to 1. */
  sting: shareSchema,
  towel: dwellSchema,
});

export type ChopWork = z.infer<typeof workSchema>;

function areasOf({ cutting }: DeepReadonly<ChopWork>): number[] {
  return cutting.pieces.map(areaOf);
}

/** Of the areas of the dice, trimmings left out. */
export function diceStatistics(work: DeepReadonly<ChopWork>): Statistics {
  return statistics(areasOf(work).filter((area) => area >= BOARD.trimmingArea));
}

export function isChopped({ cutting }: DeepReadonly<ChopWork>): boolean {
  return cutting.cuts.length >= BOARD.leastCuts;
}

function diceSize(work: DeepReadonly<ChopWork>): number {
  return Math.sqrt(statistics(areasOf(work)).mean);
}

export function isCoarse(work: DeepReadonly<ChopWork>): boolean {
  return diceSize(work) > DICE_MARKS.size.band.high;
}

/** Notches are left, and the dice show it. */
export function wantsCutting(work: DeepReadonly<ChopWork>): boolean {
  const notchesLeft = work.cutting.cuts.length < 2 * BOARD.cutsEachWay;
  const uneven = diceStatistics(work).variation > DICE_MARKS.variation.band.heart.high;
  return isCoarse(work) || (notchesLeft && uneven);
}

/** Every cut lets out fumes, and a torn one twice as many. */
function weep(work: ChopWork, { hand, cue }: Context): void {
  const { pungency } = VEGETABLES[work.item];
  const { cuts } = work.cutting;
  const opened = (cuts.length + cuts.filter(isTorn).length) / BOARD.cutsEachWay;
  const before = work.sting;
  work.sting = hand
    ? drift(before, pungency * Math.min(1, opened), BOARD.stingLagSeconds)
    : drift(before, 0, BOARD.freshAirLagSeconds);
  if (before <= BOARD.weeping && work.sting > BOARD.weeping) {
    cue({ name: 'tears' });
  }
  const dabbing = hand?.down && distance(hand, BOARD.towel) < BOARD.towel.radius;
  if (holdDwell(work.towel, dabbing ? 'towel' : null, BOARD.towel.seconds)) {
    work.sting = 0;
    cue({ name: 'eyes-wiped' });
  }
}

/** However many things were chopped, the worst of each row stands. */
function judge(work: ChopWork): Row[] {
  return under('knife-work', {
    size: essential(marked(diceSize(work), DICE_MARKS.size, [0, 0.8])),
    regularity: marked(diceStatistics(work).variation, DICE_MARKS.variation),
    wobble: wobbleFinding(work.cutting),
  });
}

function lockOf({ item }: DeepReadonly<ChopWork>, surroundings: Surroundings): string | undefined {
  if (isAssembling(surroundings)) {
    return 'moved-on';
  }
  return item === 'tomato' && !worksOf<RoastWork>(surroundings, 'roast').every(isRoasted)
    ? 'not-roasted'
    : undefined;
}

export function choppingMess(work: ChopWork): number {
  const trimmings = areasOf(work).filter((area) => area < BOARD.trimmingArea);
  const trimmed = trimmings.reduce((sum, area) => sum + area, 0);
  return work.cutting.flung + trimmed * BOARD.messPerTrimmedArea;
}

export const chopJob: Job<z.infer<typeof orderSchema>, ChopWork> = {
  orderSchema,
  workSchema,
  begin: (order) => ({
    ...order,
    cutting: createCutting(ovalOutline(VEGETABLES[order.item].outline)),
    sting: 0,
    towel: createDwell(),
  }),
  typicalSeconds: 14,
  rows: ['size', 'regularity', 'wobble'],
  steps: (work, surroundings) => [
    {
      station: 'board',
      done: isChopped(work),
      rough: wantsCutting(work),
      locked: lockOf(work, surroundings),
    },
  ],
  tick(work, context) {
    wield(work.cutting, context.hand, context);
    weep(work, context);
  },
  judge,
  mess: choppingMess,
};

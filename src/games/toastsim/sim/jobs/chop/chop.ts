import * as z from 'zod';
import { BOARD, DICE_MARKS, VEGETABLES } from '../../../content/jobs/chop/cutting';
import { DICE_REMARKS } from '../../../content/remarks/prep';
import { banded, marked, percent, type Row } from '../../judge/row';
import { drift } from '../../parts/clock';
import { createDwell, dwellSchema, holdDwell } from '../../parts/dwell';
import { shareSchema } from '../../parts/field';
import { distance } from '../../parts/hand';
import { statistics, type Statistics } from '../../parts/statistics';
import { idsOf, worksOf, type Context, type Hint, type Job } from '../job';
import { isRoasted, type RoastWork } from '../roast/roast';
import { createCutting, cuttingSchema, isTorn, wield, wobbleRow } from './cutting';
import { areaOf, ovalOutline } from './polygon';

const orderSchema = z.object({ kind: z.literal('chop'), item: z.enum(idsOf(VEGETABLES)) });

const workSchema = orderSchema.extend({
  cutting: cuttingSchema,
  /** How much the eyes water, from 0 to 1. */
  sting: shareSchema,
  towel: dwellSchema,
});

export type ChopWork = z.infer<typeof workSchema>;

const GROUP = 'The Knife Work';

function areasOf({ cutting }: ChopWork): number[] {
  return cutting.pieces.map(areaOf);
}

/** Of the areas of the dice, trimmings left out. */
export function diceStatistics(work: ChopWork): Statistics {
  return statistics(areasOf(work).filter((area) => area >= BOARD.trimmingArea));
}

export function isChopped({ cutting }: ChopWork): boolean {
  return cutting.cuts.length >= BOARD.leastCuts;
}

function diceSize(work: ChopWork): number {
  return Math.sqrt(statistics(areasOf(work)).mean);
}

function isCoarse(work: ChopWork): boolean {
  return diceSize(work) > DICE_MARKS.size.band.high;
}

/** Notches are left, and the dice show it. */
function wantsCutting(work: ChopWork): boolean {
  const notchesLeft = work.cutting.cuts.length < 2 * BOARD.cutsEachWay;
  const uneven = diceStatistics(work).variation > DICE_MARKS.variation.band.heart.high;
  return isCoarse(work) || (notchesLeft && uneven);
}

function hint(work: ChopWork): Hint {
  const cuts = work.cutting.cuts.length;
  if (!wantsCutting(work)) {
    return { text: 'That is dice. Much more and it is mush.' };
  }
  if (work.sting > BOARD.blinded) {
    return { text: 'Can’t see for tears? Hold the tea towel.', anchor: 'towel' };
  }
  const { halfWidth } = VEGETABLES[work.item].outline;
  const notch = halfWidth * (1 - 2 / (BOARD.cutsEachWay + 1));
  const ends = [halfWidth + BOARD.notchGap, -halfWidth - BOARD.notchGap];
  if (cuts === 0) {
    const text = 'Drag straight down through it, from notch to notch.';
    return { text, stroke: ends.map((y) => ({ x: -notch, y })) };
  }
  if (cuts === BOARD.cutsEachWay) {
    return {
      text: 'Now across, from side to side.',
      stroke: ends.map((x) => ({ x: -x, y: notch })),
    };
  }
  return { text: 'One steady stroke for each pair of notches.' };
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

function sizeRow(work: ChopWork): Row {
  const { band, weight } = DICE_MARKS.size;
  const { score, meter } = banded(diceSize(work), band, [0, 0.8]);
  const size = score === 1 ? 'diced' : isCoarse(work) ? 'in chunks' : 'minced';
  return {
    label: 'Size',
    group: GROUP,
    score,
    meter,
    weight,
    reading: `${work.item} ${size}`,
    remarks: isCoarse(work) ? DICE_REMARKS.coarse : DICE_REMARKS.minced,
  };
}

/** However many things were chopped, he judges the worst of them. */
function judge(works: ChopWork[]): Row[] {
  const variation = Math.max(...works.map((work) => diceStatistics(work).variation));
  const worst = (rows: Row[]): Row[] => rows.sort((a, b) => a.score - b.score).slice(0, 1);
  return [
    ...worst(works.map(sizeRow)),
    {
      label: 'Regularity',
      group: GROUP,
      ...marked(variation, DICE_MARKS.variation),
      reading: `sizes vary by ${percent(variation)}`,
      remarks: DICE_REMARKS.uneven,
    },
    ...worst(works.map(({ cutting }) => wobbleRow(cutting.cuts, GROUP, DICE_REMARKS.wobble))),
  ];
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
  describe: ({ item }) => [[VEGETABLES[item].name, 'evenly diced']],
  steps(work, surroundings) {
    const roasting =
      work.item === 'tomato' && !worksOf<RoastWork>(surroundings, 'roast').every(isRoasted);
    return [
      {
        station: 'board',
        label: VEGETABLES[work.item].name,
        done: isChopped(work),
        rough: wantsCutting(work),
        locked: roasting ? 'Roast the tomatoes first, and take them out.' : undefined,
        hint: hint(work),
      },
    ];
  },
  tick(work, context) {
    wield(work.cutting, context.hand, context);
    weep(work, context);
  },
  judge,
  mess: choppingMess,
};

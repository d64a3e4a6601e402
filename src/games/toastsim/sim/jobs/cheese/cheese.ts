import * as z from 'zod';
import type { DeepReadonly } from '../../../../../core/deep-readonly';
import { clamp, lerp } from '../../../../../core/maths';
import { CHEESE_CRITERIA, GRATER } from '../../../content/jobs/cheese/grater';
import { dosed, essential, marked, under, type Row } from '../../judge/row';
import { drift, TICK_SECONDS } from '../../parts/clock';
import { dragging, type Hand } from '../../parts/hand';
import { meanOf } from '../../parts/statistics';
import type { Context, Job } from '../job';

const amount = z.number().min(0);
const orderSchema = z.object({ kind: z.literal('cheese') });

const workSchema = orderSchema.extend({
  /** The share of the block that is left. */
  stub: amount.max(1),
  grams: amount,
  flungGrams: amount,
  /** The length of each downward stroke. The last may still be growing. */
  strokes: z.array(amount).max(GRATER.strokesKept),
  cutting: z.boolean(),
  /** Of the latest downward strokes, smoothed, in units a second. */
  speed: amount,
  slip: amount,
  knuckles: z.int().min(0),
  winceSeconds: amount,
});

export type CheeseWork = z.infer<typeof workSchema>;

export const ENOUGH_GRAMS = CHEESE_CRITERIA.amount.dose.band[0];
const SPEED_LAG_SECONDS = 0.12;

export function safeSpeed({ stub }: DeepReadonly<CheeseWork>): number {
  return lerp(GRATER.safeSpeed.none, GRATER.safeSpeed.whole, stub);
}

/** How far the cheese moved down the teeth on this tick. It is negative on the way up. */
function travelOf(hand: Hand): number {
  const { left, right, bottom, top } = GRATER.face;
  const onFace = dragging(hand) && hand.x > left && hand.x < right;
  return onFace ? clamp(hand.last.y, bottom, top) - clamp(hand.y, bottom, top) : 0;
}

function cut(work: CheeseWork, travel: number, cue: Context['cue']): void {
  const grams = Math.min(work.stub * GRATER.blockGrams, travel * GRATER.gramsPerUnit);
  const flung = grams * clamp(work.speed / GRATER.flingSpeed - 1, 0, 0.5);
  work.stub = Math.max(0, work.stub - grams / GRATER.blockGrams);
  work.grams += grams - flung;
  work.flungGrams += flung;
  const begun = work.cutting ? (work.strokes.pop() ?? 0) : 0;
  work.strokes = [...work.strokes, begun + travel].slice(-GRATER.strokesKept);
  work.cutting = true;
  cue({ name: flung > 0 ? 'fling' : 'grate', amount: grams });
}

function tick(work: CheeseWork, { hand, cue }: Context): void {
  work.winceSeconds = Math.max(0, work.winceSeconds - TICK_SECONDS);
  const travel = hand && work.winceSeconds === 0 && work.stub > 0 ? travelOf(hand) : 0;
  if (travel > 0) {
    work.speed = drift(work.speed, travel / TICK_SECONDS, SPEED_LAG_SECONDS);
    const excess = Math.max(0, work.speed / safeSpeed(work) - 1);
    work.slip = drift(work.slip, excess, GRATER.slipSeconds);
    cut(work, travel, cue);
  } else if (travel < 0 || !hand?.down) {
    work.cutting = false;
  }
  if (work.slip > GRATER.knuckleSlip) {
    Object.assign(work, { slip: 0, speed: 0, winceSeconds: GRATER.winceSeconds });
    work.knuckles++;
    cue({ name: 'knuckle' });
  }
}

function rows({ grams, strokes, knuckles }: CheeseWork): Row[] {
  const { amount: dose, shreds, knuckles: skin } = CHEESE_CRITERIA;
  // Weighted by length, since a long stroke makes more of the heap than a short one.
  const length =
    meanOf(strokes, (stroke) => stroke * stroke) / (meanOf(strokes, (stroke) => stroke) || 1);
  return under('cheese', {
    cheddar: essential(dosed(grams, dose.dose, dose.weight, GRATER.blockGrams)),
    shreds: marked(length, shreds, [0, shreds.band.high]),
    knuckles: { ...marked(knuckles, skin), meter: null },
  });
}

export const cheeseJob: Job<z.infer<typeof orderSchema>, CheeseWork> = {
  orderSchema,
  workSchema,
  begin: (order) => ({
    ...order,
    stub: 1,
    grams: 0,
    flungGrams: 0,
    strokes: [],
    cutting: false,
    speed: 0,
    slip: 0,
    knuckles: 0,
    winceSeconds: 0,
  }),
  typicalSeconds: 14,
  rows: ['cheddar', 'shreds', 'knuckles'],
  steps: ({ grams }) => [
    {
      station: 'grater',
      done: grams >= CHEESE_CRITERIA.amount.dose.under,
      rough: grams < ENOUGH_GRAMS,
    },
  ],
  tick,
  judge: rows,
  mess: (work) => work.flungGrams * GRATER.messPerGram,
};

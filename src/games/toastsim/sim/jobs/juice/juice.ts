import * as z from 'zod';
import type { DeepReadonly } from '../../../../../core/deep-readonly';
import { atan2, clamp, cos, hypot, sin, TAU } from '../../../../../core/maths';
import { nextBetween, type Random } from '../../../../../core/random';
import { JUICE_CRITERIA, JUICER } from '../../../content/jobs/juice/juicer';
import { essential, forfeitIf, marked, under, type Row } from '../../judge/row';
import { TICK_SECONDS } from '../../parts/clock';
import { drawField, fieldSchema, forEachUnder, type Field } from '../../parts/field';
import { distance, dragging, type Hand, type Point } from '../../parts/hand';
import { statistics } from '../../parts/statistics';
import type { Context, Job } from '../job';

const MOST_HALVES = 4;
const count = z.int().min(0);

const orderSchema = z.object({ kind: z.literal('juice'), halves: z.int().min(1).max(MOST_HALVES) });

const workSchema = orderSchema.extend({
  halvesDone: count.max(MOST_HALVES),
  /** What is left in the half on the reamer. */
  pulp: fieldSchema(JUICER.cells * JUICER.cells),
  pips: z.array(z.object({ x: z.number(), y: z.number() })).max(JUICER.pipsPerHalf),
  /** How far the half has been turned, in radians. */
  twist: z.number(),
  /** In the glass, where 1 is every drop of every half. */
  juice: z.number().min(0),
  pipsCaught: count,
  pipsInGlass: count,
  spilled: z.number().min(0),
});

export type JuiceWork = z.infer<typeof workSchema>;

const FLESH = drawField(JUICER.cells, (u, v) => (hypot(u - 0.5, v - 0.5) < 0.5 ? 1 : 0));
/** A hand on the very axis turns nothing, however wildly its bearing swings. */
const DEAD_CENTRE = 0.12;
const PIP_REACH = 0.2;

function freshHalf(random: Random): { pulp: Field; pips: Point[] } {
  const pips = Array.from({ length: JUICER.pipsPerHalf }, () => {
    const [bearing, radius] = [nextBetween(random, 0, TAU), nextBetween(random, 0.12, 0.3)];
    return { x: radius * cos(bearing), y: radius * sin(bearing) };
  });
  return { pulp: FLESH.slice(), pips };
}

export function fullness({ pulp }: DeepReadonly<JuiceWork>): number {
  return statistics(pulp, FLESH).mean;
}

export function isFinished(work: DeepReadonly<JuiceWork>): boolean {
  return work.halvesDone >= work.halves;
}

function nextHalf(work: JuiceWork, { random, cue, hand }: Context): void {
  work.halvesDone++;
  // It lands under a hand that is still turning, and the press that drained the last would burst it.
  if (hand) {
    hand.tilt = Math.min(hand.tilt, JUICER.startingPress);
  }
  Object.assign(work, freshHalf(random));
  cue({ name: 'next-half' });
}

/** The angle through which the hand went round the reamer on this tick. */
function turnOf({ x, y, last }: Hand): number {
  const radius = hypot(x, y);
  const gripped = radius > DEAD_CENTRE && radius < JUICER.gripRadius;
  return gripped ? atan2(last.x * y - last.y * x, last.x * x + last.y * y) : 0;
}

function loosenPips(work: JuiceWork, bearing: Point, press: number, cue: Context['cue']): void {
  const loosened = work.pips.filter((pip) => distance(pip, bearing) < PIP_REACH);
  work.pips = work.pips.filter((pip) => !loosened.includes(pip));
  if (loosened.length > 0) {
    const jumped = press > JUICER.pipPress;
    work[jumped ? 'pipsInGlass' : 'pipsCaught'] += loosened.length;
    cue({ name: jumped ? 'pip-in-glass' : 'pip-caught' });
  }
}

function ream(work: JuiceWork, hand: Hand, radians: number, cue: Context['cue']): void {
  const { pulp } = work;
  const before = fullness(work);
  const bearing = { x: hand.x * JUICER.leverage, y: hand.y * JUICER.leverage };
  const width = 2 * JUICER.halfRadius;
  const brush = {
    u: bearing.x / width + 0.5,
    v: bearing.y / width + 0.5,
    radius: JUICER.brushRadius,
  };
  const floor = JUICER.stubbornPulp * Math.max(0, 1 - hand.tilt / JUICER.fullPress);
  const flow = Math.min(1, radians * JUICER.flowPerRadian * (0.5 + hand.tilt));
  forEachUnder(pulp, brush, (cell, weight) => {
    pulp[cell] = pulp[cell]! - Math.max(0, pulp[cell]! - floor) * flow * Math.sqrt(weight);
  });
  const drawn = before - fullness(work);
  const strain = (hand.tilt * before * radians) / TICK_SECONDS;
  const lost = clamp(strain / JUICER.squirtLimit - 1, 0, 0.5);
  work.juice += (drawn * (1 - lost)) / work.halves;
  work.spilled += lost * JUICER.squirtMess;
  cue({ name: lost > 0 ? 'squirt' : 'squeeze', amount: drawn, x: hand.x, y: hand.y });
  loosenPips(work, bearing, hand.tilt, cue);
}

function rows({ juice, pipsInGlass }: JuiceWork): Row[] {
  const glass = essential(marked(juice, JUICE_CRITERIA.yield));
  const pips = { ...marked(pipsInGlass, JUICE_CRITERIA.pips), meter: null };
  return under('juice', { yield: glass, pips: forfeitIf(juice === 0, pips) });
}

export const juiceJob: Job<z.infer<typeof orderSchema>, JuiceWork> = {
  orderSchema,
  workSchema,
  begin: (order, random) => ({
    ...order,
    ...freshHalf(random),
    halvesDone: 0,
    twist: 0,
    juice: 0,
    pipsCaught: 0,
    pipsInGlass: 0,
    spilled: 0,
  }),
  typicalSeconds: 12,
  rows: ['yield', 'pips'],
  steps: (work) => [
    {
      station: 'juicer',
      done: isFinished(work),
      rough: work.juice < JUICE_CRITERIA.yield.band.low,
      tilt: JUICER.startingPress,
      // Not for a plump half, which only a slip or a double click would bin.
      actions: isFinished(work) || fullness(work) > JUICER.worthKeeping ? [] : ['discard'],
    },
  ],
  tick(work, context) {
    const { hand } = context;
    const twist = hand && dragging(hand) && !isFinished(work) ? turnOf(hand) : 0;
    if (hand && twist !== 0) {
      work.twist += twist;
      ream(work, hand, Math.abs(twist), context.cue);
      if (fullness(work) < JUICER.spent) {
        nextHalf(work, context);
      }
    }
  },
  act: (work, action, context) =>
    action !== 'discard' || isFinished(work)
      ? { code: 'nothing-to-bin' }
      : () => nextHalf(work, context),
  judge: rows,
  mess: (work) => work.spilled,
};

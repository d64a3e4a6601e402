import * as z from 'zod';
import { clamp, cos, hypot, lerp, sin } from '../../../../../core/maths';
import { OVEN, ROAST, ROAST_MARKS } from '../../../content/jobs/roast/oven';
import { essential, forfeitIf, marked, under, type Row } from '../../judge/row';
import { isInBand } from '../../parts/band';
import { brown, CHAR_THRESHOLD } from '../../parts/browning';
import { drift, TICK_SECONDS } from '../../parts/clock';
import { createField, drawField, fieldSchema, shareSchema } from '../../parts/field';
import { distance, justPressed, type Hand, type Point } from '../../parts/hand';
import { statistics, type Statistics } from '../../parts/statistics';
import type { ChopWork } from '../chop/chop';
import { worksOf, type Context, type Job, type Surroundings } from '../job';

const CELLS = ROAST.fieldSize * ROAST.fieldSize;
const orderSchema = z.object({ kind: z.literal('roast') });

const workSchema = orderSchema.extend({
  /** 0 is out on the door and 1 is against the back wall. */
  depth: shareSchema,
  turnRadians: z.number(),
  gripped: z.boolean(),
  heat: shareSchema,
  /** Over the dish, turning with it. */
  browning: fieldSchema(CELLS),
  dryness: fieldSchema(CELLS),
});

export type RoastWork = z.infer<typeof workSchema>;

const TOMATOES = drawField(ROAST.fieldSize, (u, v) =>
  Number(ROAST.halves.some(({ x, y }) => hypot(2 * u - 1 - x, 2 * v - 1 - y) < ROAST.halfRadius)),
);

/** What the nose is told as the mean browning passes each mark. */
export const ROAST_SMELLS = [
  [ROAST.turnAt, 'roast-blistering'],
  [ROAST_MARKS.colour.band.low + 0.03, 'roast-sweet'],
  [ROAST_MARKS.colour.band.high, 'roast-catching'],
] as const;

export function roastStatistics({ browning }: RoastWork): Statistics {
  return statistics(browning, TOMATOES);
}

export function dishCentre({ depth }: RoastWork): Point {
  return { x: 0, y: lerp(OVEN.outY, OVEN.inY, depth) };
}

export function isRoasted(work: RoastWork): boolean {
  return work.depth < OVEN.turningDepth && roastStatistics(work).mean >= ROAST.least;
}

/** Up and down slides the dish on its rack. Side to side turns it, if it is out far enough. */
function handle(work: RoastWork, hand: Hand | null, { cue }: Context): void {
  if (!hand?.down) {
    work.gripped = false;
  } else if (justPressed(hand)) {
    work.gripped = distance(hand, dishCentre(work)) < OVEN.gripRadius;
  } else if (work.gripped) {
    const wasShut = work.depth > OVEN.shutDepth;
    const across = hand.x - hand.last.x;
    const inward = hand.y - hand.last.y;
    work.depth = clamp(work.depth + inward / (OVEN.inY - OVEN.outY), 0, 1);
    if (work.depth < OVEN.turningDepth && Math.abs(across) > Math.abs(inward)) {
      work.turnRadians += across * OVEN.radiansPerUnit;
    }
    if (wasShut !== work.depth > OVEN.shutDepth) {
      cue({ name: 'oven-door' });
    }
  }
}

function bake(work: RoastWork, { cue }: Context): void {
  work.heat = drift(work.heat, work.depth > OVEN.shutDepth ? 1 : OVEN.openHeat, OVEN.lagSeconds);
  const inside = (work.depth - OVEN.turningDepth) / (OVEN.shutDepth - OVEN.turningDepth);
  if (inside <= 0) {
    return;
  }
  const [backX, backY] = [sin(work.turnRadians), cos(work.turnRadians)];
  const exposure = drawField(
    ROAST.fieldSize,
    (u, v) => 1 + OVEN.backHeat * ((2 * u - 1) * backX + (2 * v - 1) * backY),
  );
  const before = roastStatistics(work).mean;
  brown(work, ROAST.traits, exposure, work.heat * Math.min(1, inside) * TICK_SECONDS);
  const after = roastStatistics(work).mean;
  for (const [mark, name] of ROAST_SMELLS) {
    if (before < mark && after >= mark) {
      cue({ name });
    }
  }
}

function judgeRoast(work: RoastWork): Row[] {
  const { mean, stdev } = roastStatistics(work);
  // Raw tomatoes are all alike, and so are cinders, whether they were turned or not.
  const alike = mean < ROAST.turnAt || mean > CHAR_THRESHOLD;
  return under('roast', {
    roast: essential(marked(mean, ROAST_MARKS.colour)),
    turning: forfeitIf(alike, marked(stdev, ROAST_MARKS.evenness, [0, 0.3])),
  });
}

function isOnTheBoard(surroundings: Surroundings): boolean {
  return worksOf<ChopWork>(surroundings, 'chop').some(
    ({ item, cutting }) => item === 'tomato' && cutting.cuts.length > 0,
  );
}

export const roastJob: Job<z.infer<typeof orderSchema>, RoastWork> = {
  orderSchema,
  workSchema,
  begin: (order) => ({
    ...order,
    depth: 0,
    turnRadians: 0,
    gripped: false,
    heat: OVEN.openHeat,
    browning: createField(ROAST.fieldSize),
    dryness: createField(ROAST.fieldSize),
  }),
  typicalSeconds: 20,
  rows: ['roast', 'turning'],
  steps: (work, surroundings) => [
    {
      station: 'oven',

      done: isRoasted(work),
      rough: !isInBand(ROAST_MARKS.colour.band, roastStatistics(work).mean),
      busy: work.depth > OVEN.turningDepth,
      locked: isOnTheBoard(surroundings) ? 'moved-on' : undefined,
    },
  ],
  tick(work, context) {
    handle(work, context.hand, context);
    bake(work, context);
  },
  judge: judgeRoast,
};

import * as z from 'zod';
import { clamp, cos, hypot, lerp, sin } from '../../../../../core/maths';
import { OVEN, ROAST, ROAST_MARKS } from '../../../content/jobs/roast/oven';
import { ROAST_REMARKS } from '../../../content/remarks/prep';
import { marked, percent, type Row } from '../../judge/row';
import { isInBand } from '../../parts/band';
import { brown, CHAR_THRESHOLD } from '../../parts/browning';
import { drift, TICK_SECONDS } from '../../parts/clock';
import { createField, drawField, fieldSchema, shareSchema } from '../../parts/field';
import { distance, justPressed, type Hand, type Point } from '../../parts/hand';
import { statistics, type Statistics } from '../../parts/statistics';
import { gauge, type Context, type Hint, type Job } from '../job';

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

const GROUP = 'The Roast';

const TOMATOES = drawField(ROAST.fieldSize, (u, v) =>
  Number(ROAST.halves.some(({ x, y }) => hypot(2 * u - 1 - x, 2 * v - 1 - y) < ROAST.halfRadius)),
);

/** What the nose is told as the mean browning passes each mark. */
const SMELLS = [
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
  for (const [mark, name] of SMELLS) {
    if (before < mark && after >= mark) {
      cue({ name });
    }
  }
}

function hint(work: RoastWork): Hint {
  const { mean } = roastStatistics(work);
  const out = work.depth <= (mean < SMELLS[1][0] ? OVEN.shutDepth : OVEN.turningDepth);
  const turned = cos(work.turnRadians) < -0.8;
  const dish = dishCentre(work);
  const say = (text: string, to: Point): Hint => ({ text, stroke: [dish, to] });
  const outside = { x: 0, y: OVEN.outY };
  if (mean >= SMELLS[1][0]) {
    const scorched = mean > ROAST_MARKS.colour.band.high;
    const outcome = scorched
      ? { text: 'Scorched. Make the best of them, or start again.', anchor: 'retry' }
      : { text: 'Slumped and sweet.' };
    return out ? outcome : say('That is the smell. Drag them out.', outside);
  }
  if (mean >= ROAST.turnAt && !turned) {
    const halfTurn = { x: Math.PI / OVEN.radiansPerUnit, y: dish.y };
    return work.depth < OVEN.turningDepth
      ? say('Drag sideways to turn the dish, until the pale ones are at the back.', halfTurn)
      : say('The back ones are blistering first. Drag the dish out to turn it.', outside);
  }
  return out
    ? say('Drag the dish up into the oven.', { x: 0, y: OVEN.inY })
    : { text: 'Watch the skins, and use your nose.' };
}

function judgeRoast(work: RoastWork): Row[] {
  const { mean, stdev } = roastStatistics(work);
  const { colour, evenness } = ROAST_MARKS;
  const pale = mean < colour.band.low;
  const dark = mean > CHAR_THRESHOLD ? 'cinders' : 'scorched';
  return [
    {
      label: 'Roast',
      group: GROUP,
      ...marked(mean, colour),
      reading: pale ? 'still watery' : mean > colour.band.high ? dark : 'sweet and blistered',
      remarks: pale ? ROAST_REMARKS.pale : ROAST_REMARKS.burnt,
    },
    {
      label: 'Turning',
      group: GROUP,
      ...marked(stdev, evenness, [0, 0.3]),
      reading: `varies by ${percent(stdev)}`,
      remarks: ROAST_REMARKS.uneven,
    },
  ];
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
  describe: () => [['Roast', 'until blistered']],
  steps: (work) => [
    {
      station: 'oven',
      label: 'Oven',
      done: isRoasted(work),
      rough: !isInBand(ROAST_MARKS.colour.band, roastStatistics(work).mean),
      busy: work.depth > OVEN.turningDepth,
      hint: hint(work),
      gauges: [gauge('Roast', roastStatistics(work).mean, ROAST_MARKS.colour.band)],
    },
  ],
  tick(work, context) {
    handle(work, context.hand, context);
    bake(work, context);
  },
  judge: (works) => works.flatMap(judgeRoast),
};

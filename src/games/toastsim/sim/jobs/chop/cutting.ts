import * as z from 'zod';
import { atan2, cos, lerp, sin } from '../../../../../core/maths';
import { CHEFS_KNIFE, WOBBLE_MARK } from '../../../content/jobs/chop/cutting';
import { marked, type Finding } from '../../judge/row';
import { TICK_SECONDS } from '../../parts/clock';
import { distance, type Hand, type Point } from '../../parts/hand';
import { meanOf, statistics } from '../../parts/statistics';
import type { Context } from '../job';
import {
  areaOf,
  contains,
  distanceAlong,
  sideOf,
  splitPolygon,
  type Line,
  type Polygon,
} from './polygon';

const pointSchema = z.object({ x: z.number(), y: z.number() });
const polygonSchema = z
  .array(z.tuple([z.number(), z.number()]))
  .min(3)
  .refine((polygon) => areaOf(polygon) > 0, 'a piece has no area');

const cutSchema = pointSchema.extend({
  alongX: z.number(),
  alongY: z.number(),
  /** How far the blade strayed from its line, as a root mean square. */
  wobble: z.number().min(0),
});

export const cuttingSchema = z.object({
  pieces: z.array(polygonSchema).min(1),
  cuts: z.array(cutSchema).max(CHEFS_KNIFE.mostCuts),
  /** The stroke under way, and how long it has been moving. */
  stroke: z.array(pointSchema).max(CHEFS_KNIFE.mostSamples),
  strokeSeconds: z.number().min(0),
  /** The mess that hasty strokes have flung off the board. */
  flung: z.number().min(0),
});

export type Cut = z.infer<typeof cutSchema>;

/** Anything on a board under the knife: an onion, a tomato, a steak. */
export type Cutting = z.infer<typeof cuttingSchema>;

const LEAST_SAMPLES = 4;
/** The blade slides off a shaving thinner than this. */
const LEAST_AREA = 0.002;

export function createCutting(outline: Polygon): Cutting {
  return { pieces: [outline], cuts: [], stroke: [], strokeSeconds: 0, flung: 0 };
}

/** The line that runs closest to a set of points. */
function fitLine(points: Point[]): Line {
  const x = statistics(points.map((point) => point.x));
  const y = statistics(points.map((point) => point.y));
  const products = points.map((point) => (point.x - x.mean) * (point.y - y.mean));
  const angle = atan2(2 * statistics(products).mean, x.stdev * x.stdev - y.stdev * y.stdev) / 2;
  return { x: x.mean, y: y.mean, alongX: cos(angle), alongY: sin(angle) };
}

function extendStroke(cutting: Cutting, hand: Hand): void {
  const { stroke } = cutting;
  const from = stroke.at(-1) ?? hand;
  const samples =
    stroke.length === 0 ? 1 : Math.floor(distance(from, hand) / CHEFS_KNIFE.sampleSpacing);
  for (let sample = 1; sample <= samples && stroke.length < CHEFS_KNIFE.mostSamples; sample++) {
    stroke.push({
      x: lerp(from.x, hand.x, sample / samples),
      y: lerp(from.y, hand.y, sample / samples),
    });
  }
  cutting.strokeSeconds += TICK_SECONDS;
}

/** Splits the pieces that the stroke went right through, and leaves the rest whole. */
function divide(pieces: Polygon[], line: Line, stroke: Point[]): Polygon[] {
  const reach = stroke.map(({ x, y }) => distanceAlong(line, x, y));
  const from = Math.min(...reach) - CHEFS_KNIFE.forgiveness;
  const to = Math.max(...reach) + CHEFS_KNIFE.forgiveness;
  return pieces.flatMap((piece) => {
    const split = splitPolygon(piece, line);
    const through = split && split.chord[0] >= from && split.chord[1] <= to;
    const halves = through ? [split.left, split.right] : [piece];
    return halves.every((half) => areaOf(half) >= LEAST_AREA) ? halves : [piece];
  });
}

function finishStroke(cutting: Cutting, { cue }: Context): Cut | null {
  const { stroke, pieces } = cutting;
  const bite = stroke.filter(({ x, y }) => pieces.some((piece) => contains(piece, x, y)));
  if (bite.length < LEAST_SAMPLES || cutting.cuts.length >= CHEFS_KNIFE.mostCuts) {
    return null;
  }
  const line = fitLine(bite);
  const divided = divide(pieces, line, stroke);
  if (divided.length === pieces.length) {
    cue({ name: 'cut-short', x: line.x, y: line.y });
    return null;
  }
  const wobble = statistics(bite.map(({ x, y }) => sideOf(line, x, y))).stdev;
  const pace = (stroke.length * CHEFS_KNIFE.sampleSpacing) / cutting.strokeSeconds;
  const flung = Math.max(0, pace - CHEFS_KNIFE.tidyPace) * CHEFS_KNIFE.messPerPace;
  const cut = { ...line, wobble };
  cutting.pieces = divided;
  cutting.cuts.push(cut);
  cutting.flung += flung;
  cue({ name: isTorn(cut) ? 'cut-torn' : 'cut', amount: flung, x: line.x, y: line.y });
  return cut;
}

/** Follows the knife for one tick. A stroke cuts when the hand lifts, and that cut is returned. */
export function wield(cutting: Cutting, hand: Hand | null, context: Context): Cut | null {
  if (hand?.down) {
    extendStroke(cutting, hand);
    return null;
  }
  if (cutting.stroke.length === 0) {
    return null;
  }
  if (hand) {
    extendStroke(cutting, hand);
  }
  const cut = hand ? finishStroke(cutting, context) : null;
  cutting.stroke = [];
  cutting.strokeSeconds = 0;
  return cut;
}

export function isTorn({ wobble }: Cut): boolean {
  return wobble > CHEFS_KNIFE.tearWobble;
}

export function wobbleFinding({ cuts }: Cutting): Finding {
  const wobbles = cuts.map((cut) => cut.wobble);
  return marked(Math.sqrt(meanOf(wobbles, (value) => value * value)), WOBBLE_MARK, [0, 0.1]);
}

import type { Script } from '../../../../../core/bots';
import { cos, sin, TAU } from '../../../../../core/maths';
import { nextBetween } from '../../../../../core/random';
import { BOARD } from '../../../content/jobs/chop/cutting';
import { choppingMess, diceStatistics, type ChopWork } from '../../../sim/jobs/chop/chop';
import { distanceAlong, type Polygon } from '../../../sim/jobs/chop/polygon';
import type { Point } from '../../../sim/parts/hand';
import type { Cook } from '../../cook/cook';
import { workAtStation } from '../../cook/kitchen';
import { inOneGo, type JobHarness } from '../job';

const STROKE_SPEED = 5;
const OVERRUN = 0.15;
const WAVE_LENGTH = 0.6;
const POINTS_PER_WAVE = 4;
/** By eye, a cut lands within this share of the cook's misjudgement of its place, in units. */
const PLACING_ERROR = 0.7;

interface Strokes {
  /** The direction in which the knife travels. */
  radians: number;
  count: number;
  /** How far each stroke weaves from side to side, in units. */
  wobble?: number;
}

function extent(outline: Polygon, alongX: number, alongY: number): [number, number] {
  const reach = outline.map(([x, y]) => distanceAlong({ x: 0, y: 0, alongX, alongY }, x, y));
  return [Math.min(...reach), Math.max(...reach)];
}

/** Parallel cuts, evenly spaced across whatever is on the board. */
export function* cutAcross(cook: Cook, pieces: Polygon[], strokes: Strokes): Script {
  const { radians, count, wobble = 0 } = strokes;
  const [alongX, alongY] = [cos(radians), sin(radians)];
  const [start, end] = extent(pieces.flat(), alongX, alongY);
  const [near, far] = extent(pieces.flat(), -alongY, alongX);
  const length = end - start + 2 * OVERRUN;
  const points = wobble === 0 ? 1 : Math.round((length / WAVE_LENGTH) * POINTS_PER_WAVE);
  for (let cut = 1; cut <= count; cut++) {
    const error = nextBetween(cook.random, -1, 1) * cook.style.misjudgement * PLACING_ERROR;
    const offset = near + ((far - near) * cut) / (count + 1) + error;
    const pointAt = (index: number): Point => {
      const along = start - OVERRUN + (length * index) / points;
      const aside = offset + wobble * sin((TAU * index) / POINTS_PER_WAVE);
      return { x: along * alongX - aside * alongY, y: along * alongY + aside * alongX };
    };
    const rest = Array.from({ length: points }, (_, index) => pointAt(index + 1));
    yield* cook.drag([pointAt(0), ...rest], STROKE_SPEED);
    yield* cook.wait(cook.style.lagSeconds);
  }
}

function* dice(cook: Cook, work: ChopWork, { count = BOARD.cutsEachWay, wobble = 0 } = {}): Script {
  for (const radians of [-TAU / 4, 0]) {
    if (work.sting > BOARD.blinded) {
      yield* cook.moveTo(BOARD.towel);
      yield* cook.press();
      yield* cook.until(() => work.sting < BOARD.blinded);
      yield* cook.release();
    }
    yield* cutAcross(cook, work.cutting.pieces, { radians, count, wobble });
  }
}

export const chopHarness: JobHarness<ChopWork> = {
  chores: { board: inOneGo(dice, 8) },
  verbs: (kitchen) => ({
    chop(strokes?: Parameters<typeof dice>[2]) {
      const work = workAtStation(kitchen, 'chop', 'board', (cook, own) => dice(cook, own, strokes));
      const pieces = work.cutting.pieces.length;
      return { pieces, cv: diceStatistics(work).variation, mess: choppingMess(work) };
    },
  }),
};

import type { Script } from '../../../../../core/bots';
import { lerp } from '../../../../../core/maths';
import { CRITERIA } from '../../../content/jobs/toast/criteria';
import { KNIFE } from '../../../content/jobs/toast/knife';
import { AMOUNTS } from '../../../content/jobs/toast/spreads';
import type { Point } from '../../../sim/parts/hand';
import { neededAngle } from '../../../sim/jobs/toast/bench';
import { potsOf } from '../../../sim/jobs/toast/knife';
import { coverageOf, meanOver } from '../../../sim/jobs/toast/slice';
import type { ToastWork } from '../../../sim/jobs/toast/work';
import type { Cook } from '../../cook/cook';

const STROKE_SPEED = 3.2;
const STROKE_REACH = 0.72;
/** A stroke swings from the wrist, so it is an arc through these shares of its reach. */
const STROKE_STOPS = [-1, -0.7, -0.4, -0.13, 0.13, 0.4, 0.7, 1];
const STROKE_BOW = 0.17;
/** Kept in hand above the needed angle, because the toast cools during a stroke. */
const ANGLE_MARGIN = 0.08;
const SCRAPING_ANGLE = 0.7;
const MOST_SWEEPS = 6;
const SPREADING_LANES = 4;
const SCRAPING_LANES = 6;

/** To and fro across the slice, in lanes that run along x or along y. */
export function zigzag(lanes: number, along: 'x' | 'y', width = 0.5): [Point, ...Point[]] {
  const points = Array.from({ length: lanes }, (_, lane) => {
    const across = lerp(-width, width, lane / (lanes - 1));
    return STROKE_STOPS.map((stop) => {
      const far = stop * STROKE_REACH * (lane % 2 === 0 ? 1 : -1);
      const wide = across + STROKE_BOW * (0.5 - stop * stop);
      return along === 'x' ? { x: far, y: wide } : { x: wide, y: far };
    });
  });
  return points.flat() as [Point, ...Point[]];
}

export function* loadKnife(cook: Cook, work: ToastWork, load = KNIFE.capacity): Script {
  const pot = potsOf(work).find(({ spread }) => spread === work.topping?.spread);
  if (pot) {
    yield* cook.moveTo(pot);
    yield* cook.press();
    yield* cook.until(() => work.knife.load >= Math.min(load, KNIFE.capacity), 2);
    yield* cook.release();
  }
}

export function* sweep(
  cook: Cook,
  angle: number,
  path: [Point, ...Point[]],
  speed = STROKE_SPEED,
): Script {
  cook.tilt(angle);
  yield* cook.drag(path, speed);
}

/** Loads and sweeps until the gauges for amount and coverage are both in their bands. */
export function* spreadToOrder(cook: Cook, work: ToastWork): Script {
  const { slice, knife } = work;
  const { band } = AMOUNTS[work.topping?.amount ?? 'regular'];
  const short = (): boolean => meanOver(slice, 'spread') < band.low;
  const bare = (): boolean => coverageOf(slice) < CRITERIA.coverage.band.heart.low;
  for (let pass = 0; pass < MOST_SWEEPS && (short() || bare()); pass++) {
    if (short() || knife.load === 0) {
      yield* loadKnife(cook, work);
    }
    const angle = Math.min(KNIFE.cliff, neededAngle(work, cook.surroundings) + ANGLE_MARGIN);
    const path = zigzag(SPREADING_LANES, pass % 2 === 0 ? 'x' : 'y');
    // Every other pair of sweeps starts from the far side, where the knife last ran dry.
    yield* sweep(cook, angle, pass % 4 === 1 || pass % 4 === 2 ? mirrored(path) : path);
    yield* cook.wait(cook.style.lagSeconds);
  }
  for (let pass = 0; pass < MOST_SWEEPS && meanOver(slice, 'spread') > band.high; pass++) {
    yield* sweep(cook, SCRAPING_ANGLE, zigzag(SCRAPING_LANES, pass % 2 === 0 ? 'x' : 'y', 0.56));
  }
}

function mirrored([first, ...rest]: [Point, ...Point[]]): [Point, ...Point[]] {
  const flip = ({ x, y }: Point): Point => ({ x: -x, y: -y });
  return [flip(first), ...rest.map(flip)];
}

import type { Script } from '../../../../../core/bots';
import type { DeepReadonly } from '../../../../../core/deep-readonly';
import { lerp } from '../../../../../core/maths';
import { CRITERIA } from '../../../content/jobs/toast/criteria';
import { KNIFE, SCRAPE } from '../../../content/jobs/toast/knife';
import { AMOUNTS, SPREADS } from '../../../content/jobs/toast/spreads';
import { potsOf } from '../../../sim/jobs/toast/knife';
import { bladeOf, spreadingAngles } from '../../../sim/jobs/toast/pressure';
import { coverageOf, meanOver } from '../../../sim/jobs/toast/slice';
import type { ToastWork } from '../../../sim/jobs/toast/work';
import type { Band } from '../../../sim/parts/band';
import type { Point } from '../../../sim/parts/hand';
import type { Cook } from '../../cook/cook';

const STROKE_SPEED = 3.2;
/** The share of a sticky spread's limit at which a cook who knows it strokes. */
const CAUTION = 0.75;
const STROKE_REACH = 0.72;
/** A stroke swings from the wrist, so it is an arc through these shares of its reach. */
const STROKE_STOPS = [-1, -0.7, -0.4, -0.13, 0.13, 0.4, 0.7, 1];
const STROKE_BOW = 0.17;
/** Kept in hand above the needed angle, because the toast cools during a stroke. */
const ANGLE_MARGIN = 0.08;
/** A depth is seen from above, so it is misjudged this many times as much as a colour. */
const DEPTH_DIFFICULTY = 3;
const SCRAPING_ANGLE = 0.7;
const MOST_SWEEPS = 12;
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

export function* loadKnife(cook: Cook, work: DeepReadonly<ToastWork>, load = Infinity): Script {
  const capacity = KNIFE.capacity * bladeOf(cook.surroundings).load;
  const pot = potsOf(work).find(({ spread }) => spread === work.topping?.spread);
  if (pot) {
    yield* cook.moveTo(pot);
    yield* cook.press();
    yield* cook.until(() => work.knife.load >= Math.min(load, capacity), 2);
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

function strokeSpeedFor({ style }: Cook, { topping }: DeepReadonly<ToastWork>): number {
  return Math.min(
    style.strokeSpeed,
    CAUTION * (SPREADS[topping?.spread ?? 'jam'].fastest ?? Infinity),
  );
}

/** A guess, for planning. */
export function spreadingSeconds(cook: Cook, work: DeepReadonly<ToastWork>): number {
  const sweeps = { scrape: 4, thin: 2, regular: 2.3, thick: 3.2 }[
    work.topping?.amount ?? 'regular'
  ];
  return sweeps * (7 / strokeSpeedFor(cook, work) + 0.9 + 2 * cook.style.lagSeconds);
}

/** Loads and sweeps until there looks to be enough on it, and no bare patch. */
export function* spreadToOrder(cook: Cook, work: ToastWork): Script {
  const { slice, knife } = work;
  const band: Band = AMOUNTS[work.topping?.amount ?? 'regular'].band;
  const { low, high } = band.heart ?? band;
  const error = cook.judge(1, DEPTH_DIFFICULTY);
  const { width } = bladeOf(cook.surroundings);
  const enough = low * error;
  const covered = Math.min(0.98, cook.judge(CRITERIA.coverage.band.heart.low));
  const laid = (): number => meanOver(slice, 'spread');
  const speed = strokeSpeedFor(cook, work);
  // The blade leaves a film in proportion to its load, so some of that never comes off it.
  const withResidue = 1 + 1.15 / KNIFE.filmPerLoad;
  for (
    let pass = 0;
    pass < MOST_SWEEPS && (laid() < enough || coverageOf(slice) < covered);
    pass++
  ) {
    if (laid() + knife.load < enough * withResidue || knife.load === 0) {
      // A scrape is laid on freely, since most of it comes off again.
      yield* loadKnife(
        cook,
        work,
        work.topping?.amount === 'scrape'
          ? Infinity
          : Math.max(0.03, lerp(low, high, 0.25) * error * withResidue - laid()),
      );
    }
    const { from, to } = spreadingAngles(work, cook.surroundings);
    const angle = Math.min(to - 0.01, from + ANGLE_MARGIN);
    const path = zigzag(
      Math.max(SPREADING_LANES, Math.round(SPREADING_LANES / width)),
      pass % 2 === 0 ? 'x' : 'y',
      width < 0.8 ? 0.56 : 0.5,
    );
    // Every other pair of sweeps starts from the far side, where the knife last ran dry.
    yield* sweep(cook, angle, pass % 4 === 1 || pass % 4 === 2 ? mirrored(path) : path, speed);
    yield* cook.wait(cook.style.lagSeconds);
  }
  const plenty = band.high * error;
  for (let pass = 0; pass < MOST_SWEEPS && laid() > plenty; pass++) {
    const path = zigzag(Math.round(SCRAPING_LANES / width), pass % 2 === 0 ? 'x' : 'y', 0.56);
    yield* sweep(cook, SCRAPING_ANGLE, path, Math.min(speed, SCRAPE.gougeSpeed * 0.85));
  }
}

function mirrored([first, ...rest]: [Point, ...Point[]]): [Point, ...Point[]] {
  const flip = ({ x, y }: Point): Point => ({ x: -x, y: -y });
  return [flip(first), ...rest.map(flip)];
}

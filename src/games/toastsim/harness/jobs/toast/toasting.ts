import type { Script } from '../../../../../core/bots';
import { CUTS, SAW } from '../../../content/jobs/toast/bakery';
import { DARKNESS, POWER, TOASTER } from '../../../content/jobs/toast/toaster';
import { leverPoint, smellOf, tiltForPower } from '../../../sim/jobs/toast/toaster';
import type { ToastWork } from '../../../sim/jobs/toast/work';
import type { Cook } from '../../cook/cook';

/** Slow and even, for a customer who wants it dark with nothing burnt. */
const GENTLE_POWER = 4;
const SAWING_SPEED = 4;
const SAW_STROKE = 0.6;
const MOST_SAW_STROKES = 30;

export function* pushDown(cook: Cook, power: number): Script {
  cook.tilt(tiltForPower(power));
  yield* cook.drag([leverPoint(0), { x: TOASTER.lever.x, y: TOASTER.lever.bottom - 0.1 }]);
}

export function* pop(cook: Cook): Script {
  yield* cook.press();
  yield* cook.release();
}

/** Goes by the nose alone, as a player must. */
export function* toastByNose(cook: Cook, work: ToastWork): Script {
  const { smell, band } = DARKNESS[work.darkness];
  if (work.stage !== 'toasting') {
    yield* pushDown(cook, work.hatesChar && work.darkness === 'dark' ? GENTLE_POWER : POWER.usual);
  }
  yield* cook.moveTo(leverPoint(1));
  yield* cook.until(() => {
    const now = smellOf(work.toaster.aroma);
    return now.name === smell || now.from > band.high;
  });
  yield* pop(cook);
}

/** `lean` is how far the hand drifts toward the loaf's end on each stroke. */
export function* sawSlice(cook: Cook, work: ToastWork, thickness: number, lean = 0): Script {
  const x = SAW.loafEnd - thickness;
  yield* cook.moveTo({ x, y: -SAW_STROKE });
  yield* cook.press();
  for (let stroke = 0; work.stage === 'loaf' && stroke < MOST_SAW_STROKES; stroke++) {
    const y = stroke % 2 === 0 ? SAW_STROKE : -SAW_STROKE;
    yield* cook.moveTo({ x: x + lean * stroke, y }, SAWING_SPEED);
  }
  yield* cook.release();
}

export function* sawToOrder(cook: Cook, work: ToastWork): Script {
  const { low, high } = CUTS[work.cut ?? 'medium'].band;
  yield* sawSlice(cook, work, cook.estimate((low + high) / 2));
}

import type { Script } from '../../../../../core/bots';
import type { DeepReadonly } from '../../../../../core/deep-readonly';
import { clamp, lerp } from '../../../../../core/maths';
import { CUTS, SAW } from '../../../content/jobs/toast/bakery';
import { BREADS, SLICE } from '../../../content/jobs/toast/breads';
import { DARKNESS, POWER, TOASTER } from '../../../content/jobs/toast/toaster';
import { SERVICE } from '../../../content/service';
import type { DrawerWork } from '../../../sim/jobs/drawer/drawer';
import { worksOf } from '../../../sim/jobs/job';
import { totalLaid } from '../../../sim/jobs/toast/slice';
import { leverPoint, strengthOf, tiltForPower } from '../../../sim/jobs/toast/toaster';
import type { ToastWork } from '../../../sim/jobs/toast/work';
import { TICK_SECONDS } from '../../../sim/parts/clock';
import type { Cook } from '../../cook/cook';
import { searchSecondsFor } from '../drawer/drawer';
import type { Chore, Outlook } from '../job';
import { spreadingSeconds } from './spreading';

/** Slow and even, for a customer who wants nothing burnt. */
const GENTLE_POWER = 3.5;

const SLOWEST_POWER = 1.5;

function wantedBrowning({ darkness }: DeepReadonly<ToastWork>): number {
  const { low, high } = DARKNESS[darkness].band.heart;
  return lerp(low, high, 0.2);
}

/** How long it would take at the usual setting, on a standard day. */
function standardSeconds(work: DeepReadonly<ToastWork>): number {
  const { dryingSeconds, rate } = BREADS[work.bread];
  return (
    (wantedBrowning(work) / rate + dryingSeconds) *
    Math.sqrt(work.slice.thickness / SLICE.thickness)
  );
}

/** How long it has to go, at the pace at which it can be seen to be colouring. */
function secondsToGo({ state, style }: Cook, work: DeepReadonly<ToastWork>): number {
  const strength = strengthOf(state.shift.setup);
  const pace =
    (BREADS[work.bread].rate * strength * work.toaster.power) /
    POWER.usual /
    Math.sqrt(work.slice.thickness / SLICE.thickness);
  return (wantedBrowning(work) * (1 - style.misjudgement) - work.toaster.aroma) / pace;
}

/** The setting that leaves so many seconds for other work. */
function choosePower(work: DeepReadonly<ToastWork>, busySeconds = 0): number {
  const fiercest = work.hatesChar && work.darkness === 'dark' ? GENTLE_POWER : POWER.usual;
  return clamp((POWER.usual * standardSeconds(work)) / busySeconds, SLOWEST_POWER, fiercest);
}

/** The element is already on for the end of the lever's travel and the release. */
const LEVER_SECONDS = 2 * TICK_SECONDS;

export function* toastFor(cook: Cook, seconds: number, power: number): Script {
  yield* pushDown(cook, power);
  yield* cook.wait(seconds - LEVER_SECONDS);
  yield* pop(cook);
}

/** Watches the colour, as a player must. */
export function* toastByEye(
  cook: Cook,
  work: DeepReadonly<ToastWork>,
  browning = wantedBrowning(work),
): Script {
  if (work.stage !== 'toasting') {
    yield* pushDown(cook, choosePower(work));
  }
  const judged = cook.judge(browning);
  yield* cook.moveTo(leverPoint(1));
  yield* cook.until(() => work.toaster.aroma >= judged);
  yield* pop(cook);
}

function isWaitingToBeSpread({ stage, topping, slice }: DeepReadonly<ToastWork>): boolean {
  return stage === 'popped' && topping !== null && totalLaid(slice) === 0;
}

/** A slice goes down once it will not be left to go cold: last on its ticket, and one ahead of the knife. */
export function planToaster(
  cook: Cook,
  work: ToastWork,
  { before, rail, works }: Outlook,
): Chore | null {
  if (work.stage === 'toasting') {
    return {
      seconds: 0.5,
      urgent: true,
      inSeconds: secondsToGo(cook, work),
      run: () => toastByEye(cook, work),
    };
  }
  const slices = worksOf<ToastWork>({ works: rail }, 'toast');
  const waiting = slices.filter(isWaitingToBeSpread);
  const toasting = slices.filter(({ stage }) => stage === 'toasting');
  // In a rush, a slot is filled again before the slice that left it is spread.
  const mostInHand = SERVICE.toasterSlots + (cook.state.shift.service ? 1 : 0);
  if (before.length > 0 || waiting.length + toasting.length >= mostInHand) {
    return null;
  }
  const { counts, toastSeconds, overlaps } = cook.style;
  if (counts || toastSeconds !== undefined) {
    const power = counts ? choosePower(work) : POWER.usual;
    const seconds = toastSeconds ?? (standardSeconds(work) * POWER.usual) / power;
    return { seconds, run: () => toastFor(cook, seconds, power) };
  }
  // At his table no slice may pop early. In a rush, an idle knife costs more than a cool slice.
  const { setup, service } = cook.state.shift;
  const earlier = service ? waiting : [...waiting, ...toasting];
  const searches = worksOf<DrawerWork>({ works: rail }, 'drawer').filter(
    (search) => works.includes(search) || (!service && earlier.length > 0),
  );
  const errands = [
    ...earlier.map((slice) => spreadingSeconds(cook, slice)),
    ...searches.map((search) => searchSecondsFor(cook, search)),
  ].filter((seconds) => overlaps && seconds > 0);
  const ahead = service ? 0 : Math.max(0, ...toasting.map((slice) => secondsToGo(cook, slice)));
  const busy = errands.reduce(
    (sum, seconds) => sum + seconds + cook.walkSeconds,
    ahead + (errands.length && 2 * cook.walkSeconds + 1),
  );
  // One slice shows how strong the toaster is this morning.
  return {
    seconds: 1,
    starts: true,
    run: () => pushDown(cook, choosePower(work, busy * strengthOf(setup))),
  };
}

const SAWING_SPEED = 4;
const SAW_STROKE = 0.6;
const MOST_SAW_STROKES = 30;

export function* pushDown(cook: Cook, power: number): Script {
  cook.tilt(tiltForPower(power));
  yield* cook.drag([leverPoint(0), { x: TOASTER.lever.x, y: TOASTER.lever.bottom - 0.1 }]);
}

function* pop(cook: Cook): Script {
  yield* cook.press();
  yield* cook.release();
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

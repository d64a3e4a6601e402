import type { DeepReadonly } from '../../../../../core/deep-readonly';
import { clamp, lerp } from '../../../../../core/maths';
import { BREADS, SLICE } from '../../../content/jobs/toast/breads';
import { DARKNESS, POWER, SMELLS, TOASTER } from '../../../content/jobs/toast/toaster';
import { SERVICE } from '../../../content/service';
import { isInBand } from '../../parts/band';
import { brown } from '../../parts/browning';
import { drift, TICK_SECONDS } from '../../parts/clock';
import { distance, dragging, justPressed, type Hand, type Point } from '../../parts/hand';
import { effectOf, type Setup } from '../../shift/setup';
import { worksOf, type Context, type Step, type Surroundings } from '../job';
import { isAssembling } from '../topping/progress';
import { exposureOf } from './heat';
import { meanOver, totalLaid } from './slice';
import type { ToastWork } from './work';

/** A slice's cells take the heat in turns, for a fifth of the work. Its mean still rises on every tick. */
const HEATING_TURNS = 5;

export function smellOf(aroma: number): (typeof SMELLS)[number] {
  return SMELLS.findLast(({ from }) => aroma >= from) ?? SMELLS[0];
}

export function strengthOf(setup: DeepReadonly<Setup>): number {
  return setup.toasterStrength * effectOf(setup, 'toasterStrength');
}

export function tiltForPower(power: number): number {
  return (power - POWER.least) / (POWER.most - POWER.least);
}

export function leverPoint(lever: number): Point {
  return { x: TOASTER.lever.x, y: lerp(TOASTER.lever.top, TOASTER.lever.bottom, lever) };
}

function grab(work: ToastWork, hand: Hand, cue: Context['cue']): void {
  const { toaster } = work;
  const onLever = [0, 0.5, 1].some(
    (lever) => distance(hand, leverPoint(lever)) < TOASTER.lever.gripRadius,
  );
  if (distance(hand, TOASTER.dial) < TOASTER.dial.gripRadius) {
    toaster.grip = 'dial';
  } else if (onLever && work.stage === 'toasting') {
    work.stage = 'popped';
    toaster.popped = true;
    toaster.lever = 0;
    cue({ name: 'pop' });
  } else if (onLever) {
    toaster.grip = 'lever';
    toaster.lever = TOASTER.play;
  }
}

function pullLever(work: ToastWork, hand: Hand, cue: Context['cue']): void {
  const { toaster } = work;
  const { top, bottom } = TOASTER.lever;
  toaster.lever = clamp(toaster.lever + (hand.last.y - hand.y) / (top - bottom), 0, 1);
  if (toaster.lever >= TOASTER.latch) {
    work.stage = 'toasting';
    toaster.lever = 1;
    toaster.grip = null;
    cue({ name: 'latch' });
  }
}

/** The dial is the hand's tilt, so the wheel, the slider and a drag all turn the same thing. */
function turnDial({ toaster }: ToastWork, hand: Hand, cue: Context['cue']): void {
  if (toaster.grip === 'dial' && dragging(hand)) {
    const dragged = hand.x - hand.last.x + hand.y - hand.last.y;
    hand.tilt = clamp(hand.tilt + dragged / TOASTER.dialTravel, 0, 1);
  }
  const power = Math.round(lerp(POWER.least, POWER.most, hand.tilt) * 10) / 10;
  if (Math.round(power * 2) !== Math.round(toaster.power * 2)) {
    cue({ name: 'dial', amount: hand.tilt });
  }
  toaster.power = power;
}

function toast({ slice, toaster }: ToastWork, { cue, setup, ticks }: Context): void {
  const heat = (strengthOf(setup) * toaster.power) / POWER.usual;
  const { dryingSeconds, rate } = BREADS[slice.bread];
  const exposure = exposureOf(slice, toaster.power * effectOf(setup, 'patchiness'));
  brown(
    slice,
    { dryingSeconds: dryingSeconds * slice.moisture, rate },
    exposure,
    heat * TICK_SECONDS * HEATING_TURNS,
    { first: ticks % HEATING_TURNS, stride: HEATING_TURNS },
  );
  slice.warmth = drift(
    slice.warmth,
    1,
    toaster.popped ? SLICE.rewarmingSeconds / heat : SLICE.warmingSeconds,
  );
  const before = smellOf(toaster.aroma);
  toaster.aroma = meanOver(slice, 'browning');
  const smell = smellOf(toaster.aroma);
  if (smell !== before) {
    cue({ name: `smell:${smell.name}`, amount: toaster.aroma });
  }
}

function lockOf(
  { stage, slice }: DeepReadonly<ToastWork>,
  surroundings: Surroundings,
): string | undefined {
  if (stage === 'loaf') {
    return 'not-sawn';
  }
  if (totalLaid(slice) > 0 || isAssembling(surroundings)) {
    return 'already-spread';
  }
  const others = worksOf<ToastWork>({ works: surroundings.rivals() }, 'toast');
  const full = others.filter((other) => other.stage === 'toasting').length >= SERVICE.toasterSlots;
  return full && stage !== 'toasting' ? 'toaster-full' : undefined;
}

export function tickToaster(work: ToastWork, context: Context): void {
  const { station, hand, cue, setup } = context;
  const { toaster, slice } = work;
  const present = station === 'toaster' && hand !== null && !lockOf(work, context);
  if (present) {
    if (justPressed(hand)) {
      grab(work, hand, cue);
    } else if (toaster.grip === 'lever' && dragging(hand)) {
      pullLever(work, hand, cue);
    }
    turnDial(work, hand, cue);
  }
  if (!present || !hand.down) {
    toaster.grip = null;
    toaster.lever = work.stage === 'toasting' ? 1 : 0;
  }
  if (work.stage === 'toasting') {
    toast(work, context);
  } else if (!setup.untimed) {
    slice.warmth = drift(slice.warmth, 0, SLICE.coolingSeconds / effectOf(setup, 'cooling'));
  }
}

export function toasterStep(work: DeepReadonly<ToastWork>, surroundings: Surroundings): Step {
  return {
    station: 'toaster',
    done: work.stage === 'popped',
    rough: !isInBand(DARKNESS[work.darkness].band, work.toaster.aroma),
    locked: lockOf(work, surroundings),
    busy: work.stage === 'toasting',
    tilt: tiltForPower(work.toaster.power),
  };
}

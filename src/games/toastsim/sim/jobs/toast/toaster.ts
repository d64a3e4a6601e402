import { clamp, lerp } from '../../../../../core/maths';
import { BREADS, SLICE } from '../../../content/jobs/toast/breads';
import { DARKNESS, POWER, SMELLS, TOASTER } from '../../../content/jobs/toast/toaster';
import { distance, dragging, justPressed, type Hand, type Point } from '../../parts/hand';
import type { Context, Hint, Step } from '../job';
import { isInBand } from '../../parts/band';
import { brown } from '../../parts/browning';
import { drift, TICK_SECONDS } from '../../parts/clock';
import { exposureOf } from './heat';
import { meanOver, totalLaid } from './slice';
import type { ToastWork } from './work';

export function smellOf(aroma: number): (typeof SMELLS)[number] {
  return SMELLS.findLast(({ from }) => aroma >= from) ?? SMELLS[0];
}

export function tiltForPower(power: number): number {
  return (power - POWER.least) / (POWER.most - POWER.least);
}

export function leverPoint(lever: number): Point {
  return { x: TOASTER.lever.x, y: lerp(TOASTER.lever.top, TOASTER.lever.bottom, lever) };
}

const PUSH_DOWN = [leverPoint(0), leverPoint(1)];

function grab(work: ToastWork, hand: Hand, cue: Context['cue']): void {
  const { toaster } = work;
  const onLever = [0, 0.5, 1].some(
    (lever) => distance(hand, leverPoint(lever)) < TOASTER.lever.gripRadius,
  );
  if (distance(hand, TOASTER.dial) < TOASTER.dial.gripRadius) {
    toaster.grip = 'dial';
  } else if (onLever && work.stage === 'toasting') {
    work.stage = 'popped';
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

function toast({ slice, toaster }: ToastWork, cue: Context['cue']): void {
  const heatSeconds = (toaster.power / POWER.usual) * TICK_SECONDS;
  brown(slice, BREADS[slice.bread], exposureOf(slice, toaster.power), heatSeconds);
  slice.warmth = drift(slice.warmth, 1, SLICE.warmingSeconds);
  const before = smellOf(toaster.aroma);
  toaster.aroma = meanOver(slice, 'browning');
  const smell = smellOf(toaster.aroma);
  if (smell !== before) {
    cue({ name: `smell:${smell.name}`, amount: toaster.aroma });
  }
}

function lockOf({ stage, slice }: ToastWork): string | undefined {
  if (stage === 'loaf') {
    return 'Saw a slice off the loaf first.';
  }
  return totalLaid(slice) > 0 ? 'Not with that on it. The toaster has suffered enough.' : undefined;
}

export function tickToaster(work: ToastWork, { station, hand, cue, untimed }: Context): void {
  const { toaster, slice } = work;
  const present = station === 'toaster' && hand !== null && !lockOf(work);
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
    toast(work, cue);
  } else if (!untimed) {
    slice.warmth = drift(slice.warmth, 0, SLICE.coolingSeconds);
  }
}

function hint({ stage, darkness, toaster, hatesChar }: ToastWork): Hint {
  const { smell, band } = DARKNESS[darkness];
  if (stage === 'toasting') {
    const text =
      toaster.aroma < band.heart.low
        ? `There is no timer. Wait until it smells ${smell}, then tap the lever.`
        : 'Now! Tap the lever.';
    return { text, anchor: 'lever' };
  }
  if (stage === 'popped') {
    if (toaster.aroma < band.low) {
      return { text: `Too pale for ${darkness}. Push it down again.`, stroke: PUSH_DOWN };
    }
    return toaster.aroma > band.high
      ? { text: 'Darker than he asked for. Make the best of it, or start again.', anchor: 'retry' }
      : { text: 'It is cooling already. On to the next step.' };
  }
  return hatesChar && darkness === 'dark' && toaster.power >= POWER.usual
    ? { text: 'A lower dial is slower but more even, so less of it burns.', anchor: 'dial' }
    : { text: 'Drag the lever all the way down.', stroke: PUSH_DOWN };
}

export function toasterStep(work: ToastWork): Step {
  return {
    station: 'toaster',
    label: 'Toaster',
    done: work.stage === 'popped',
    rough: !isInBand(DARKNESS[work.darkness].band, work.toaster.aroma),
    locked: lockOf(work),
    busy: work.stage === 'toasting',
    hint: hint(work),
    tilt: {
      label: 'Dial',
      reading: work.toaster.power.toFixed(1),
      initial: tiltForPower(work.toaster.power),
    },
  };
}

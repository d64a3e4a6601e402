import type { DeepReadonly } from '../../../../../core/deep-readonly';
import { CUTS, SAW, type CutId } from '../../../content/jobs/toast/bakery';
import { DARKNESS, POWER } from '../../../content/jobs/toast/toaster';
import { leverPoint } from '../../../sim/jobs/toast/toaster';
import type { ToastWork } from '../../../sim/jobs/toast/work';
import type { Hint } from '../job';

export function sawHint({ saw, stage }: DeepReadonly<ToastWork>, cut: CutId): Hint {
  if (stage !== 'loaf') {
    return { text: 'A slice. Thick bread toasts slowly, and a thin end burns first.' };
  }
  if (saw.depth > 0) {
    return { text: 'Long, calm strokes. Drift sideways and you cut a wedge.' };
  }
  const { low, high } = CUTS[cut].band;
  const x = SAW.loafEnd - (low + high) / 2;
  return {
    text: 'Line the blade up with the dotted line, then hold and saw up and down.',
    stroke: [0.6, -0.6, 0.6, -0.6].map((y) => ({ x, y })),
  };
}

const PUSH_DOWN = [leverPoint(0), leverPoint(1)];

export function toasterHint({
  stage,
  darkness,
  toaster,
  hatesChar,
}: DeepReadonly<ToastWork>): Hint {
  const { smell, band } = DARKNESS[darkness];
  if (stage === 'toasting') {
    const text =
      toaster.aroma < band.heart.low
        ? toaster.aroma < band.low
          ? `There is no timer. Wait until it smells ${smell}, and matches the chart.`
          : `That is the smell. A moment more, for the colour.`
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

export function toasterReminder({ stage }: DeepReadonly<ToastWork>): Hint {
  if (stage === 'popped') {
    return { text: 'It is cooling already.' };
  }
  return {
    text:
      stage === 'raw'
        ? 'Lever down. No two mornings toast alike.'
        : 'The smell says that it is near. The colour says when.',
  };
}

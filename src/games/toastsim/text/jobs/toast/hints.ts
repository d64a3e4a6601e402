import type { DeepReadonly } from '../../../../../core/deep-readonly';
import { CUTS, SAW, type CutId } from '../../../content/jobs/toast/bakery';
import { DARKNESS, POWER } from '../../../content/jobs/toast/toaster';
import { fetched } from '../../../sim/jobs/drawer/drawer';
import { worksOf, type Surroundings } from '../../../sim/jobs/job';
import { leverPoint, smellOf } from '../../../sim/jobs/toast/toaster';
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

/** Up to this, the toast takes about as long as a slow search of the drawer. */
const SEARCHING_POWER = 2.3;
/** How much browning short of its band a slice is when the cook should be standing by it. */
const NEARLY = 0.06;

export function isNearlyToasted({ stage, darkness, toaster }: DeepReadonly<ToastWork>): boolean {
  return stage === 'toasting' && toaster.aroma > DARKNESS[darkness].band.low - NEARLY;
}

/** A slice that is about to burn on another ticket comes first, unless this one's is too. */
export function rivalToastHint(surroundings: Surroundings): Hint | undefined {
  const isDue = (works: Surroundings['works']): boolean =>
    worksOf<ToastWork>({ works }, 'toast').some(isNearlyToasted);
  return isDue(surroundings.rivals()) && !isDue(surroundings.works)
    ? { text: 'Another ticket’s toast is nearly there. Go to it!', anchor: 'ticket' }
    : undefined;
}

/** Fridge butter can't wait for a search that begins at the pop. */
function fridgeButterHint(
  work: DeepReadonly<ToastWork>,
  surroundings: Surroundings,
): Hint | undefined {
  const { stage, toaster, topping } = work;
  if (topping?.spread !== 'fridge-butter' || fetched(surroundings, 'cutlery')?.taken !== null) {
    return undefined;
  }
  if (stage === 'raw' && toaster.power > SEARCHING_POWER && surroundings.rivals().length === 0) {
    return { text: 'Turn the dial down to 2, for time to search.', anchor: 'dial' };
  }
  return stage === 'toasting' && !isNearlyToasted(work)
    ? { text: 'Cold butter needs hot toast. Search the drawer now.', anchor: 'onward' }
    : undefined;
}

export function toasterHint(work: DeepReadonly<ToastWork>, surroundings: Surroundings): Hint {
  return fridgeButterHint(work, surroundings) ?? leverHint(work);
}

function leverHint({ stage, darkness, toaster, hatesChar }: DeepReadonly<ToastWork>): Hint {
  const { smell, band } = DARKNESS[darkness];
  if (stage === 'toasting') {
    const text =
      toaster.aroma < band.heart.low
        ? smellOf(toaster.aroma).name !== smell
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
      ? { text: 'Darker than was ordered. Make the best of it.', anchor: 'retry' }
      : { text: 'It is cooling already. On to the next step.' };
  }
  return hatesChar && darkness === 'dark' && toaster.power >= POWER.usual
    ? { text: 'A lower dial is slower but more even, so less of it burns.', anchor: 'dial' }
    : { text: 'Drag the lever all the way down.', stroke: PUSH_DOWN };
}

/** No ticket asks for these, so there is nothing left to wait for. */
const BURNING_SMELLS: string[] = ['acrid', 'on fire'];

export function toasterReminder({ stage, toaster }: DeepReadonly<ToastWork>): Hint {
  if (stage === 'popped') {
    return { text: 'It is cooling already.' };
  }
  if (stage === 'toasting' && BURNING_SMELLS.includes(smellOf(toaster.aroma).name)) {
    return { text: 'It is burning. Tap the lever.' };
  }
  return {
    text:
      stage === 'raw'
        ? 'Push the lever down. No two mornings toast alike.'
        : 'Wait for the ticket’s smell, and then for the chart’s colour.',
  };
}

import type { DeepReadonly } from '../../../../../core/deep-readonly';
import { CUTS, SAW } from '../../../content/jobs/toast/bakery';
import { BREADS } from '../../../content/jobs/toast/breads';
import { KNIFE } from '../../../content/jobs/toast/knife';
import { AMOUNTS, SPREADS } from '../../../content/jobs/toast/spreads';
import { DARKNESS, SMELLS } from '../../../content/jobs/toast/toaster';
import type { StationId } from '../../../content/stations';
import type { Surroundings } from '../../../sim/jobs/job';
import { spreadingAngles } from '../../../sim/jobs/toast/pressure';
import { smellOf } from '../../../sim/jobs/toast/toaster';
import type { ToastWork } from '../../../sim/jobs/toast/work';
import { toolOf } from '../drawer/drawer';
import { gauge, type JobText, type Slider, type TicketLine } from '../job';
import { benchGauges, benchHint, benchReminder } from './bench-hints';
import { sawHint, toasterHint, toasterReminder } from './hints';
import { TOAST_ROW_TEXTS } from './rows';

const TABS: Partial<Record<StationId, string>> = {
  bakery: 'Loaf',
  toaster: 'Toaster',
  bench: 'Spread',
};

function describe({
  bread,
  cut,
  darkness,
  topping,
  hatesChar,
}: DeepReadonly<ToastWork>): TicketLine[] {
  const lines: (TicketLine | null)[] = [
    { label: 'Bread', value: BREADS[bread].name },
    cut && { label: 'Cut', value: CUTS[cut].name },
    {
      label: 'Toast',
      value: `${darkness} (${DARKNESS[darkness].smell})`,
      shade: darkness,
      secret: true,
    },
    hatesChar ? { label: 'Burnt bits', value: 'NONE', secret: true } : null,
    topping && { label: 'Spread', value: SPREADS[topping.spread].name, secret: true },
    topping && { label: 'Amount', value: AMOUNTS[topping.amount].name, secret: true },
  ];
  return lines.filter((line) => line !== null);
}

function slider(work: DeepReadonly<ToastWork>, surroundings: Surroundings): Slider | undefined {
  if (surroundings.station !== 'bench') {
    return surroundings.station === 'toaster'
      ? { label: 'Dial', reading: work.toaster.power.toFixed(1) }
      : undefined;
  }
  const tool = toolOf(surroundings);
  const steep = (surroundings.hand?.tilt ?? 0) > KNIFE.cliff ? 'scrapes' : 'crushes';
  return {
    label: `${tool.charAt(0).toUpperCase()}${tool.slice(1)} angle`,
    zones: {
      ...spreadingAngles(work, surroundings),
      limit: KNIFE.cliff,
      names: ['tears', 'spreads', steep],
    },
  };
}

export const toastText: JobText<ToastWork> = {
  describe,
  tab: (_, station) => TABS[station] ?? '',
  hint(work, surroundings) {
    if (surroundings.station === 'bakery' && work.cut) {
      return sawHint(work, work.cut);
    }
    return surroundings.station === 'bench' && work.topping
      ? benchHint(work, work.topping, surroundings)
      : toasterHint(work, surroundings);
  },
  reminder(work, surroundings) {
    if (surroundings.station === 'bakery') {
      return { text: 'On the dotted line, in long, calm strokes.' };
    }
    return surroundings.station === 'bench'
      ? benchReminder(work, surroundings)
      : toasterReminder(work);
  },
  gauges(work, surroundings) {
    if (surroundings.station === 'bakery' && work.cut) {
      const { thickness } = work.stage === 'loaf' ? work.saw : work.slice;
      return [gauge('Thickness', thickness, CUTS[work.cut].band, SAW.thickest)];
    }
    return surroundings.station === 'bench' && work.topping
      ? benchGauges(work, work.topping, surroundings)
      : [];
  },
  slider,
  sense: ({ stage, toaster, darkness, bread }) =>
    stage === 'toasting'
      ? {
          subject: `The ${BREADS[bread].name} smells`,
          now: smellOf(toaster.aroma).name,
          scale: SMELLS.slice(1).map(({ name }) => name),
          wanted: DARKNESS[darkness].smell,
        }
      : undefined,
  rows: TOAST_ROW_TEXTS,
  words: {
    toast: 'The Toast',
    slice: 'The Slice',
    'not-sawn': 'Saw a slice off the loaf first.',
    'already-spread': 'Not with that on it. The toaster has suffered enough.',
    'toaster-full': 'Both slots are in use. Pop one first.',
    'still-toasting': 'It is still in the toaster.',
    'not-toasted': 'Toast it first.',
    'no-utensil': 'You need something to spread with. Try the drawer.',
  },
};

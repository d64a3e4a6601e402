import { CUTS } from '../../../content/jobs/toast/bakery';
import { BREADS, SLICE } from '../../../content/jobs/toast/breads';
import { AMOUNTS, SPREADS } from '../../../content/jobs/toast/spreads';
import { DARKNESS, POWER } from '../../../content/jobs/toast/toaster';
import type { Job } from '../job';
import { benchStep } from './bench';
import { tickKnife } from './knife';
import { toastRows } from './rows';
import { bakeryStep, tickSaw } from './saw';
import { createSlice } from './slice';
import { tickToaster, toasterStep } from './toaster';
import { toastOrderSchema, toastWorkSchema, type ToastOrder, type ToastWork } from './work';

export const toastJob: Job<ToastOrder, ToastWork> = {
  orderSchema: toastOrderSchema,
  workSchema: toastWorkSchema,
  begin: (order, random) => ({
    ...order,
    stage: order.cut ? 'loaf' : 'raw',
    slice: createSlice(order.bread, random),
    saw: { depth: 0, thickness: SLICE.thickness, crumbs: 0 },
    toaster: { power: POWER.usual, lever: 0, grip: null, aroma: 0 },
    knife: { spread: null, load: 0, heading: { x: 1, y: 0 }, strokes: 0, doing: 'nothing' },
  }),
  describe({ bread, cut, darkness, topping, hatesChar }) {
    const lines: [string, string | null][] = [
      ['Bread', BREADS[bread].name],
      ['Cut', cut && CUTS[cut].name],
      ['Toast', `${darkness} (${DARKNESS[darkness].smell})`],
      ['Burnt bits', hatesChar ? 'NONE' : 'tolerated'],
      ['Spread', topping && SPREADS[topping.spread].name],
      ['Amount', topping && AMOUNTS[topping.amount].name],
    ];
    return lines.filter((line): line is [string, string] => line[1] !== null);
  },
  steps: (work, surroundings) => [
    ...(work.cut ? [bakeryStep(work, work.cut)] : []),
    toasterStep(work),
    ...(work.topping ? [benchStep(work, work.topping, surroundings)] : []),
  ],
  tick(work, context) {
    tickSaw(work, context);
    tickToaster(work, context);
    tickKnife(work, context);
  },
  judge: (works, surroundings) => works.flatMap((work) => toastRows(work, surroundings)),
  mess: (work) => (work.cut ? work.saw.crumbs : null),
};

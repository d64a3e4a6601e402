import { SLICE } from '../../../content/jobs/toast/breads';
import { POWER } from '../../../content/jobs/toast/toaster';
import { vary } from '../../shift/setup';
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
  typicalSeconds: 22,
  rows: [
    'darkness',
    'evenness',
    'char',
    'spread',
    'amount',
    'coverage',
    'damage',
    'utensil',
    'warmth',
    'thickness',
    'wedge',
  ],
  skills: ({ cut, topping }) => [
    ...(cut ? ['saw'] : []),
    ...(topping?.spread === 'fridge-butter' ? [topping.spread] : []),
    ...(topping && ['thick', 'scrape'].includes(topping.amount) ? [topping.amount] : []),
  ],
  begin: (order, random, setup) => ({
    ...order,
    stage: order.cut ? 'loaf' : 'raw',
    slice: createSlice(order.bread, random, vary(setup, 'moisture', random)),
    saw: { depth: 0, thickness: SLICE.thickness, crumbs: 0 },
    toaster: { power: POWER.usual, lever: 0, grip: null, popped: false, aroma: 0 },
    knife: { spread: null, load: 0, heading: { x: 1, y: 0 }, strokes: 0, doing: 'nothing' },
  }),
  steps: (work, surroundings) => [
    ...(work.cut ? [bakeryStep(work)] : []),
    toasterStep(work, surroundings),
    ...(work.topping ? [benchStep(work, work.topping, surroundings)] : []),
  ],
  tick(work, context) {
    tickSaw(work, context);
    tickToaster(work, context);
    tickKnife(work, context);
  },
  judge: toastRows,
  mess: (work) => (work.cut ? work.saw.crumbs : null),
};

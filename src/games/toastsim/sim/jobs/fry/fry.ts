import * as z from 'zod';
import { PAN_MARKS } from '../../../content/jobs/fry/pan';
import { SLICE } from '../../../content/jobs/toast/breads';
import { marked, under } from '../../judge/row';
import { drift } from '../../parts/clock';
import { shareSchema } from '../../parts/field';
import type { Job } from '../job';
import { workPan } from './gestures';
import { heatPan, searingHeat } from './heat';
import { judgePan, PAN_ROWS } from './judge';
import { createPan, frying, panMess, panSchema } from './pan';
import { actOnPan, panStep } from './step';

const orderSchema = z.object({
  kind: z.literal('fry'),
  food: z.enum(['mushrooms', 'pepper']),
});
const workSchema = z.object({ kind: z.literal('fry'), pan: panSchema, warmth: shareSchema });

export type FryWork = z.infer<typeof workSchema>;

/** Vegetables in the pan. The rib eye uses the same pan, but has more to it. */
export const fryJob: Job<z.infer<typeof orderSchema>, FryWork> = {
  orderSchema,
  workSchema,
  typicalSeconds: 45,
  rows: [...PAN_ROWS, 'heat'],
  skills: ({ food }) => [food],
  begin: ({ kind, food }, random) => ({ kind, pan: createPan(food, random), warmth: 0 }),
  steps: ({ pan }, surroundings) => [panStep(pan, surroundings)],
  tick(work, context) {
    const { pan } = work;
    workPan(pan, context.hand, context);
    heatPan(pan, 1, context);
    if (frying(pan).length > 0) {
      work.warmth = drift(work.warmth, Math.min(1, 2 * searingHeat(pan)), SLICE.warmingSeconds);
    } else if (!context.setup.untimed) {
      work.warmth = drift(work.warmth, 0, PAN_MARKS.warmth.lagSeconds);
    }
  },
  act: ({ pan }, action, context) => actOnPan(pan, action, context),
  judge: ({ pan, warmth }) => [
    ...judgePan(pan, pan.food),
    ...under(pan.food, { heat: marked(warmth, PAN_MARKS.warmth) }),
  ],
  mess: ({ pan }) => panMess(pan),
};

import * as z from 'zod';
import { PAN_FOODS } from '../../../content/jobs/fry/pan';
import type { Job } from '../job';
import { workPan } from './gestures';
import { heatPan } from './heat';
import { judgePan } from './judge';
import { createPan, panMess, panSchema } from './pan';
import { actOnPan, panStep } from './step';

const orderSchema = z.object({
  kind: z.literal('fry'),
  food: z.enum(['mushrooms', 'pepper']),
  coached: z.boolean().optional(),
});
const workSchema = z.object({ kind: z.literal('fry'), pan: panSchema });

export type FryWork = z.infer<typeof workSchema>;

/** Vegetables in the pan. The rib eye uses the same pan, but has more to it. */
export const fryJob: Job<z.infer<typeof orderSchema>, FryWork> = {
  orderSchema,
  workSchema,
  begin: ({ kind, food, coached = false }, random) => ({
    kind,
    pan: createPan(food, coached, random),
  }),
  describe: ({ pan }) => [[PAN_FOODS[pan.food].name, 'browned']],
  steps: ({ pan }) => [panStep(pan)],
  tick({ pan }, context) {
    workPan(pan, context.hand, context);
    heatPan(pan, 1, context);
  },
  act: ({ pan }, action, context) => actOnPan(pan, action, context),
  judge: (works) => works.flatMap(({ pan }) => judgePan(pan, `The ${PAN_FOODS[pan.food].name}`)),
  mess: ({ pan }) => panMess(pan),
};

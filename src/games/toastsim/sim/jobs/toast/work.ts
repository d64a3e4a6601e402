import * as z from 'zod';
import type { DeepReadonly } from '../../../../../core/deep-readonly';
import { CUTS } from '../../../content/jobs/toast/bakery';
import { BENCH } from '../../../content/jobs/toast/knife';
import { AMOUNTS } from '../../../content/jobs/toast/spreads';
import { DARKNESS, POWER, SMELLS } from '../../../content/jobs/toast/toaster';
import { shareSchema } from '../../parts/field';
import { idsOf } from '../../parts/ids';
import { breadSchema, meanOver, sliceSchema, spreadSchema } from './slice';

const toppingSchema = z.object({
  spread: spreadSchema,
  amount: z.enum(idsOf(AMOUNTS)),
  /** What stands on the bench. */
  pots: z.array(spreadSchema).min(1).max(BENCH.pots.length),
});

export type Topping = z.infer<typeof toppingSchema>;

export const toastOrderSchema = z.object({
  kind: z.literal('toast'),
  bread: breadSchema,
  darkness: z.enum(idsOf(DARKNESS)),
  hatesChar: z.boolean(),
  /** Null for dry toast, which never goes to the bench. */
  topping: toppingSchema.nullable(),
  /** Null when the slice comes from a packet. */
  cut: z.enum(idsOf(CUTS)).nullable(),
});

export type ToastOrder = z.infer<typeof toastOrderSchema>;

const knifeSchema = z.object({
  spread: spreadSchema.nullable(),
  load: z.number().min(0),
  /** The way it is travelling, as a unit vector. */
  heading: z.object({ x: z.number(), y: z.number() }),
  /** Shifts the blade's streaks from one stroke to the next. */
  strokes: z.int().min(0),
  /** What it did on the last tick. */
  doing: z.enum(['nothing', 'scooping', 'spreading', 'tearing', 'scraping', 'gouging']),
});

export type Knife = z.infer<typeof knifeSchema>;

export const toastWorkSchema = toastOrderSchema.extend({
  stage: z.enum(['loaf', 'raw', 'toasting', 'popped']),
  slice: sliceSchema,
  saw: z.object({ depth: shareSchema, thickness: shareSchema, crumbs: z.number().min(0) }),
  toaster: z.object({
    power: z.number().min(POWER.least).max(POWER.most),
    /** 0 is up and 1 is down. */
    lever: shareSchema,
    grip: z.enum(['lever', 'dial']).nullable(),
    /** It has been up once already. */
    popped: z.boolean(),
    /** The mean browning, which is all that the nose knows. */
    aroma: z.number().min(SMELLS[0].from),
  }),
  knife: knifeSchema,
});

export type ToastWork = z.infer<typeof toastWorkSchema>;

/** How much of the mean browning has been scraped off since it left the toaster. */
export function scrapedOff({ toaster, slice }: DeepReadonly<ToastWork>): number {
  return Math.max(0, toaster.aroma - meanOver(slice, 'browning'));
}

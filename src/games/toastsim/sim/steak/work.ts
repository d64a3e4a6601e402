import * as z from 'zod';
import { DONENESS, REST, STEAK_MARKS } from '../../content/stove/steak';
import { cuttingSchema } from '../cutting/cutting';
import { idsOf } from '../orders/job';
import type { Food } from '../pan/food';
import { panSchema } from '../pan/pan';
import { interiorSchema } from './interior';

const share = z.number().min(0).max(1);

export const steakOrderSchema = z.object({
  kind: z.literal('steak'),
  doneness: z.enum(idsOf(DONENESS)),
  coached: z.boolean().optional(),
});

export const steakWorkSchema = steakOrderSchema.omit({ coached: true }).extend({
  grainRadians: z.number(),
  /** How far it had warmed when it met the pan, from fridge cold at 0. */
  tempered: share,
  pan: panSchema.refine(({ food }) => food === 'steak', 'its pan holds no steak'),
  interior: interiorSchema,
  /** The share of its juice that would run if it were cut. */
  juice: share,
  warmth: share,
  /** What ran out at the first cut: 1 is the most that can. */
  flood: share,
  cutting: cuttingSchema,
});

export type SteakWork = z.infer<typeof steakWorkSchema>;

export function meatOf({ pan }: SteakWork): Food {
  return pan.foods[0]!;
}

/** What a cut would let out now. */
export function looseJuice({ juice }: SteakWork): number {
  const { fresh, held } = REST.juice;
  return Math.max(0, juice - held) / (fresh - held);
}

export function isRested(work: SteakWork): boolean {
  return looseJuice(work) <= STEAK_MARKS.flood.band.high;
}

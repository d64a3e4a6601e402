import * as z from 'zod';
import type { DeepReadonly } from '../../../../../core/deep-readonly';
import { DONENESS, REST, STEAK_MARKS, STEAK_SIGNS } from '../../../content/jobs/steak/steak';
import { shareSchema } from '../../parts/field';
import { idsOf } from '../../parts/ids';
import { cuttingSchema } from '../chop/cutting';
import { panSchema } from '../fry/pan';
import { interiorSchema } from './interior';

export const steakOrderSchema = z.object({
  kind: z.literal('steak'),
  doneness: z.enum(idsOf(DONENESS)),
});

export const steakWorkSchema = steakOrderSchema.extend({
  grainRadians: z.number(),
  /** How far it had warmed when it met the pan, from fridge cold at 0. */
  tempered: shareSchema,
  pan: panSchema.refine(({ food }) => food === 'steak', 'its pan holds no steak'),
  interior: interiorSchema,
  /** The share of its juice that would run if it were cut. */
  juice: shareSchema,
  warmth: shareSchema,
  /** What ran out at the first cut: 1 is the most that can. */
  flood: shareSchema,
  cutting: cuttingSchema,
});

export type SteakWork = z.infer<typeof steakWorkSchema>;

export function meatOf<Meat>({ pan }: { pan: { foods: readonly Meat[] } }): Meat {
  return pan.foods[0]!;
}

/** What a cut would let out now. */
export function looseJuice({ juice }: DeepReadonly<SteakWork>): number {
  const { fresh, held } = REST.juice;
  return Math.max(0, juice - held) / (fresh - held);
}

export function isRested(work: DeepReadonly<SteakWork>): boolean {
  return looseJuice(work) <= STEAK_MARKS.flood.band.high;
}

/** What the middle should be as it leaves the pan. A thicker steak goes on cooking for longer. */
export function pullCelsiusOf({ doneness, pan }: DeepReadonly<SteakWork>): number {
  const { celsius, pullCelsius } = DONENESS[doneness];
  return celsius - (celsius - pullCelsius) * pan.bulk * pan.bulk;
}

export function signAt(celsius: number): (typeof STEAK_SIGNS)[number]['id'] {
  return STEAK_SIGNS.findLast(({ from }) => celsius >= from)!.id;
}

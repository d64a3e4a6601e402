import * as z from 'zod';
import type { DeepReadonly } from '../../../../core/deep-readonly';
import { nextBetween, type Random } from '../../../../core/random';
import { MODIFIERS, VARIATION, type Effect } from '../../content/equipment';
import { idsOf } from '../parts/ids';

export const setupSchema = z.object({
  /** In the practice kitchen, waiting spoils nothing. */
  untimed: z.boolean(),
  /** Bread and meat differ from one order to the next. Otherwise they are standard. */
  varied: z.boolean(),
  toasterStrength: z.number().min(0.1).max(10),
  /** The tools in use, and the day's twist. */
  modifiers: z.array(z.enum(idsOf(MODIFIERS))).max(idsOf(MODIFIERS).length),
});

/** The kitchen as it is for one shift. */
export type Setup = z.infer<typeof setupSchema>;

export function effectOf({ modifiers }: DeepReadonly<Setup>, effect: Effect): number {
  return modifiers.reduce((product, id) => product * (MODIFIERS[id].effects[effect] ?? 1), 1);
}

/** A multiple of the standard, which is 1 unless the kitchen varies. */
export function vary(
  { varied }: Pick<Setup, 'varied'>,
  what: keyof typeof VARIATION,
  random: Random,
): number {
  const [least, most] = VARIATION[what];
  return varied ? nextBetween(random, least, most) : 1;
}

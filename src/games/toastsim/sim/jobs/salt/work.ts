import * as z from 'zod';
import type { DeepReadonly } from '../../../../../core/deep-readonly';
import { GARNISHES, PINCH, SALTS } from '../../../content/jobs/salt/salt';
import { shareSchema } from '../../parts/field';
import type { Point } from '../../parts/hand';
import { idsOf } from '../../parts/ids';

const saltSchema = z.enum([...idsOf(SALTS), ...idsOf(GARNISHES)]);

export const saltOrderSchema = z.object({
  kind: z.literal('salt'),
  /** The food wants seasoning before it leaves the pan. */
  seasoned: z.boolean(),
  /** The ticket asks for flakes at the pass. They are welcome even when it does not. */
  flakes: z.boolean(),
  garnish: z.enum(idsOf(GARNISHES)).optional(),
});

const pinchSchema = z.object({
  salt: saltSchema,
  when: z.enum(['cooking', 'pass']),
  mass: shareSchema,
  x: z.number(),
  y: z.number(),
  /** False when it fell on the bench. */
  landed: z.boolean(),
  /** How long it lay on the food before the pan. */
  soakSeconds: z.number().min(0),
});

export const saltWorkSchema = saltOrderSchema.extend({
  /** What the fingers last dipped into. */
  chosen: saltSchema.nullable(),
  /** The wasabi that has come out of the tube, and not yet been let go. */
  squeezed: shareSchema,
  pinches: z.array(pinchSchema).max(PINCH.most),
});

export type Pinch = z.infer<typeof pinchSchema>;
export type SaltWork = z.infer<typeof saltWorkSchema>;

export function landedAt({ pinches }: DeepReadonly<SaltWork>, when: Pinch['when']): Pinch[] {
  return pinches.filter((pinch) => pinch.landed && pinch.when === when && pinch.salt in SALTS);
}

export function massOf(pinches: readonly Pinch[]): number {
  return pinches.reduce((sum, pinch) => sum + pinch.mass, 0);
}

export function garnishOf({ pinches, garnish }: DeepReadonly<SaltWork>): Pinch[] {
  return pinches.filter(({ landed, salt }) => landed && salt === garnish);
}

/** At the pass, a garnish takes the place of the table salt. */
export function potsAt(
  { garnish }: DeepReadonly<SaltWork>,
  when: Pinch['when'],
): (Point & { id: Pinch['salt'] })[] {
  return [
    { id: (when === 'pass' && garnish) || 'table', ...SALTS.table.pot },
    { id: 'flake', ...SALTS.flake.pot },
  ];
}

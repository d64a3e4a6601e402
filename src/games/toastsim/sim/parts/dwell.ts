import * as z from 'zod';
import { TICK_SECONDS } from './clock';

export const dwellSchema = z.object({ target: z.string().nullable(), progress: z.number() });

/** A choice that is made by holding it. `progress` runs from 0 to 1. */
type Dwell = z.infer<typeof dwellSchema>;

export function createDwell(): Dwell {
  return { target: null, progress: 0 };
}

/** Call it each tick with what is being held, or null. True on the one tick that commits. */
export function holdDwell(dwell: Dwell, target: string | null, seconds: number): boolean {
  if (target !== dwell.target) {
    dwell.target = target;
    dwell.progress = 0;
  }
  if (target === null || dwell.progress >= 1) {
    return false;
  }
  dwell.progress = Math.min(1, dwell.progress + TICK_SECONDS / seconds);
  return dwell.progress >= 1;
}

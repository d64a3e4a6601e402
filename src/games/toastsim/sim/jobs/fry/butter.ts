import * as z from 'zod';
import { BUTTER, PAN_HEAT, type ButterState } from '../../../content/jobs/fry/pan';
import { TICK_SECONDS } from '../../parts/clock';
import { shareSchema } from '../../parts/field';

const CHARRED = 2;

export const butterSchema = z.object({
  melted: shareSchema,
  /** The foam is this boiling off. The milk solids can't brown until it is gone. */
  water: shareSchema,
  /** Of the milk solids: noisette up to 1, and burnt beyond. */
  browning: z.number().min(0).max(CHARRED),
});

type Butter = z.infer<typeof butterSchema>;

export function butterState({ melted, water, browning }: Butter): ButterState {
  if (browning >= 1) {
    return 'burnt';
  }
  if (melted < 1) {
    return melted < BUTTER.coldUntil ? 'cold' : 'melting';
  }
  return water > 0 ? 'foaming' : 'noisette';
}

/** A fresh pat brings the foam back and buys time, but nothing rescues burnt butter. */
export function addPat(butter: Butter | null): Butter {
  if (!butter) {
    return { melted: 0, water: 1, browning: 0 };
  }
  const { water, browning } = BUTTER.freshPat;
  return butterState(butter) === 'burnt'
    ? butter
    : { ...butter, water: Math.max(butter.water, water), browning: butter.browning * browning };
}

/** 0 at the temperature where a stage starts, and 1 in a searing pan. */
function drive(celsius: number, { fromCelsius }: { fromCelsius: number }): number {
  return Math.max(0, celsius - fromCelsius) / (PAN_HEAT.searingCelsius - fromCelsius);
}

export function heatButter(butter: Butter, celsius: number, shielded: boolean): void {
  const { melt, boil, toast } = BUTTER;
  if (butter.melted < 1) {
    const melted = (drive(celsius, melt) * TICK_SECONDS) / melt.seconds;
    butter.melted = Math.min(1, butter.melted + melted);
  } else if (butter.water > 0) {
    const boiled = (drive(celsius, boil) * TICK_SECONDS) / boil.seconds;
    butter.water = Math.max(0, butter.water - boiled);
  } else {
    // Browning is chemistry, and climbs faster with heat than boiling does.
    const pace = drive(celsius, toast) * drive(celsius, toast) * (shielded ? BUTTER.shielding : 1);
    butter.browning = Math.min(CHARRED, butter.browning + (pace * TICK_SECONDS) / toast.seconds);
  }
}

import * as z from 'zod';
import { InputError } from '../../../../../core/errors';
import { defineExperiment } from '../../../../../core/harness';
import { INTERIOR } from '../../../content/jobs/steak/steak';
import { centreCelsius, conduct } from '../../../sim/jobs/steak/conduction';

/** The slab counts as heated through once its centre is this near the bath. */
const NEAR_CELSIUS = 0.5;

const LONGEST_BATH_SECONDS = 48 * 3600;

export const slabExperiment = defineExperiment({
  description: 'Heats a slab of beef in a water bath, with the solver that cooks the steak.',
  parameters: z.object({
    mm: z.coerce.number().min(1).max(200).default(20),
    from: z.coerce.number().min(-20).max(100).default(5),
    bath: z.coerce.number().min(-20).max(100).default(55),
    h: z.coerce.number().positive().max(100_000).default(95),
  }),
  run({ mm, from, bath, h }) {
    const celsius = new Float32Array(INTERIOR.layers).fill(from);
    const water = { celsius: bath, transfer: h, evaporation: 0 };
    for (let seconds = 0; seconds < LONGEST_BATH_SECONDS; seconds++) {
      if (Math.abs(centreCelsius(celsius) - bath) <= NEAR_CELSIUS) {
        return { minutes: seconds / 60 };
      }
      conduct({ celsius, thicknessMetres: mm / 1000 }, water, water, 1);
    }
    throw new InputError('The slab is not heated through after 48 hours. Raise h or lower mm.');
  },
});

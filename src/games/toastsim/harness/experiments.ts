import { z } from 'zod';
import { defineExperiment, type Experiment } from '../../../core/harness';
import { steakOrders } from '../content/menu/orders';
import { TICK_SECONDS } from '../sim/parts/clock';
import { dayIdSchema } from '../sim/shift/menu';
import { shiftGrade } from '../sim/shift/serve';
import { botSchema, STYLES } from './cook/cook';
import { openKitchen, openMenu } from './cook/kitchen';
import { JOB_HARNESSES } from './jobs/registry';
import { followRecipe, recipeSchema } from './steak-trial';
import { playDay } from './verbs';

const steak = defineExperiment({
  description: 'Cooks, rests, carves and serves a rib eye. The defaults do it perfectly.',
  parameters: recipeSchema,
  run: ({ seed, ...recipe }) =>
    followRecipe(openKitchen(seed, steakOrders(recipe.doneness, 'dijon')), recipe),
});

const day = defineExperiment({
  description: 'A bot plays one day, once: its grade, its time and what it lost marks on.',
  parameters: z.object({ day: dayIdSchema.default('1'), bot: botSchema }),
  run({ seed, day: id, bot }) {
    const kitchen = openMenu(seed, { mode: 'day', id });
    const verdicts = playDay(kitchen, id, STYLES[bot]);
    const { shift } = kitchen.state;
    const faults = verdicts.flatMap(({ rows }) => rows).filter(({ score }) => score < 1);
    return {
      grade: shiftGrade(shift),
      seconds: shift.ticks * TICK_SECONDS,
      faults: faults.map(({ label, reading }) => `${label}: ${reading}`),
    };
  },
});

export const EXPERIMENTS: Record<string, Experiment> = Object.assign(
  { day, steak },
  ...Object.values(JOB_HARNESSES).map((job) => job.experiments),
);

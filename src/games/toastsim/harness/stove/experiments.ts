import * as z from 'zod';
import { InputError } from '../../../../core/errors';
import { defineExperiment } from '../../../../core/harness';
import { steakOrders } from '../../content/days/stove';
import { KNOB, PAN_HEAT, type ButterState } from '../../content/stove/pan';
import { PINCH, SALT_DOSE, SALTS } from '../../content/stove/salt';
import { INTERIOR } from '../../content/stove/steak';
import { idsOf } from '../../sim/orders/job';
import { butterState } from '../../sim/pan/butter';
import { TICKS_PER_SECOND } from '../../sim/parts/clock';
import { scoreDose } from '../../sim/parts/dose';
import { massOf } from '../../sim/salt/work';
import { scoreTicket } from '../../sim/shift/serve';
import { centreCelsius, conduct } from '../../sim/steak/conduction';
import { openKitchen, perform, visit } from '../cook/kitchen';
import { butterIn, fry, setHeat } from './frying';
import { sprinkle } from './salting';
import { followRecipe, recipeSchema } from './steak-trial';

const MUSHROOMS = { kind: 'fry', food: 'mushrooms' } as const;
const SEASONING = { kind: 'salt', seasoned: true, flakes: false } as const;

const dose = defineExperiment({
  description: 'Taps so many pinches of table salt over a dish, and scores them on the dose curve.',
  parameters: z.object({ pinches: z.coerce.number().int().min(0).max(PINCH.most).default(3) }),
  run({ seed, pinches }) {
    const kitchen = openKitchen(seed, [SEASONING, MUSHROOMS]);
    const work = visit(kitchen, 'salt', 'season');
    perform(kitchen, (cook) => sprinkle(cook, 'table', pinches));
    const mass = massOf(work.pinches);
    return { mass, ...scoreDose(SALT_DOSE, mass) };
  },
});

const salt = defineExperiment({
  description: 'Fries mushrooms with three pinches of one salt, while cooking or at the pass.',
  parameters: z.object({
    kind: z.enum(idsOf(SALTS)).default('table'),
    when: z.enum(['cooking', 'pass']).default('cooking'),
  }),
  run({ seed, kind, when }) {
    const kitchen = openKitchen(seed, [SEASONING, MUSHROOMS]);
    if (when === 'pass') {
      const { pan } = visit(kitchen, 'fry', 'pan');
      perform(kitchen, (cook) => fry(cook, pan));
    }
    visit(kitchen, 'salt', when === 'pass' ? 'pass' : 'season');
    perform(kitchen, (cook) => sprinkle(cook, kind));
    const rows = scoreTicket(kitchen.state.shift, 0).filter(({ group }) => group === 'The Season');
    return {
      score: Math.min(...rows.map(({ score }) => score)),
      bonus: rows.reduce((sum, { bonus = 0 }) => sum + bonus, 0),
      reading: rows.at(-1)?.reading,
    };
  },
});

const PREHEAT_SECONDS = 8 * PAN_HEAT.lagSeconds;
const LONGEST_WATCH_SECONDS = 600;

const pan = defineExperiment({
  description: 'Drops butter into a pan that has come up to heat, and times each of its states.',
  parameters: z.object({ heat: z.coerce.number().int().min(1).max(KNOB.highest).default(7) }),
  run({ seed, heat }) {
    const kitchen = openKitchen(seed, [MUSHROOMS]);
    const work = visit(kitchen, 'fry', 'pan');
    perform(kitchen, function* (cook) {
      yield* setHeat(cook, work.pan, heat);
      yield* cook.wait(PREHEAT_SECONDS);
      yield* butterIn(cook);
    });
    const timeline: { state: ButterState; seconds: number }[] = [];
    let foamingTicks = 0;
    for (let tick = 0; work.pan.butter && tick < LONGEST_WATCH_SECONDS * TICKS_PER_SECOND; tick++) {
      const state = butterState(work.pan.butter);
      foamingTicks += Number(state === 'foaming');
      if (state !== timeline.at(-1)?.state) {
        timeline.push({ state, seconds: tick / TICKS_PER_SECOND });
      }
      kitchen.step();
    }
    return { foamingSeconds: foamingTicks / TICKS_PER_SECOND, timeline };
  },
});

/** The slab counts as heated through once its centre is this near the bath. */
const NEAR_CELSIUS = 0.5;
const LONGEST_BATH_SECONDS = 48 * 3600;

const slab = defineExperiment({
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

const steak = defineExperiment({
  description: 'Cooks, rests, carves and serves a rib eye. The defaults do it perfectly.',
  parameters: recipeSchema,
  run: ({ seed, ...recipe }) =>
    followRecipe(openKitchen(seed, steakOrders(recipe.doneness, 'dijon')), recipe),
});

export const STOVE_EXPERIMENTS = { dose, salt, pan, slab, steak };

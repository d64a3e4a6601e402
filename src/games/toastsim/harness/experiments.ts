import * as z from 'zod';
import { playBot } from '../../../core/bots';
import { InputError } from '../../../core/errors';
import { defineExperiment, type Experiment } from '../../../core/harness';
import { Runner } from '../../../core/runner';
import { LAST_TICKET } from '../content/menu/days';
import { steakOrders } from '../content/menu/orders';
import { outOfHundred } from '../sim/judge/verdict';
import { TICK_SECONDS, TICKS_PER_SECOND } from '../sim/parts/clock';
import { shiftGrade, shiftMark } from '../sim/record/record';
import { ticketKey } from '../sim/service/customers';
import { isFailed } from '../sim/service/service';
import { dayIdSchema } from '../sim/shift/menu';
import { jobFor, type Ticket } from '../sim/shift/ticket';
import { simulation } from '../sim/simulation';
import { menuLabel } from '../text/menu/days';
import { campaignBot } from './cook/bots';
import { openKitchen, openMenu, perform } from './cook/kitchen';
import { cookShift } from './cook/plan';
import { botSchema, HUMAN, STYLES, type Style } from './cook/styles';
import { JOB_HARNESSES } from './jobs/registry';
import { followRecipe, recipeSchema } from './steak-trial';
import { verdictsOf } from './verbs';

const steak = defineExperiment({
  description: 'Cooks, rests, carves and serves a rib eye. The defaults do it perfectly.',
  parameters: recipeSchema,
  run: ({ seed, ...recipe }) =>
    followRecipe(openKitchen(seed, steakOrders(recipe.doneness, 'dijon')), recipe),
});

const secondsSchema = z.coerce.number().min(0).max(3600);

const planSchema = z.enum(['overlap', 'serial']).optional();

function styleOf(bot: keyof typeof STYLES, plan: z.infer<typeof planSchema>): Style {
  return { ...STYLES[bot], overlaps: plan ? plan === 'overlap' : STYLES[bot].overlaps };
}

const day = defineExperiment({
  description: 'A bot plays one day, once: its grade, its time and what it lost marks on.',
  parameters: z.object({
    day: dayIdSchema.default('1'),
    bot: botSchema,
    help: z.enum(['on', 'off']).default('off'),
    dawdle: secondsSchema.default(0),
    late: secondsSchema.default(0),
    toastSeconds: secondsSchema.optional(),
    plan: planSchema,
  }),
  run({ seed, day: id, bot, help, dawdle, late, toastSeconds, plan }) {
    const kitchen = openMenu(seed, { mode: 'day', id }, help === 'on');
    // A dawdler has popped the toast, or it would only burn.
    const style = {
      ...styleOf(bot, dawdle > 0 ? 'serial' : plan),
      dawdleSeconds: dawdle,
      lateSeconds: late,
      toastSeconds,
    };
    if (id === LAST_TICKET) {
      throw new InputError('He does not score the last ticket.');
    }
    perform(kitchen, cookShift, style);
    const { shift } = kitchen.state;
    const faults = verdictsOf(shift)
      .flatMap(({ rows }) => rows)
      .filter(({ score }) => score < 1);
    return {
      grade: shiftGrade(shift),
      mark: outOfHundred({ mark: shiftMark(shift) }),
      seconds: shift.ticks * TICK_SECONDS,
      faults: faults.map(({ label, reading }) => `${label}: ${reading}`),
    };
  },
});

const service = defineExperiment({
  description: 'A bot works one morning of Endless, from no walkouts. Tips are in pence.',
  parameters: z.object({
    morning: z.coerce.number().int().min(1).max(999).default(1),
    bot: botSchema,
    plan: planSchema,
  }),
  run({ seed, morning, bot, plan }) {
    const kitchen = openMenu(seed, { mode: 'endless', morning });
    perform(kitchen, cookShift, styleOf(bot, plan));
    const { shift } = kitchen.state;
    const { served, walkouts, tips } = shift.service!;
    return {
      served,
      walkouts,
      tips,
      survived: !isFailed(shift.service!),
      grade: shiftGrade(shift),
      seconds: shift.ticks * TICK_SECONDS,
    };
  },
});

const campaign = defineExperiment({
  description:
    'The human bot plays to the ending: how long it takes, and how often a ticket recurs.',
  parameters: z.object({}),
  run({ seed }, progress) {
    const runner = new Runner(simulation, { options: { seed } });
    const met = new Map<Ticket, string>();
    const { steps, finished } = playBot(
      runner,
      campaignBot(HUMAN, 'B')(seed),
      3 * 3600 * TICKS_PER_SECOND,
      () => {
        const { menu, tickets, ticks } = runner.state.shift;
        for (const ticket of tickets.filter((each) => !met.has(each))) {
          met.set(
            ticket,
            ticketKey({
              orders: ticket.works.map((work) =>
                jobFor(work).orderSchema.parse(
                  'pan' in work ? { ...work, food: work.pan.food } : work,
                ),
              ),
            }),
          );
        }
        if (ticks === 1) {
          progress(menuLabel(menu));
        }
      },
    );
    const keys = [...met.values()];
    return {
      finished,
      minutes: (steps * TICK_SECONDS) / 60,
      tickets: keys.length,
      different: new Set(keys).size,
      mostRepeats: Math.max(...keys.map((key) => keys.filter((other) => other === key).length)),
      tips: runner.state.tips,
      grades: runner.state.bestGrades,
    };
  },
});

export const EXPERIMENTS: Record<string, Experiment> = Object.assign(
  { day, service, campaign, steak },
  ...Object.values(JOB_HARNESSES).map((job) => job.experiments),
);

/** Runs an experiment as `oddjobs measure` does. */
export function measure(name: string, parameters: object, seed = 'a'): object {
  const experiment = EXPERIMENTS[name]!;
  return experiment.run({ ...experiment.parameters.parse(parameters), seed }, () => {});
}

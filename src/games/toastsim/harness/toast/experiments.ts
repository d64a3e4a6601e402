import * as z from 'zod';
import { defineExperiment, type Experiment } from '../../../../core/harness';
import { toastOrders } from '../../content/days/toast';
import { KNIFE } from '../../content/toast/knife';
import { POWER } from '../../content/toast/toaster';
import { TICK_SECONDS } from '../../sim/parts/clock';
import { dayIdSchema } from '../../sim/shift/menu';
import { shiftGrade } from '../../sim/shift/serve';
import { angleNeeded, yieldOf } from '../../sim/toast/pressure';
import { breadSchema, measureBrowning } from '../../sim/toast/slice';
import { EXPERT, HUMAN } from '../cook/cook';
import { openKitchen, openMenu, perform, visit } from '../cook/kitchen';
import { sweep, zigzag } from './spreading';
import { grateCheese, playDay, spread, squeeze, toast } from './verbs';

const manner = z.enum(['careful', 'reckless']).default('careful');
const bot = z.enum(['expert', 'human']).default('expert');
const STYLES = { expert: EXPERT, human: HUMAN };

const FRESH_SECONDS = 9;
const COLD_WAIT_SECONDS = 600;
/** A rescue: raisin toast left for 18 seconds, then one pass of a steep blade. */
const RESCUE = { burnSeconds: 18, angle: 0.95, lanes: 2, width: 0.25, speed: 2.5 };

export const TOAST_EXPERIMENTS: Record<string, Experiment> = {
  browning: defineExperiment({
    description: 'Toasts a slice, and measures its browning and the share that is char.',
    parameters: z.object({
      bread: breadSchema.default('white'),
      power: z.coerce.number().min(POWER.least).max(POWER.most).default(POWER.usual),
      seconds: z.coerce.number().min(0).max(600).default(FRESH_SECONDS),
    }),
    run: ({ seed, bread, power, seconds }) =>
      toast(openKitchen(seed, toastOrders({ bread, darkness: 'golden' })), seconds, power),
  }),
  butter: defineExperiment({
    description: 'The yield of butter on toast, and the knife angle that it needs.',
    parameters: z.object({
      butter: z.enum(['fridge', 'bench', 'soft']).default('fridge'),
      toast: z.enum(['cold', 'fresh']).default('fresh'),
    }),
    run({ seed, butter, toast: state }) {
      const id = `${butter}-butter` as const;
      const kitchen = openKitchen(
        seed,
        toastOrders({ bread: 'white', darkness: 'golden', spread: id }),
      );
      toast(kitchen, FRESH_SECONDS);
      perform(kitchen, (cook) => cook.wait(state === 'cold' ? COLD_WAIT_SECONDS : 0));
      const { slice } = visit(kitchen, 'toast', 'bench');
      const stiffness = yieldOf(id, slice.warmth, { works: [] });
      const angle = angleNeeded(stiffness);
      return { yield: stiffness, angleNeeded: angle, spreadable: angle <= KNIFE.cliff };
    },
  }),
  scrape: defineExperiment({
    description: 'Burns a slice, and measures it before and after one pass of scraping.',
    parameters: z.object({}),
    run({ seed }) {
      const kitchen = openKitchen(
        seed,
        toastOrders({ bread: 'raisin', darkness: 'dark', spread: 'soft-butter' }),
      );
      const before = toast(kitchen, RESCUE.burnSeconds);
      const { slice } = visit(kitchen, 'toast', 'bench');
      perform(kitchen, (cook) =>
        sweep(cook, RESCUE.angle, zigzag(RESCUE.lanes, 'x', RESCUE.width), RESCUE.speed),
      );
      return { before, after: measureBrowning(slice) };
    },
  }),
  spread: defineExperiment({
    description: 'Butters a slice, and times it.',
    parameters: z.object({ bot }),
    run({ seed, bot: name }) {
      const kitchen = openMenu(seed, { mode: 'day', id: '1' });
      toast(kitchen);
      return spread(kitchen, STYLES[name]);
    },
  }),
  juicer: defineExperiment({
    description: 'Juices an orange with a shaky hand: the yield, the pips and the mess.',
    parameters: z.object({ style: manner }),
    run: ({ seed, style }) =>
      squeeze(openKitchen(seed, [{ kind: 'juice', halves: 2 }]), style, HUMAN),
  }),
  grater: defineExperiment({
    description: 'Grates a block down to its stub with a shaky hand.',
    parameters: z.object({ style: manner }),
    run: ({ seed, style }) => grateCheese(openKitchen(seed, [{ kind: 'cheese' }]), style, HUMAN),
  }),
  day: defineExperiment({
    description: 'A bot plays one day, once: its grade, its time and what it lost marks on.',
    parameters: z.object({ day: dayIdSchema.default('1'), bot }),
    run({ seed, day, bot: name }) {
      const kitchen = openMenu(seed, { mode: 'day', id: day });
      const verdicts = playDay(kitchen, day, STYLES[name]);
      const { shift } = kitchen.state;
      const faults = verdicts.flatMap(({ rows }) => rows).filter(({ score }) => score < 1);
      return {
        grade: shiftGrade(shift),
        seconds: shift.ticks * TICK_SECONDS,
        faults: faults.map(({ label, reading }) => `${label}: ${reading}`),
      };
    },
  }),
};

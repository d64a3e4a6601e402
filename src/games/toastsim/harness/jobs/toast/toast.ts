import * as z from 'zod';
import { defineExperiment, type Experiment } from '../../../../../core/harness';
import { KNIFE } from '../../../content/jobs/toast/knife';
import { POWER } from '../../../content/jobs/toast/toaster';
import { toastOrders } from '../../../content/menu/orders';
import { angleNeeded, yieldOf } from '../../../sim/jobs/toast/pressure';
import { breadSchema, coverageOf, meanOver, measureBrowning } from '../../../sim/jobs/toast/slice';
import type { ToastWork } from '../../../sim/jobs/toast/work';
import { TICK_SECONDS } from '../../../sim/parts/clock';
import {
  openKitchen,
  openMenu,
  perform,
  visit,
  workAtStation,
  type Kitchen,
} from '../../cook/kitchen';
import { botSchema, EXPERT, STYLES } from '../../cook/styles';
import { inOneGo, type JobHarness, type Routine } from '../job';
import { spreadingSeconds, spreadToOrder, sweep, zigzag } from './spreading';
import { planToaster, sawSlice, sawToOrder, toastByEye, toastFor } from './toasting';

const FRESH_SECONDS = 9;
const COLD_WAIT_SECONDS = 600;
/** A rescue: raisin toast left for 18 seconds, then one pass of a steep blade. */
const RESCUE = { burnSeconds: 18, angle: 0.95, lanes: 2, width: 0.25, speed: 2.5 };

const TOAST_EXPERIMENTS: Record<string, Experiment> = {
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
    parameters: z.object({ bot: botSchema }),
    run({ seed, bot: name }) {
      const kitchen = openMenu(seed, { mode: 'day', id: '1' });
      toast(kitchen);
      return spread(kitchen, STYLES[name]);
    },
  }),
};

export const toastHarness: JobHarness<ToastWork> = {
  chores: {
    bakery: inOneGo(sawToOrder, 3),
    toaster: planToaster,
    bench: (cook, work) => ({
      seconds: spreadingSeconds(cook, work),
      cooling: true,
      run: () => spreadToOrder(cook, work),
    }),
  },
  verbs: (kitchen) => ({
    saw: (thickness?: number, lean?: number) => saw(kitchen, thickness, lean),
    toast: (seconds?: number, power?: number) => toast(kitchen, seconds, power),
    spread: () => spread(kitchen),
  }),
  experiments: TOAST_EXPERIMENTS,
};

/** Toasts for so many seconds at a power, or by eye to the ticket's darkness. */
export function toast(
  kitchen: Kitchen,
  seconds?: number,
  power = POWER.usual,
): ReturnType<typeof measureBrowning> {
  const routine: Routine<ToastWork> = (cook, work) =>
    seconds === undefined ? toastByEye(cook, work) : toastFor(cook, seconds, power);
  return measureBrowning(workAtStation(kitchen, 'toast', 'toaster', routine).slice);
}

export function saw(kitchen: Kitchen, thickness = 0.16, lean = 0): { profile: number[] } {
  const routine: Routine<ToastWork> = (cook, work) => sawSlice(cook, work, thickness, lean);
  return { profile: [...workAtStation(kitchen, 'toast', 'bakery', routine).slice.profile] };
}

export function spread(
  kitchen: Kitchen,
  style = EXPERT,
): Record<'amount' | 'coverage' | 'damage' | 'seconds', number> {
  const work = visit(kitchen, 'toast', 'bench');
  const from = kitchen.state.shift.ticks;
  perform(kitchen, (cook) => spreadToOrder(cook, work), style);
  return {
    amount: meanOver(work.slice, 'spread'),
    coverage: coverageOf(work.slice),
    damage: meanOver(work.slice, 'damage'),
    seconds: (kitchen.state.shift.ticks - from) * TICK_SECONDS,
  };
}

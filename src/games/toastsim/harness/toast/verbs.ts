import { InputError } from '../../../../core/errors';
import { POWER } from '../../content/toast/toaster';
import type { ScoredRow } from '../../sim/judge/row';
import type { Verdict } from '../../sim/judge/verdict';
import { TICK_SECONDS } from '../../sim/parts/clock';
import { menuSchema } from '../../sim/shift/menu';
import { scoreTicket } from '../../sim/shift/serve';
import { coverageOf, meanOver, measureBrowning } from '../../sim/toast/slice';
import { EXPERT, HUMAN } from '../cook/cook';
import { perform, visit, type Kitchen } from '../cook/kitchen';
import { cookShift } from '../cook/plan';
import { rummage } from './fetching';
import { grate, juice, type Manner } from './sides';
import { spreadToOrder } from './spreading';
import { pop, pushDown, sawSlice, toastByNose } from './toasting';
import { reject } from '../../../../core/simulation';
import { text } from '../../text/text';

/** The element is already on for the end of the lever's travel and the release. */
const LEVER_SECONDS = 2 * TICK_SECONDS;

/** Toasts for so many seconds at a power, or by the nose to the ticket's darkness. */
export function toast(
  kitchen: Kitchen,
  seconds?: number,
  power = POWER.usual,
): ReturnType<typeof measureBrowning> {
  const work = visit(kitchen, 'toast', 'toaster');
  perform(kitchen, function* (cook) {
    if (seconds === undefined) {
      yield* toastByNose(cook, work);
      return;
    }
    yield* pushDown(cook, power);
    yield* cook.wait(seconds - LEVER_SECONDS);
    yield* pop(cook);
  });
  return measureBrowning(work.slice);
}

export function saw(kitchen: Kitchen, thickness = 0.16, lean = 0): { profile: number[] } {
  const work = visit(kitchen, 'toast', 'bakery');
  perform(kitchen, (cook) => sawSlice(cook, work, thickness, lean));
  return { profile: [...work.slice.profile] };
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

export function squeeze(
  kitchen: Kitchen,
  manner?: Manner,
  style = EXPERT,
): Record<'yield' | 'pips' | 'mess', number> {
  const work = visit(kitchen, 'juice', 'juicer');
  perform(kitchen, (cook) => juice(cook, work, manner), style);
  return { yield: work.juice, pips: work.pipsInGlass, mess: work.spilled };
}

export function grateCheese(
  kitchen: Kitchen,
  manner?: Manner,
  style = EXPERT,
): { knuckled: boolean; grams: number } {
  const work = visit(kitchen, 'cheese', 'grater');
  perform(kitchen, (cook) => grate(cook, work, manner), style);
  return { knuckled: work.knuckles > 0, grams: work.grams };
}

/** Plays a whole day, or whatever is on the rail, from its beginning. */
export function playDay(kitchen: Kitchen, id?: string | number, style = EXPERT): Verdict[] {
  const menu =
    id === undefined ? kitchen.state.shift.menu : { mode: 'day' as const, id: String(id) };
  const refusal = menuSchema.safeParse(menu).success
    ? kitchen.send({ type: 'open', menu })
    : reject('There is no such day.');
  if (refusal) {
    throw new InputError(`Day ${id} is not open. ${text.explain(refusal, kitchen.state)}`);
  }
  kitchen.send({ type: 'begin' });
  perform(kitchen, cookShift, style);
  return kitchen.state.shift.tickets.flatMap(({ verdict }) => verdict ?? []);
}

/** The scorecard of the ticket at hand, as it stands. */
function stats({ state: { shift } }: Kitchen): ScoredRow[] {
  return scoreTicket(shift, shift.place.ticket).map(({ remarks: _remarks, ...row }) => row);
}

export function toastVerbs(kitchen: Kitchen): object {
  return {
    saw: (thickness?: number, lean?: number) => saw(kitchen, thickness, lean),
    toast: (seconds?: number, power?: number) => toast(kitchen, seconds, power),
    rummage() {
      const work = visit(kitchen, 'drawer', 'drawer');
      perform(kitchen, (cook) => rummage(cook, work));
      return { taken: work.taken };
    },
    spread: () => spread(kitchen),
    juice: (manner?: Manner) => squeeze(kitchen, manner),
    grate: (manner?: Manner) => grateCheese(kitchen, manner),
    day: (id?: string | number, bot?: 'expert' | 'human') =>
      playDay(kitchen, id, bot === 'human' ? HUMAN : EXPERT),
    stats: () => stats(kitchen),
  };
}

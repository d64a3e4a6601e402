import { RIVALS } from '../content/trouble/rivals';
import { BOUTS, FINAL_BOUT, type Bout } from '../content/trouble/showdowns';
import { SHOWDOWNS } from '../content/tuning';
import type { ReadonlyState, Showdown } from '../sim/state/state';
import { dayOf } from '../sim/town/clock';
import { hourText } from './time';

export function boutOf(
  { rivalId, final }: Pick<Showdown, 'rivalId' | 'final'>,
  timesBeaten: number,
): Bout {
  const bouts = BOUTS[rivalId]!;
  return final ? FINAL_BOUT : (bouts[timesBeaten] ?? bouts.at(-1)!);
}

export function opponentName({ rivalId, final }: Pick<Showdown, 'rivalId' | 'final'>): string {
  return final ? 'Pyramid Yachts' : RIVALS.get(rivalId).name;
}

/** Such as "tomorrow, from 08:00 to 21:00". */
export function feteTime(state: ReadonlyState): string {
  const days = state.showdown!.day - dayOf(state);
  const [from, to] = SHOWDOWNS.hours.map(hourText);
  return `${['today', 'tomorrow'][days] ?? `in ${days} days`}, from ${from} to ${to}`;
}

export function feteNotice(state: ReadonlyState): string | null {
  return state.showdown && `Showdown with ${opponentName(state.showdown)} ${feteTime(state)}`;
}

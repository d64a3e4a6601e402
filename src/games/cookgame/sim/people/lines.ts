import type { CustomerProfile } from '../../content/people/customers';
import { RIDDLES } from '../../content/tuning';
import type { Remark } from '../state/events';
import type { Customer, ReadonlyState, State } from '../state/state';
import { isFriend } from './customers';

/* A line is known by its speaker and its occasion, such as `doris:pleased`, or by its effect if anybody might say it. */

function timesSaid(state: ReadonlyState, line: string): number {
  return state.linesSaid[line] ?? 0;
}

/** Counts a line as said, unless it has worn thin. */
export function trySaying(state: State, line: string): boolean {
  const fresh = timesSaid(state, line) < RIDDLES.mostRepeats;
  if (fresh) {
    state.linesSaid[line] = timesSaid(state, line) + 1;
  }
  return fresh;
}

/** The least worn of their own line and those about each effect, or nothing when all are worn out. */
export function chooseRemark(
  state: State,
  { id, hates }: CustomerProfile,
  effects: readonly string[],
): Remark | null {
  const remarks = effects.includes(hates) ? ['hated'] : ['pleased', ...effects];
  const lines: Record<Remark, string> = { hated: `hated:${hates}`, pleased: `${id}:pleased` };
  const lineOf = (remark: Remark): string => lines[remark] ?? remark;
  const [remark] = remarks.sort(
    (a, b) => timesSaid(state, lineOf(a)) - timesSaid(state, lineOf(b)),
  );
  return trySaying(state, lineOf(remark!)) ? remark! : null;
}

/** How they would greet the player now. Null once they have got past greetings. */
export function greetingOf(state: ReadonlyState, customer: Customer): 'greeting' | 'friend' | null {
  const greeting = isFriend(customer) ? 'friend' : 'greeting';
  return timesSaid(state, `${customer.id}:${greeting}`) < RIDDLES.mostRepeats ? greeting : null;
}

export function noteGreeting(state: State, customer: Customer): void {
  const greeting = greetingOf(state, customer);
  if (greeting) {
    trySaying(state, `${customer.id}:${greeting}`);
  }
}

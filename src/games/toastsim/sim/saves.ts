import { InputError, parseInput } from '../../../core/errors';
import { packField } from './parts/field';
import { stopAt } from './shift/route';
import { stateSchema, type State } from './state';

/** A copy as plain data, with every field packed. */
export function pack(value: unknown): unknown {
  if (value instanceof Float32Array) {
    return packField(value);
  }
  if (Array.isArray(value)) {
    return value.map(pack);
  }
  if (typeof value === 'object' && value !== null) {
    const entries = Object.entries(value).filter(([, part]) => part !== undefined);
    return Object.fromEntries(entries.map(([key, part]) => [key, pack(part)]));
  }
  return value === 0 ? 0 : value;
}

/** Names what is wrong with a state whose parts are each valid, or returns null. */
function findContradiction({ shift }: State): string | null {
  if (!stopAt(shift, shift.place)) {
    return 'the cook stands at a station that no ticket calls for';
  }
  if ((shift.phase === 'verdict') !== shift.tickets.every(({ verdict }) => verdict)) {
    return 'its tickets disagree about whether the shift is over';
  }
  if (shift.phase !== 'verdict' && shift.tickets[shift.place.ticket]?.verdict) {
    return 'the cook is working on a ticket that has been served';
  }
  return null;
}

export function loadState(data: unknown): State {
  const state = parseInput(stateSchema, data, 'The save');
  const contradiction = findContradiction(state);
  if (contradiction) {
    throw new InputError(`The save is not valid: ${contradiction}.`);
  }
  return state;
}

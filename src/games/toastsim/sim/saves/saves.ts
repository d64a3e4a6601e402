import { InputError, parseInput } from '../../../../core/errors';
import { SERVICE } from '../../content/service';
import { HOUSE_ROWS } from '../judge/house-rows';
import type { ScoredRow } from '../judge/row';
import { packField } from '../parts/field';
import { isLastTicket, modeOf, servicePlanOf } from '../shift/menu';
import { stopAt } from '../shift/route';
import { isOpen, jobFor, type Ticket } from '../shift/ticket';
import { stateSchema, type Shift, type State } from '../state';

/** A copy as plain data, with every field packed. Its keys are sorted, so equal states give equal text. */
export function pack(value: unknown): unknown {
  if (value instanceof Float32Array) {
    return packField(value);
  }
  if (Array.isArray(value)) {
    return value.map(pack);
  }
  if (typeof value === 'object' && value !== null) {
    const entries = Object.entries(value).filter(([, part]) => part !== undefined);
    entries.sort(([a], [b]) => (a < b ? -1 : 1));
    return Object.fromEntries(entries.map(([key, part]) => [key, pack(part)]));
  }
  return value === 0 ? 0 : value;
}

function faultIn({ verdict, works, status }: Ticket): string | null {
  const known = ({ id, job }: ScoredRow): boolean =>
    (job === null ? HOUSE_ROWS : works[job] ? jobFor(works[job]).rows : []).includes(id);
  if (verdict && status !== 'served') {
    return 'a ticket has a verdict but was not served';
  }
  if (verdict && (!verdict.rows.every(known) || (verdict.worst ?? -1) >= verdict.rows.length)) {
    return 'a scorecard has a row that is not on its ticket';
  }
  return null;
}

/** Names what is wrong with a shift whose parts are each valid, or returns null. */
function findContradiction(shift: Shift): string | null {
  const { tickets, phase, service, menu } = shift;
  const faults: [boolean, string][] = [
    [!stopAt(shift, shift.place), 'the cook stands at a station that no ticket calls for'],
    [
      (phase === 'verdict') === tickets.some(isOpen),
      'its tickets disagree about whether the shift is over',
    ],
    [
      phase !== 'verdict' && !isOpen(tickets[shift.place.ticket]),
      'the cook is working on a ticket that has been served',
    ],
    [Boolean(service) !== Boolean(servicePlanOf(menu)), 'its menu and its service disagree'],
    [!service && tickets.length + shift.queue.length > SERVICE.rail, 'it has too many tickets'],
    [
      !service &&
        !isLastTicket(menu) &&
        tickets.some((ticket) => !isOpen(ticket) && !ticket.verdict),
      'a plate has gone out with no verdict',
    ],
  ];
  const plates = [...tickets, ...(service?.inspected ? [service.inspected] : [])];
  return faults.find(([found]) => found)?.[1] ?? plates.map(faultIn).find(Boolean) ?? null;
}

/** Nothing that is played comes near this, and sums of such numbers can still be saved. */
const LARGEST_NUMBER = 0x1_0000_0000;

/** The path of the first number that is too large. */
function findHugeNumber(value: unknown): string | undefined {
  if (typeof value !== 'object' || value === null) {
    return typeof value === 'number' && Math.abs(value) > LARGEST_NUMBER ? '' : undefined;
  }
  for (const [key, part] of Object.entries(value)) {
    const path = findHugeNumber(part);
    if (path !== undefined) {
      return path ? `${key}.${path}` : key;
    }
  }
  return undefined;
}

export function loadState(data: unknown): State {
  const state = parseInput(stateSchema, data, 'The save');
  const huge = findHugeNumber(data);
  const misfiled = Object.entries(state.parked).some(
    ([mode, { menu }]) => mode !== modeOf(menu) || mode === modeOf(state.shift.menu),
  );
  const fault = [
    huge && `${huge} is too large`,
    misfiled && 'a shift is kept under the wrong mode',
    ...[state.shift, ...Object.values(state.parked)].map(findContradiction),
  ].find(Boolean);
  if (fault) {
    throw new InputError(`The save is not valid: ${fault}.`);
  }
  return state;
}

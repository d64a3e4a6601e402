import type { Emit } from '../../../../core/simulation';
import type { Event, Refusal } from '../commands';
import type { Deed } from '../jobs/job';
import { houseRows } from '../judge/house-rows';
import type { ScoredRow } from '../judge/row';
import { passVerdict } from '../judge/verdict';
import { closeShift, recordPlate } from '../record/record';
import {
  countWalkout,
  isFailed,
  patienceLeft,
  settleBill,
  tickDoor,
  type Service,
} from '../service/service';
import type { Shift, State } from '../state';
import { isLastTicket } from './menu';
import { placeOf, surroundingsOf, unfinishedStop } from './route';
import { takeNextOrder, turnToTicket } from './shift';
import { isOpen, jobFor } from './ticket';

/** The scorecard that a ticket would get if it were served now. */
export function scoreTicket(shift: Shift, index: number): ScoredRow[] {
  const ticket = shift.tickets[index]!;
  const surroundings = { ...surroundingsOf(shift, index, 0), station: null, hand: null };
  const rows = ticket.works.flatMap((work, job) =>
    (jobFor(work).judge?.(work, surroundings) ?? []).map((row) => ({ ...row, job })),
  );
  const worstFirst = rows.toSorted(
    (a, b) => a.score - b.score || (b.meter?.value ?? 0) - (a.meter?.value ?? 0),
  );
  return [
    ...rows.filter(
      (row) => row === worstFirst.find(({ id, group }) => id === row.id && group === row.group),
    ),
    ...houseRows(shift, ticket).map((row) => ({ ...row, job: null })),
  ];
}

function admit(shift: Shift, emit: Emit<Event>): number {
  const index = takeNextOrder(shift);
  const { dish, note } = shift.tickets[index]!;
  emit({ type: 'arrived', dish, note });
  return index;
}

/** After a ticket has closed: finds the cook something to do, or ends the shift. */
function moveOn(state: State, emit: Emit<Event>): void {
  const { shift } = state;
  const { service, tickets, queue } = shift;
  const [oldest] = tickets.filter(isOpen).sort((a, b) => b.ageSeconds - a.ageSeconds);
  const moreToCome = queue.length > 0 && service?.secondsLeft !== 0;
  if ((service && isFailed(service)) || (!oldest && !moreToCome)) {
    tickets.filter(isOpen).forEach((ticket) => (ticket.status = 'left'));
    closeShift(state, emit);
  } else if (!isOpen(tickets[shift.place.ticket])) {
    turnToTicket(shift, oldest ? tickets.indexOf(oldest) : admit(shift, emit));
  }
}

export function serve(state: State, emit: Emit<Event>): Refusal | Deed {
  const { shift } = state;
  const index = shift.place.ticket;
  const ticket = shift.tickets[index]!;
  const unfinished = unfinishedStop(shift, index);
  if (unfinished) {
    return { code: 'unfinished', place: placeOf(unfinished) };
  }
  return () => {
    const verdict = isLastTicket(shift.menu)
      ? null
      : passVerdict(scoreTicket(shift, index), state.said, shift.random);
    Object.assign(ticket, { status: 'served', verdict });
    const tip = shift.service && verdict ? settleBill(shift, shift.service, ticket, verdict) : 0;
    recordPlate(state, ticket, tip);
    emit({ type: 'served', plate: ticket, tip });
    moveOn(state, emit);
  };
}

/** One tick of the front of house: who gives up, and who comes in. */
export function tickService(state: State, service: Service, emit: Emit<Event>): void {
  const { shift } = state;
  if (tickDoor(shift, service) && shift.queue.length > 0) {
    admit(shift, emit);
  }
  const ticket = shift.tickets.find((each) => isOpen(each) && patienceLeft(each) === 0);
  if (ticket) {
    ticket.status = 'left';
    countWalkout(service);
    emit({ type: 'left', dish: ticket.dish, note: ticket.note });
    moveOn(state, emit);
  }
}

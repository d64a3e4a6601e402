import { createRandom } from '../../../../core/random';
import { reject, type Emit, type Rejection } from '../../../../core/simulation';
import type { Event } from '../commands';
import type { Context, Deed } from '../jobs/job';
import { TICK_SECONDS } from '../parts/clock';
import { createHand } from '../parts/hand';
import type { Place, Shift } from '../state';
import { readMenu, type Menu } from './menu';
import { placeOf, routeOf, stopAt, surroundingsOf, workAt, type Stop } from './route';
import { jobFor, openTicket } from './ticket';

export function createShift(menu: Menu, seed: string, attempt: number): Shift {
  // The daily order is the same for everyone, down to the toaster's hot spots.
  const random = menu.mode === 'daily' ? createRandom(menu.date) : createRandom(seed, attempt);
  const shift: Shift = {
    menu: structuredClone(menu),
    phase: 'briefing',
    ticks: 0,
    random,
    tickets: readMenu(menu, seed).tickets.map((order) => openTicket(order, random)),
    place: { ticket: 0, job: 0, station: 'toaster' },
    hand: createHand(),
  };
  turnToTicket(shift, 0);
  return shift;
}

function standAt(shift: Shift, stop: Stop): void {
  shift.place = placeOf(stop);
  shift.hand = createHand(stop.tilt?.initial);
}

export function turnToTicket(shift: Shift, ticket: number): void {
  const route = routeOf(shift, ticket);
  const stop = route.find(({ done, locked }) => !done && !locked) ?? route.at(-1);
  if (stop) {
    standAt(shift, stop);
  }
}

export function go(shift: Shift, place: Place, emit: Emit<Event>): Rejection | Deed {
  const stop = stopAt(shift, place);
  if (!stop) {
    return reject('The ticket does not call for that.');
  }
  if (shift.tickets[place.ticket]?.verdict) {
    return reject('That ticket has been served.');
  }
  if (stop.locked) {
    return reject(stop.locked);
  }
  return () => {
    standAt(shift, stop);
    emit({ type: 'moved' });
  };
}

function contextOf(shift: Shift, ticket: number, job: number, emit: Emit<Event>): Context {
  return {
    ...surroundingsOf(shift, ticket, job),
    random: shift.random,
    cue: (cue) => emit({ type: 'cue', ticket, job, ...cue }),
  };
}

export function act(shift: Shift, action: string, emit: Emit<Event>): Rejection | Deed {
  const work = workAt(shift, shift.place);
  const job = work && jobFor(work);
  if (!work || !job?.act) {
    return reject('That is not done here.');
  }
  return job.act(work, action, contextOf(shift, shift.place.ticket, shift.place.job, emit));
}

export function tickShift(shift: Shift, emit: Emit<Event>): void {
  shift.tickets.forEach((ticket, index) => {
    if (ticket.verdict) {
      ticket.standingSeconds += TICK_SECONDS;
    } else {
      ticket.works.forEach((work, job) =>
        jobFor(work).tick(work, contextOf(shift, index, job, emit)),
      );
    }
  });
  const { x, y, down } = shift.hand;
  shift.hand.last = { x, y, down };
  shift.ticks++;
}

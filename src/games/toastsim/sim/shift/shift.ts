import { createRandom, type Random } from '../../../../core/random';
import type { Emit } from '../../../../core/simulation';
import type { ToolId } from '../../content/equipment';
import type { Event, Refusal } from '../commands';
import type { Context, Cue, Deed } from '../jobs/job';
import { TICK_SECONDS } from '../parts/clock';
import { createHand } from '../parts/hand';
import { bringsSomethingNew } from '../record/record';
import { createService, seatCustomer } from '../service/service';
import type { Place, Shift, State } from '../state';
import { isLastTicket, servicePlanOf, ticketsOf, twistOf, type Menu } from './menu';
import { entryTo, placeOf, routeOf, stopAt, surroundingsOf, workAt, type Stop } from './route';
import { vary, type Setup } from './setup';
import { isOpen, jobFor, openTicket } from './ticket';

/** Tools stay at home for the daily order, which is the same for everyone down to the hot spots. */
export function modifiersFor(menu: Menu, tools: readonly ToolId[]): Setup['modifiers'] {
  const twist = twistOf(menu);
  return [...(menu.mode === 'daily' ? [] : tools), ...(twist ? [twist] : [])];
}

function createSetup(menu: Menu, { inUse }: CookRecord, random: Random): Setup {
  const varied = menu.mode !== 'practice';
  return {
    untimed: menu.mode === 'practice' && !menu.timed,
    varied,
    toasterStrength: vary(
      { varied },
      servicePlanOf(menu) ? 'toasterBesideUrn' : 'toasterStrength',
      random,
    ),
    modifiers: modifiersFor(menu, inUse),
  };
}

/** What of a cook's record shapes a new shift. */
type CookRecord = Pick<State, 'seed' | 'shiftsOpened' | 'bestGrades' | 'inUse'>;

export function createShift(menu: Menu, cook: CookRecord): Shift {
  const random =
    menu.mode === 'daily' ? createRandom(menu.date) : createRandom(cook.seed, cook.shiftsOpened);
  const setup = createSetup(menu, cook, random);
  const plan = servicePlanOf(menu);
  const queue = structuredClone(ticketsOf(menu, cook.seed, random));
  const shift: Shift = {
    menu: structuredClone(menu),
    phase: 'briefing',
    ticks: 0,
    random,
    setup,
    tickets: [],
    queue,
    service: plan ? createService(plan, random) : null,
    place: { ticket: 0, job: 0, station: 'toaster' },
    hand: createHand(),
    help: setup.untimed || (!isLastTicket(menu) && bringsSomethingNew(queue, cook)),
    scored: menu.mode !== 'daily' || !(menu.date in cook.bestGrades),
  };
  // Customers and courses come one by one. A table's tickets come together.
  do {
    takeNextOrder(shift);
  } while (queue.length > 0 && !plan && menu.mode !== 'daily');
  turnToTicket(shift, 0);
  return shift;
}

/** Opens the first ticket of the queue, and gives its index. */
export function takeNextOrder(shift: Shift): number {
  const order = shift.queue.shift()!;
  return shift.service
    ? seatCustomer(shift, shift.service, order)
    : shift.tickets.push(openTicket(order, shift.random, shift.setup)) - 1;
}

function standAt(shift: Shift, stop: Stop): void {
  shift.place = placeOf(stop);
  shift.hand = createHand(stop.tilt);
}

export function turnToTicket(shift: Shift, ticket: number): void {
  const stop = entryTo(shift, ticket);
  if (stop) {
    standAt(shift, stop);
  }
}

export function go(shift: Shift, place: Place, emit: Emit<Event>): Refusal | Deed {
  const stop = stopAt(shift, place);
  if (!stop || !isOpen(shift.tickets[place.ticket])) {
    return { code: stop ? 'ticket-closed' : 'not-on-ticket' };
  }
  if (stop.locked) {
    return { code: stop.locked };
  }
  return () => {
    standAt(shift, stop);
    emit({ type: 'moved' });
  };
}

function contextOf(shift: Shift, ticket: number, job: number, emit: Emit<Event>): Context {
  // Several are made on every tick, and a spread of the surroundings is slow.
  return Object.assign(surroundingsOf(shift, ticket, job), {
    random: shift.random,
    ticks: shift.ticks,
    cue: (cue: Cue) => emit({ type: 'cue', ticket, job, ...cue }),
  });
}

export function act(shift: Shift, action: string, emit: Emit<Event>): Refusal | Deed {
  const { ticket, job } = shift.place;
  const work = workAt(shift, shift.place);
  return (
    (work && jobFor(work).act?.(work, action, contextOf(shift, ticket, job, emit))) ?? {
      code: 'not-done-here',
    }
  );
}

/** Until then the help has told the cook nothing, and may be switched off at no cost. */
function isBegun(shift: Shift, ticket: number): boolean {
  return shift.hand.down || routeOf(shift, ticket).some(({ done, busy }) => done || busy);
}

export function tickShift(shift: Shift, emit: Emit<Event>): void {
  shift.tickets.forEach((ticket, index) => {
    if (isOpen(ticket)) {
      ticket.ageSeconds += TICK_SECONDS;
      ticket.helped ||= shift.help && isBegun(shift, index);
      ticket.works.forEach((work, job) =>
        jobFor(work).tick(work, contextOf(shift, index, job, emit)),
      );
    } else {
      ticket.standingSeconds += TICK_SECONDS;
    }
  });
  const { x, y, down } = shift.hand;
  shift.hand.last = { x, y, down };
  shift.ticks++;
}

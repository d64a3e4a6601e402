import * as z from 'zod';
import type { DeepReadonly } from '../../../../core/deep-readonly';
import { clamp, pow } from '../../../../core/maths';
import { nextInteger, type Random } from '../../../../core/random';
import type { ServicePlan } from '../../content/menu/days';
import { REGULARS } from '../../content/menu/regulars';
import { SERVICE, TIP } from '../../content/service';
import { isAtLeast, type Verdict } from '../judge/verdict';
import { TICK_SECONDS } from '../parts/clock';
import { shareSchema } from '../parts/field';
import { statistics } from '../parts/statistics';
import { servicePlanOf } from '../shift/menu';
import { effectOf } from '../shift/setup';
import {
  isOpen,
  openTicket,
  ticketSchema,
  typicalSecondsOf,
  type Ticket,
  type TicketOrder,
} from '../shift/ticket';
import type { Shift } from '../state';
import { regularOf } from './customers';

const count = z.int().min(0);

export const serviceSchema = z.object({
  /** Until the door shuts, and until the next customer. */
  secondsLeft: z.number().min(0),
  nextInSeconds: z.number().min(0),
  /** The mark of each customer who has gone, which is 0 for a walkout. */
  marks: z.array(shareSchema),
  served: count,
  tips: count,
  /** In Endless, these two count the whole run. */
  walkouts: count,
  /** Only plates of C or better, or the best run would be a race to send out bad ones. */
  runServed: count,
  /** The number of the plate that he takes, and the plate, which is the latest until that one comes. */
  inspects: count,
  inspected: ticketSchema.nullable(),
});

export type Service = z.infer<typeof serviceSchema>;

export function createService({ seconds }: ServicePlan, random: Random): Service {
  const inspects = nextInteger(random, ...SERVICE.inspects);
  return {
    secondsLeft: seconds,
    nextInSeconds: 0,
    marks: [],
    served: 0,
    tips: 0,
    walkouts: 0,
    runServed: 0,
    inspects,
    inspected: null,
  };
}

function paceOf({ menu }: Shift): number {
  return pow(SERVICE.pace, servicePlanOf(menu)?.morning ?? 0);
}

/** Hangs the next customer's ticket on the first free peg of the rail, and gives the peg. */
export function seatCustomer(shift: Shift, service: Service, order: TicketOrder): number {
  const ticket = openTicket(order, shift.random, shift.setup);
  const regular = regularOf(ticket.dish);
  const temper = (regular ? REGULARS[regular].patience : 1) * effectOf(shift.setup, 'patience');
  ticket.dueSeconds = typicalSecondsOf(ticket) + SERVICE.patienceSeconds * paceOf(shift) * temper;
  service.nextInSeconds = SERVICE.gapSeconds * paceOf(shift);
  const free = shift.tickets.findIndex((other) => !isOpen(other));
  const peg = free < 0 ? shift.tickets.length : free;
  shift.tickets[peg] = ticket;
  return peg;
}

export function isFailed(service: DeepReadonly<Service>): boolean {
  return service.walkouts >= SERVICE.walkouts;
}

/** Runs the door's clocks for one tick. True when someone may come in. */
export function tickDoor({ tickets, menu }: Shift, service: Service): boolean {
  const waiting = tickets.filter(isOpen).length;
  const fewest = servicePlanOf(menu)?.morning === 0 ? SERVICE.fewest.atFirst : SERVICE.fewest.after;
  const longest = waiting < fewest ? SERVICE.lullSeconds : Infinity;
  service.secondsLeft = Math.max(0, service.secondsLeft - TICK_SECONDS);
  service.nextInSeconds = clamp(service.nextInSeconds - TICK_SECONDS, 0, longest);
  return service.secondsLeft > 0 && service.nextInSeconds === 0 && waiting < SERVICE.rail;
}

/** The share of a customer's patience that is left. */
export function patienceLeft({ ageSeconds, dueSeconds }: DeepReadonly<Ticket>): number {
  return Math.max(0, 1 - ageSeconds / (dueSeconds ?? Infinity));
}

export function countWalkout(service: Service): void {
  service.walkouts++;
  service.marks.push(0);
}

/** Books a plate, and gives its tip. One that is not what was ordered sends its customer away. */
export function settleBill(
  { setup }: Shift,
  service: Service,
  ticket: Ticket,
  { mark, grade }: Verdict,
): number {
  if (service.served < service.inspects) {
    service.inspected = structuredClone(ticket);
  }
  if (grade === 'F') {
    countWalkout(service);
    return 0;
  }
  const regular = regularOf(ticket.dish);
  const generosity = (regular ? REGULARS[regular].tip : 1) * effectOf(setup, 'tips');
  const earned = mark * mark * (TIP.quality + TIP.speed * patienceLeft(ticket));
  const wellServed = isAtLeast(grade, 'C');
  const tip = wellServed ? Math.round(earned * generosity) : 0;
  service.marks.push(mark);
  service.served++;
  service.runServed += Number(wellServed);
  service.tips += tip;
  return tip;
}

/** Half of it is his plate, and half is everyone's. */
export function serviceMark(service: DeepReadonly<Service>): number {
  return isFailed(service)
    ? 0
    : (statistics(service.marks).mean + (service.inspected?.verdict?.mark ?? 0)) / 2;
}

import { createRandom, pickWeighted, shuffled, type Random } from '../../../../core/random';
import { CAMPAIGN, type Day, type ServicePlan } from '../../content/menu/days';
import { DISHES, ticketFor, type DishId } from '../../content/menu/dishes';
import { REGULARS, type Regular, type RegularId } from '../../content/menu/regulars';
import { NOTE_CHOICES, WALK_INS } from '../../content/menu/specials';
import { SERVICE } from '../../content/service';
import { idsOf } from '../parts/ids';
import { drawTicket } from '../shift/specials';
import type { TicketOrder } from '../shift/ticket';

const MOST_REDRAWS = 30;

export function regularOf(dish: DishId): RegularId | undefined {
  return idsOf(REGULARS).find((id) => REGULARS[id].orders.some(([own]) => own === dish));
}

/** Two tickets are the same if they ask for the same things, whatever else stands on the bench. */
export function ticketKey({ orders }: TicketOrder): string {
  return JSON.stringify(orders, (key, value: unknown) => (key === 'pots' ? undefined : value));
}

function drawStranger(level: number, random: Random, dealt: Map<string, number>): TicketOrder {
  const draw = (): TicketOrder => {
    const [, , special] = pickWeighted(random, WALK_INS, ([from, weight]) =>
      from <= level ? weight : 0,
    );
    return drawTicket(special, random, level);
  };
  let ticket = draw();
  for (let redraw = 0; redraw < MOST_REDRAWS && dealt.has(ticketKey(ticket)); redraw++) {
    ticket = draw();
  }
  dealt.set(ticketKey(ticket), 1);
  return { ...ticket, dish: 'walk-in' };
}

/** Each regular who has something left to ask for comes in once, with what they have had least. */
function drawRegulars(level: number, random: Random, dealt: Map<string, number>): TicketOrder[] {
  const times = (ticket: TicketOrder): number => dealt.get(ticketKey(ticket)) ?? 0;
  return shuffled(random, Object.values<Regular>(REGULARS)).flatMap(({ orders }) => {
    const known = orders.filter(([, from]) => from <= level).map(([dish]) => ticketFor(dish));
    const fresh = shuffled(random, known).filter((ticket) => times(ticket) < SERVICE.mostRepeats);
    const chosen = fresh.sort((a, b) => times(a) - times(b)).slice(0, 1);
    chosen.forEach((ticket) => dealt.set(ticketKey(ticket), times(ticket) + 1));
    return chosen;
  });
}

/** How often each ticket has been dealt. The set dishes are there, so that no stranger draws one. */
function freshTally(): Map<string, number> {
  return new Map(Object.values(DISHES).map((orders) => [ticketKey({ orders }), 0]));
}

/** The queue at the door. The regulars are early, with a stranger between each and the next. */
export function dealCustomers(
  { seconds, level }: ServicePlan,
  random: Random,
  dealt = freshTally(),
): TicketOrder[] {
  const regulars = drawRegulars(level, random, dealt);
  const queue = Array.from(
    { length: Math.ceil(seconds / SERVICE.secondsPerCustomer) },
    (_, place) => (place % 2 === 1 && regulars.shift()) || drawStranger(level, random, dealt),
  );
  // Strangers are numbered in turn, or the same one could be on the rail twice.
  const first = queue[0]?.note ?? 0;
  return queue.map((ticket, place) =>
    ticket.dish === 'walk-in' ? { ...ticket, note: (first + place) % NOTE_CHOICES } : ticket,
  );
}

/** It deals every service up to this one, so that the campaign as a whole seldom repeats a ticket. */
export function dealCampaignService(day: Day, seed: string): TicketOrder[] {
  const dealt = freshTally();
  const plans = CAMPAIGN.slice(0, CAMPAIGN.indexOf(day) + 1).flatMap(
    ({ service }) => service ?? [],
  );
  return plans
    .map((plan, index) => dealCustomers(plan, createRandom(seed, 'service', index), dealt))
    .at(-1)!;
}

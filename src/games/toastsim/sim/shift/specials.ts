import { nextChance, pick, pickWeighted, shuffled, type Random } from '../../../../core/random';
import { DONENESS } from '../../content/jobs/steak/steak';
import { CUTS } from '../../content/jobs/toast/bakery';
import { BREADS } from '../../content/jobs/toast/breads';
import { BENCH } from '../../content/jobs/toast/knife';
import { MUSTARD_CLUES, steakOrders, toastOrders } from '../../content/menu/orders';
import {
  CHANCES,
  PLAIN_TOAST,
  SPECIALS,
  STEAK_NOTES,
  TOAST_CHOICES,
  TOAST_NOTES,
  UTENSILS,
  type Special,
} from '../../content/menu/specials';
import { idsOf } from '../jobs/job';
import type { Order, TicketOrder } from './ticket';

function drawToast(random: Random, sawn = false): Order[] {
  const { butters, otherPots, darkness, amounts } = TOAST_CHOICES;
  const pots = shuffled(random, [pick(random, butters), ...otherPots]).slice(0, BENCH.pots.length);
  const spread = pick(random, pots);
  return toastOrders({
    bread: pick(random, idsOf(BREADS)),
    darkness: pick(random, darkness),
    spread,
    pots,
    amount: spread === 'mitey' ? 'scrape' : pick(random, amounts),
    utensil: pick(random, UTENSILS),
    hatesChar: nextChance(random, CHANCES.hatesChar),
    cut: sawn ? pick(random, idsOf(CUTS)) : undefined,
  });
}

function drawSteak(random: Random): Order[] {
  return steakOrders(pick(random, idsOf(DONENESS)), pick(random, idsOf(MUSTARD_CLUES)), {
    flakes: nextChance(random, CHANCES.flakes),
    implied: nextChance(random, CHANCES.impliedMustard),
  });
}

function writeTicket(special: Special, random: Random): TicketOrder {
  if (special.dish === 'set') {
    return special.ticket;
  }
  const toast = special.dish === 'toast';
  return {
    title: special.title,
    note: pick(random, toast ? TOAST_NOTES : STEAK_NOTES),
    orders: [...special.sides, ...(toast ? drawToast(random, special.sawn) : drawSteak(random))],
  };
}

/** The tickets of one endless day, or of one date. */
export function drawSpecials(random: Random): TicketOrder[] {
  const [, main] = pickWeighted(random, SPECIALS, ([weight]) => weight);
  const specials = nextChance(random, CHANCES.secondTicket) ? [main, PLAIN_TOAST] : [main];
  return specials.map((special) => writeTicket(special, random));
}

import {
  nextChance,
  nextInteger,
  pick,
  pickWeighted,
  shuffled,
  type Random,
} from '../../../../core/random';
import { PIECES, type PieceId } from '../../content/jobs/drawer/drawer';
import { DONENESS } from '../../content/jobs/steak/steak';
import { CUTS } from '../../content/jobs/toast/bakery';
import { BENCH } from '../../content/jobs/toast/knife';
import { SPREADS, type AmountId, type SpreadId } from '../../content/jobs/toast/spreads';
import { DARKNESS } from '../../content/jobs/toast/toaster';
import { ticketFor } from '../../content/menu/dishes';
import { steakOrders, toastOrders } from '../../content/menu/orders';
import {
  CHANCES,
  COURSES,
  MENU_LEVELS,
  MUSTARDS,
  NOTE_CHOICES,
  PLAIN_TOAST,
  SPECIALS,
  type Special,
} from '../../content/menu/specials';
import { piecesBeside } from '../jobs/drawer/drawer';
import { idsOf } from '../parts/ids';
import type { Order, TicketOrder } from './ticket';

/** A blunt utensil is drawn only if the spread would flow under it at this pressure, even cold. */
const STIFF_YIELD = 0.5;

function onMenu<Id extends string>(levels: Record<Id, number>, level: number): Id[] {
  return idsOf(levels).filter((id) => levels[id] <= level);
}

/** Only what a careful cook can manage: nothing too blunt for cold butter, or too small for a lot. */
function drawUtensil(random: Random, spread: SpreadId, amount: AmountId, level: number): PieceId {
  const fit = piecesBeside('butter-knife').filter((id) => {
    const { family, blade } = PIECES[id];
    const bites = blade.bite >= 1 || SPREADS[spread].yield / blade.bite < STIFF_YIELD;
    const holds = amount === 'thin' ? blade.load < 1.5 : blade.load >= 0.7;
    return bites && holds && MENU_LEVELS.families[family]! <= level;
  });
  return pick(random, fit);
}

function drawToast(random: Random, level: number, sawn = false): Order[] {
  const spreads = shuffled(random, onMenu(MENU_LEVELS.spreads, level));
  // Two butters look alike, so a bench gets only one.
  const pots = spreads
    .filter((id) => id === spreads.find((other) => SPREADS[other].pot === SPREADS[id].pot))
    .slice(0, BENCH.pots.length);
  const spread = pick(random, pots);
  const amounts: AmountId[] =
    level < MENU_LEVELS.amounts ? ['regular'] : ['thin', 'regular', 'thick'];
  const amount = spread === 'mitey' ? 'scrape' : pick(random, amounts);
  const garnishes = spread === 'jam' ? [] : onMenu(MENU_LEVELS.garnishes, level);
  return toastOrders({
    bread: pick(random, onMenu(MENU_LEVELS.breads, level)),
    darkness: pick(random, idsOf(DARKNESS)),
    spread,
    pots,
    amount,
    utensil: nextChance(random, CHANCES.drawer)
      ? drawUtensil(random, spread, amount, level)
      : undefined,
    hatesChar: level >= MENU_LEVELS.hatesChar && nextChance(random, CHANCES.hatesChar),
    cut: sawn ? pick(random, idsOf(CUTS)) : undefined,
    garnish:
      garnishes.length > 0 && nextChance(random, CHANCES.garnish)
        ? pick(random, garnishes)
        : undefined,
  });
}

function drawSteak(random: Random): Order[] {
  return steakOrders(pick(random, idsOf(DONENESS)), pick(random, MUSTARDS), {
    flakes: nextChance(random, CHANCES.flakes),
    implied: nextChance(random, CHANCES.impliedMustard),
  });
}

export function drawTicket(special: Special, random: Random, level = MENU_LEVELS.all): TicketOrder {
  if (!special.main) {
    return ticketFor(special.dish);
  }
  const main =
    special.main === 'toast' ? drawToast(random, level, special.sawn) : drawSteak(random);
  // A plate goes over the pass once, so a seasoned side leaves no room for a garnish.
  const seasoned = special.sides.some(({ kind }) => kind === 'salt');
  const orders = [...special.sides, ...main.filter(({ kind }) => kind !== 'salt' || !seasoned)];
  return { dish: special.dish, note: nextInteger(random, 0, NOTE_CHOICES - 1), orders };
}

/** The tickets of one of his usual days. */
export function drawSpecials(random: Random): TicketOrder[] {
  const [, main] = pickWeighted(random, SPECIALS, ([weight]) => weight);
  const specials = nextChance(random, CHANCES.secondTicket) ? [main, PLAIN_TOAST] : [main];
  return specials.map((special) => drawTicket(special, random));
}

export function drawCourses(random: Random): TicketOrder[] {
  return COURSES.map((choices) => drawTicket(pick(random, choices), random));
}

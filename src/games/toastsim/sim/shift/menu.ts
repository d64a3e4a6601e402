import * as z from 'zod';
import type { DeepReadonly } from '../../../../core/deep-readonly';
import { createRandom, pick, type Random } from '../../../../core/random';
import { TWISTS, type TwistId } from '../../content/equipment';
import { CAMPAIGN, FIRST_USUAL_DAY, LAST_TICKET, type ServicePlan } from '../../content/menu/days';
import { ticketFor } from '../../content/menu/dishes';
import { MENU_LEVELS } from '../../content/menu/specials';
import { SERVICE } from '../../content/service';
import { idsOf } from '../parts/ids';
import { dealCampaignService, dealCustomers } from '../service/customers';
import { drawCourses, drawSpecials } from './specials';
import { ticketOrderSchema, type TicketOrder } from './ticket';

const MOST_PRACTICE_TICKETS = 2;

/** One of his usual days, which are numbered and go on for ever. */
export function isUsual(id: string): boolean {
  return /^[1-9]\d{1,8}$/.test(id) && Number(id) >= FIRST_USUAL_DAY;
}

/** How far into the campaign a day or a service lies, or -1 if it is not there. */
export function dayRank(id: string): number {
  return CAMPAIGN.findIndex((day) => day.id === id);
}

export const dayIdSchema = z
  .string()
  .refine((id) => isUsual(id) || dayRank(id) >= 0, 'there is no such day');

export const menuSchema = z.discriminatedUnion('mode', [
  z.object({ mode: z.literal('day'), id: dayIdSchema }),
  z.object({ mode: z.literal('daily'), date: z.iso.date() }),
  z.object({ mode: z.literal('endless'), morning: z.int().min(1).max(999) }),
  z.object({
    mode: z.literal('practice'),
    tickets: z.array(ticketOrderSchema).min(1).max(MOST_PRACTICE_TICKETS),
    /** Lets food cool and spoil as it does on a real day. */
    timed: z.boolean().optional(),
  }),
]);

/** What is being cooked: a day, the daily order, a morning of Endless, or any dish in practice. */
export type Menu = z.infer<typeof menuSchema>;

/** Each of these keeps its own place in a cook's record. */
export const MODES = ['campaign', 'usual', 'daily', 'endless', 'practice'] as const;
export type Mode = (typeof MODES)[number];

export function modeOf(menu: DeepReadonly<Menu>): Mode {
  return menu.mode !== 'day' ? menu.mode : isUsual(menu.id) ? 'usual' : 'campaign';
}

export function dayAfter(id: string): string {
  return isUsual(id)
    ? String(Number(id) + 1)
    : (CAMPAIGN[dayRank(id) + 1]?.id ?? String(FIRST_USUAL_DAY));
}

export function isLastTicket(menu: DeepReadonly<Menu>): boolean {
  return menu.mode === 'day' && menu.id === LAST_TICKET;
}

/** The key under which a best grade is kept. Endless and practice keep none. */
export function recordKey(menu: DeepReadonly<Menu>): string | null {
  return menu.mode === 'day' ? menu.id : menu.mode === 'daily' ? menu.date : null;
}

export function servicePlanOf(menu: DeepReadonly<Menu>): ServicePlan | undefined {
  if (menu.mode !== 'endless') {
    return menu.mode === 'day' ? CAMPAIGN[dayRank(menu.id)]?.service : undefined;
  }
  const { morning } = menu;
  const twists = morning < SERVICE.firstTwistedMorning ? [] : idsOf(TWISTS);
  const level = Math.min(MENU_LEVELS.all, 2 * morning + 1);
  return { seconds: SERVICE.seconds, morning, level, twist: twists[morning % twists.length] };
}

export function twistOf(menu: DeepReadonly<Menu>): TwistId | undefined {
  return menu.mode === 'daily'
    ? pick(createRandom(menu.date, 'twist'), idsOf(TWISTS))
    : servicePlanOf(menu)?.twist;
}

/** Every ticket that the menu brings, in order. */
export function ticketsOf(menu: Menu, seed: string, random: Random): TicketOrder[] {
  switch (menu.mode) {
    case 'practice':
      return menu.tickets;
    case 'daily':
      return drawCourses(createRandom(menu.date, 'daily'));
    case 'endless':
      return dealCustomers(servicePlanOf(menu)!, random);
    case 'day': {
      const day = CAMPAIGN[dayRank(menu.id)];
      if (!day) {
        return drawSpecials(createRandom(seed, 'endless', menu.id));
      }
      return day.service ? dealCampaignService(day, seed) : day.dishes.map(ticketFor);
    }
  }
}

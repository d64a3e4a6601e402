import * as z from 'zod';
import { createRandom } from '../../../../core/random';
import { DAYS, type Day } from '../../content/menu/days';
import { drawSpecials } from './specials';
import { ticketOrderSchema } from './ticket';

/** The toaster has two slots, and the rail has room for two tickets. */
export const MOST_TICKETS = 2;
export const FIRST_ENDLESS_DAY = 16;

function isEndless(id: string): boolean {
  return /^[1-9]\d{1,8}$/.test(id) && Number(id) >= FIRST_ENDLESS_DAY;
}

export const dayIdSchema = z
  .string()
  .refine((id) => isEndless(id) || DAYS.some((day) => day.id === id), 'there is no such day');

export const menuSchema = z.discriminatedUnion('mode', [
  z.object({ mode: z.literal('day'), id: dayIdSchema }),
  z.object({ mode: z.literal('daily'), date: z.iso.date() }),
  z.object({
    mode: z.literal('practice'),
    tickets: z.array(ticketOrderSchema).min(1).max(MOST_TICKETS),
    /** Lets food cool and spoil as it does on a real day. */
    timed: z.boolean().optional(),
  }),
]);

/** What is being cooked: a day of the campaign, the daily order, or any dish in practice. */
export type Menu = z.infer<typeof menuSchema>;

/** How far into the campaign a day lies. */
export function dayRank(id: string): number {
  return isEndless(id)
    ? DAYS.length + Number(id) - FIRST_ENDLESS_DAY
    : DAYS.findIndex((day) => day.id === id);
}

export function dayAfter(id: string): string {
  const rank = dayRank(id) + 1;
  return DAYS[rank]?.id ?? String(FIRST_ENDLESS_DAY + rank - DAYS.length);
}

export function dayLabel(id: string): string {
  return /^\d+$/.test(id) ? `Day ${id}` : 'Lesson';
}

export function menuLabel(menu: Menu): string {
  if (menu.mode === 'day') {
    return dayLabel(menu.id);
  }
  return menu.mode === 'daily' ? `Daily order, ${menu.date}` : 'Practice';
}

/** The key under which a best grade is kept. Practice keeps none. */
export function recordKey(menu: Menu): string | null {
  return menu.mode === 'day' ? menu.id : menu.mode === 'daily' ? menu.date : null;
}

export function readMenu(menu: Menu, seed: string): Omit<Day, 'id'> {
  if (menu.mode === 'practice') {
    const brief = 'Nothing goes cold and nothing goes in the book. He will still tell you.';
    return { title: 'The practice kitchen', brief, tickets: menu.tickets };
  }
  if (menu.mode === 'daily') {
    const brief = 'Every café in the world has this same order today.';
    return {
      title: 'Today’s special',
      brief,
      tickets: drawSpecials(createRandom(menu.date, 'daily')),
    };
  }
  return (
    DAYS.find((day) => day.id === menu.id) ?? {
      title: 'The usual',
      brief: 'Anything on the menu, for as long as he keeps coming in. There is only breakfast.',
      tickets: drawSpecials(createRandom(seed, 'endless', menu.id)),
    }
  );
}

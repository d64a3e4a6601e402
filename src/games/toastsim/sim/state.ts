import * as z from 'zod';
import { randomSchema } from '../../../core/random';
import { STATIONS } from '../content/stations';
import { gradeSchema } from './judge/verdict';
import { handSchema } from './parts/hand';
import { ticketSchema } from './shift/ticket';
import { dayIdSchema, menuSchema, MOST_TICKETS } from './shift/menu';

const index = z.int().min(0);

/** Where the cook stands: at one station, on one job of one ticket. */
export const placeSchema = z.object({ ticket: index, job: index, station: z.enum(STATIONS) });
export type Place = z.infer<typeof placeSchema>;

const shiftSchema = z.object({
  menu: menuSchema,
  phase: z.enum(['briefing', 'cooking', 'verdict']),
  /** Ticks of cooking so far. */
  ticks: index,
  random: randomSchema,
  tickets: z.array(ticketSchema).min(1).max(MOST_TICKETS),
  place: placeSchema,
  hand: handSchema,
});

/** One go at one menu. */
export type Shift = z.infer<typeof shiftSchema>;

export const stateSchema = z.object({
  seed: z.string(),
  shiftsOpened: index,
  /** The last day that is open to the player. */
  furthestDay: dayIdSchema,
  /** By a day's id, or a daily order's date. */
  bestGrades: z.record(z.string(), gradeSchema),
  /** The judge's latest remarks, oldest first. */
  said: z.array(z.string()),
  shift: shiftSchema,
});

export type State = z.infer<typeof stateSchema>;

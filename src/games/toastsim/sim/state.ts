import * as z from 'zod';
import { randomSchema } from '../../../core/random';
import { TOOLS, WARES } from '../content/equipment';
import { DAYS, FIRST_USUAL_DAY, LAST_TICKET } from '../content/menu/days';
import { REGULARS } from '../content/menu/regulars';
import { SERVICE } from '../content/service';
import { STATIONS } from '../content/stations';
import { gradeSchema } from './judge/verdict';
import { handSchema } from './parts/hand';
import { idsOf } from './parts/ids';
import { serviceSchema } from './service/service';
import { menuSchema, MODES } from './shift/menu';
import { setupSchema } from './shift/setup';
import { dishSchema, ticketOrderSchema, ticketSchema } from './shift/ticket';

const index = z.int().min(0);

export const wareSchema = z.enum(idsOf(WARES));
export const toolSchema = z.enum(idsOf(TOOLS));

/** Where the cook stands: at one station, on one job of one ticket. */
export const placeSchema = z.object({ ticket: index, job: index, station: z.enum(STATIONS) });
export type Place = z.infer<typeof placeSchema>;

const shiftSchema = z.object({
  menu: menuSchema,
  phase: z.enum(['briefing', 'cooking', 'verdict']),
  /** Ticks of cooking so far. */
  ticks: index,
  random: randomSchema,
  setup: setupSchema,
  /** In a service these are the pegs of the rail, where a new ticket takes the place of a closed one. */
  tickets: z.array(ticketSchema).min(1).max(SERVICE.rail),
  /** The customers or the courses that are still to come. */
  queue: z.array(ticketOrderSchema).max(SERVICE.seconds),
  service: serviceSchema.nullable(),
  place: placeSchema,
  hand: handSchema,
  /** The hints call out each moment and the gauges show, which rules out an S. */
  help: z.boolean(),
  /** False for a second go at a daily order. */
  scored: z.boolean(),
});

/** One go at one menu. */
export type Shift = z.infer<typeof shiftSchema>;

export const stateSchema = z.object({
  seed: z.string(),
  shiftsOpened: index,
  /** The last day of the campaign that is open, and the last of his usual days. */
  furthestDay: z.enum([...DAYS.map(({ id }) => id), LAST_TICKET]),
  furthestUsual: z.int().min(FIRST_USUAL_DAY).max(999_999_999),
  /** By a day's id, or a daily order's date. A mark is out of 100. */
  bestGrades: z.record(z.string(), gradeSchema),
  bestMarks: z.record(z.string(), index.max(100)),
  bestRun: z.object({ morning: index, served: index }),
  /** How many pages of his notebook the cook has looked at. */
  pagesRead: index,
  /** He has had Margaret's toast. */
  ended: z.boolean(),
  /** The number of his latest line on each subject. */
  said: z.record(z.string(), index),
  /** In pence. */
  tips: index,
  owned: z.array(wareSchema),
  inUse: z.array(toolSchema).max(idsOf(TOOLS).length),
  /** How many good plates each regular has had, and which of their riddles the cook has met. */
  pleased: z.partialRecord(z.enum(idsOf(REGULARS)), index),
  heard: z.array(dishSchema),
  /** The seeds of the saves of version 1 that this record holds. It is empty for a new cook. */
  sources: z.array(z.string()),
  shift: shiftSchema,
  /** Where each of the other modes was left. */
  parked: z.partialRecord(z.enum(MODES), shiftSchema),
});

/** One cook's whole record. */
export type State = z.infer<typeof stateSchema>;

import * as z from 'zod';
import type { Random } from '../../../../core/random';
import { JOBS } from '../jobs/registry';
import { verdictSchema } from '../judge/verdict';
import type { Job } from '../jobs/job';

export type JobKind = keyof typeof JOBS;
export type Order = Parameters<(typeof JOBS)[JobKind]['begin']>[0];
export type Work = ReturnType<(typeof JOBS)[JobKind]['begin']>;
export type WorkOf<Kind extends JobKind> = Extract<Work, { kind: Kind }>;

const MOST_JOBS = 12;

export function jobFor({ kind }: { kind: JobKind }): Job<Order, Work> {
  return JOBS[kind] as Job<Order, Work>;
}

/** Tells the jobs apart by `kind`, so that an error names the field and not the whole union. */
function anyJobs<Value>(part: 'orderSchema' | 'workSchema'): z.ZodType<Value[]> {
  const schemas = Object.values(JOBS).map((job): unknown => job[part]);
  const union: unknown = z.discriminatedUnion('kind', schemas as [z.ZodObject]);
  return z
    .array(union as z.ZodType<Value>)
    .min(1)
    .max(MOST_JOBS);
}

export const ticketOrderSchema = z.object({
  /** The dish's name. */
  title: z.string().max(80),
  /** A word from the front of house. */
  note: z.string().max(300),
  orders: anyJobs<Order>('orderSchema'),
});

export type TicketOrder = z.infer<typeof ticketOrderSchema>;

export const ticketSchema = ticketOrderSchema.omit({ orders: true }).extend({
  works: anyJobs<Work>('workSchema'),
  /** Null until it is served. */
  verdict: verdictSchema.nullable(),
  /** How long it has stood on the pass since then, waiting for the other plate. */
  standingSeconds: z.number().min(0),
});

export type Ticket = z.infer<typeof ticketSchema>;

export function openTicket({ title, note, orders }: TicketOrder, random: Random): Ticket {
  const works = orders.map((order) => jobFor(order).begin(structuredClone(order), random));
  return { title, note, works, verdict: null, standingSeconds: 0 };
}

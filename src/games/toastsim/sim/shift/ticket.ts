import * as z from 'zod';
import type { DeepReadonly } from '../../../../core/deep-readonly';
import type { Random } from '../../../../core/random';
import { DISHES, DRAWN_DISHES } from '../../content/menu/dishes';
import type { Job } from '../jobs/job';
import { JOBS } from '../jobs/registry';
import { verdictSchema } from '../judge/verdict';
import { idsOf } from '../parts/ids';
import type { Setup } from './setup';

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

export const dishSchema = z.enum([...idsOf(DISHES), ...DRAWN_DISHES]);

export const ticketOrderSchema = z.object({
  dish: dishSchema.optional(),
  /** Which of the notes for that dish comes with it, or which stranger ordered it. */
  note: z.int().min(0).optional(),
  dueSeconds: z.number().min(1).optional(),
  orders: anyJobs<Order>('orderSchema'),
});

export type TicketOrder = z.infer<typeof ticketOrderSchema>;

export const ticketSchema = z.object({
  dish: dishSchema,
  note: z.int().min(0),
  works: anyJobs<Work>('workSchema'),
  status: z.enum(['open', 'served', 'left']),
  /** Null until it is served, and for a plate that he does not score. */
  verdict: verdictSchema.nullable(),
  /** How long it has been open. */
  ageSeconds: z.number().min(0),
  /** When he expects it, or in a service when the customer gives up. */
  dueSeconds: z.number().min(1).nullable(),
  /** How long it has stood on the pass, waiting for the other plate. */
  standingSeconds: z.number().min(0),
  /** The help was on at some time while it was being cooked. */
  helped: z.boolean(),
});

export type Ticket = z.infer<typeof ticketSchema>;

export function openTicket(order: TicketOrder, random: Random, setup: Setup): Ticket {
  const { dish = 'trial', note = 0, dueSeconds = null, orders } = order;
  const works = orders.map((part) => jobFor(part).begin(structuredClone(part), random, setup));
  return {
    dish,
    note,
    works,
    status: 'open',
    verdict: null,
    ageSeconds: 0,
    dueSeconds,
    standingSeconds: 0,
    helped: false,
  };
}

export function isOpen(ticket: DeepReadonly<Ticket | undefined>): boolean {
  return ticket?.status === 'open';
}

export function typicalSecondsOf({ works }: DeepReadonly<Ticket>): number {
  return works.reduce((sum, work) => sum + jobFor(work).typicalSeconds, 0);
}

export function skillsFor(orders: readonly Order[]): string[] {
  return orders.flatMap((order) => [order.kind, ...(jobFor(order).skills?.(order) ?? [])]);
}

import type { TicketOrder } from '../../sim/orders/ticket';

export interface Day {
  /** Saves keep best grades under it. A numbered day's id is its number; any other is a lesson. */
  id: string;
  title: string;
  /** The day's one new pressure, in a sentence or two. */
  brief: string;
  tickets: readonly TicketOrder[];
}

export interface PracticeDish {
  title: string;
  blurb: string;
  tickets: readonly TicketOrder[];
}

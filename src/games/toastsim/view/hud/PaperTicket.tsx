import type { ReactNode } from 'react';
import { jobFor, type Ticket } from '../../sim/shift/ticket';

export interface TicketText {
  title: string;
  note: string;
  lines: [label: string, value: string][];
}

export function ticketText({ title, note, works }: Ticket): TicketText {
  return { title, note, lines: works.flatMap((work) => jobFor(work).describe(work)) };
}

export function PaperTicket({ title, note, lines }: TicketText): ReactNode {
  return (
    <article className="ticket" aria-label={`Ticket: ${title}`}>
      <h2>{title}</h2>
      <dl>
        {lines.map(([label, value], line) => (
          <div key={line}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <p>{note}</p>
    </article>
  );
}

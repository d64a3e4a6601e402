import type { ReactNode } from 'react';
import type { TicketText } from '../../text/menu/tickets';

export function PaperTicket({ title, note, lines, riddle }: TicketText): ReactNode {
  return (
    <article
      className="ticket"
      aria-label={`Ticket: ${title || 'blank'}`}
      data-riddle={riddle || undefined}
    >
      {title && <h2>{title}</h2>}
      {lines.length > 0 && (
        <dl>
          {lines.map(({ label, value, shade }, line) => (
            <div key={line}>
              <dt>{label}</dt>
              <dd>
                {shade && <i className="dab" data-shade={shade} />}
                {value}
              </dd>
            </div>
          ))}
        </dl>
      )}
      {note && <p>{note}</p>}
    </article>
  );
}

import type { ReactNode } from 'react';
import { useProjection } from '../../../../shell/session/use-projection';
import { Button } from '../../../../shell/ui/Button';
import { samePlace } from '../../sim/shift/route';
import { isOpen } from '../../sim/shift/ticket';
import { textOf } from '../../text/jobs/registry';
import { Face } from '../service/Face';
import { sendCommand, type KitchenSession } from '../session';
import { goTo } from './progress';

/** What is on the heat smells or looks like, wherever the cook is standing. A tap goes to it. */
export function Senses({ session }: { session: KitchenSession }): ReactNode {
  const { senses, help } = useProjection(session, ({ shift }) => ({
    help: shift.help,
    senses: shift.tickets.flatMap((ticket, index) =>
      isOpen(ticket)
        ? ticket.works.flatMap((work, job) => {
            const sense = textOf(work).sense?.(work);
            const place = {
              ticket: index,
              job,
              station: work.kind === 'toast' ? 'toaster' : 'pan',
            } as const;
            const customer = shift.service && { dish: ticket.dish, note: ticket.note };
            return sense ? { ...sense, place, customer, here: samePlace(place, shift.place) } : [];
          })
        : [],
    ),
  }));
  return (
    <div className="senses" role="status">
      {senses.map(({ subject, now, scale, wanted, place, customer, here }) => (
        <Button
          key={`${place.ticket} ${place.job}`}
          className="sense"
          data-here={here || undefined}
          data-ready={(help && now === wanted) || undefined}
          onClick={() => here || sendCommand(session, goTo(place))}
        >
          <span>{subject}</span>{' '}
          <b key={now}>
            {customer && <Face {...customer} />}
            {now}
          </b>
          {help && scale.length > 0 && (
            <span className="sense-scale" aria-hidden>
              {scale.map((word) => (
                <i
                  key={word}
                  data-now={word === now || undefined}
                  data-wanted={word === wanted || undefined}
                />
              ))}
            </span>
          )}
        </Button>
      ))}
    </div>
  );
}

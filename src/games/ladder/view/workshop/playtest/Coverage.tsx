import type { CSSProperties, ReactNode } from 'react';
import type { PlaytestReport } from '../../../harness/playtest/report';
import type { Rulebook } from '../../../pack/rulebook';
import { CardActions } from '../cards/CardActions';
import { useWorkbench } from '../workbench';

interface Props {
  report: PlaytestReport;
  current: Rulebook;
}

/** The cards that no bot saw, and the choices that never opened on the cards that they did see. */
export function Unreached({ report: { unseen, neverOpen }, current }: Props): ReactNode {
  const findings = [
    ...unseen.map((event) => ({ event, finding: 'was never dealt' })),
    ...neverOpen
      .filter(({ event }) => !unseen.includes(event))
      .map(({ event, option }) => ({ event, finding: `never had “${option}” open` })),
  ];
  if (findings.length === 0) {
    return null;
  }
  return (
    <>
      <h3>Out of reach</h3>
      <ul className="workshop-unreached" aria-label="Out of reach">
        {findings.map(({ event, finding }) => {
          const card = current.cards.find(({ id }) => id === event);
          return (
            <li key={event + finding}>
              <span>
                <code>{event}</code> {finding}.
              </span>
              {card && <CardActions card={card} />}
            </li>
          );
        })}
      </ul>
    </>
  );
}

export function Coverage({ report: { events, runs }, current }: Props): ReactNode {
  const bench = useWorkbench();
  const counts = Object.entries(events).sort(([, first], [, second]) => second - first);
  const most = counts[0]?.[1] ?? 1;
  return (
    <ol className="workshop-coverage">
      {counts.map(([event, count]) => {
        const card = current.cards.find(({ id }) => id === event);
        return (
          <li key={event} style={{ '--share': count / most } as CSSProperties}>
            <button type="button" disabled={!card} onClick={() => card && bench.revealCard(card)}>
              <span>{card?.definition.title ?? event}</span> {Number((count / runs).toPrecision(2))}
            </button>
          </li>
        );
      })}
    </ol>
  );
}

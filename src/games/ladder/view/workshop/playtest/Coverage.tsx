import type { CSSProperties, ReactNode } from 'react';
import type { PlaytestReport } from '../../../harness/playtest/report';
import type { Rulebook } from '../../../pack/rulebook';
import { CardActions } from '../cards/CardActions';
import { useWorkbench } from '../workbench';

const MAX_LISTED = 100;

interface Props {
  report: PlaytestReport;
  current: Rulebook;
}

/** The cards that no bot saw, and the choices that never opened on the cards that they did see. */
export function Unreached({ report: { unseen, neverOpen, actions }, current }: Props): ReactNode {
  const neverDealt = new Set(unseen);
  const findings = [
    ...unseen.map((event) => ({ event, finding: 'was never dealt' })),
    ...Object.keys(actions)
      .filter((event) => actions[event] === 0)
      .map((event) => ({ event, finding: 'was never taken' })),
    ...neverOpen
      .filter(({ event }) => !neverDealt.has(event))
      .map(({ event, option }) => ({ event, finding: `never had “${option}” open` })),
  ];
  if (findings.length === 0) {
    return null;
  }
  return (
    <>
      <h3>Out of reach</h3>
      <ul className="workshop-unreached" aria-label="Out of reach">
        {findings.slice(0, MAX_LISTED).map(({ event, finding }) => {
          const card = current.findCard(event);
          return (
            <li key={event + finding}>
              <span>
                <code>{event}</code> {finding}.
              </span>
              {card && <CardActions card={card} />}
            </li>
          );
        })}
        {findings.length > MAX_LISTED && <li>And {findings.length - MAX_LISTED} more.</li>}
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
        const card = current.findCard(event);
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

import type { ReactNode } from 'react';
import { formatClock } from '../../../../core/format';
import { Button } from '../../../../shell/ui/Button';
import { PORTAL, SCENARIO } from '../../content/tuning';
import { commissionView } from '../../sim/queries';
import { secondsIn } from '../../sim/time/ticks';
import { openBook, useGame, useGameState } from '../game-view';
import { Book } from '../parts/Book';
import { Picture } from '../parts/Picture';
import { slotArt } from '../scene/thumbnails';
import { CommissionTerms, Price } from './CommissionTerms';
import './portal.css';

const STEPS = [
  {
    slot: 'extractor',
    heading: 'Feed',
    text: `Belt stone into the portal. For every ${PORTAL.batchMass} it sends back a draw from its bag.`,
  },
  {
    slot: 'filter',
    heading: 'Sort',
    text: 'Belt what comes back to the Keep. Filter out residue, and buffer what will be wanted later.',
  },
  {
    slot: 'recycler',
    heading: 'Recycle',
    text: 'Residue makes catalyst. Fed to the portal, catalyst sharpens its aim and calms its entropy.',
  },
  {
    slot: 'portal',
    heading: 'Steer',
    text: 'Aim at what is wanted. Stable is slow and exact. Throughput is quick and mixed, and breeds entropy.',
  },
];

export function Briefing(): ReactNode {
  const game = useGame();
  const { all, index } = useGameState(commissionView);
  return (
    <Book title="The Portal Trial" className="trial-briefing">
      <p className="illuminated">
        You have {SCENARIO.seconds / 60} minutes, free buildings, and a hole in the world that
        trades in kind. The Crown pays for what reaches the Keep, and changes its mind{' '}
        {all.length - 1} times. You may stop the clock to think and build.
      </p>
      <ol className="briefing">
        {STEPS.map(({ slot, heading, text }) => (
          <li key={slot}>
            <Picture art={slotArt(slot)} size={64} />
            <h3>{heading}</h3>
            <p>{text}</p>
          </li>
        ))}
      </ol>
      <ol className="commission-list" aria-label="The Crown’s commissions">
        {all.map((commission, place) => (
          <li key={place} aria-current={place === index || undefined}>
            <h3 className="rubric">
              {formatClock(SCENARIO.seconds - secondsIn(commission.startTick))} left
            </h3>
            <p>
              Up to {commission.quota}
              {place === 0 && ', however late'}
            </p>
            <CommissionTerms commission={commission} />
          </li>
        ))}
      </ol>
      <div className="book-head">
        <ul className="goods" aria-label="Points for each">
          <li>
            Any other good <b>+{SCENARIO.unaskedPoints}</b>
          </li>
          <Price item="residue" points={-SCENARIO.penalty} />
        </ul>
        <Button primary onClick={() => openBook(game, null)}>
          To the portal
        </Button>
      </div>
    </Book>
  );
}

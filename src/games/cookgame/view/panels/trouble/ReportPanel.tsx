import { useEffect, useState, type ReactNode } from 'react';
import { formatCount, formatMoney } from '../../../../../core/format';
import { Button } from '../../../../../shell/ui/Button';
import { OFFICERS } from '../../../content/trouble/officers';
import { RAIDS } from '../../../content/tuning';
import { placeName } from '../../../text/names';
import { CHARGES } from '../../../text/police';
import { Portrait } from '../../art/Portrait';
import { closePanel, type PanelState } from '../../store';
import { Panel } from '../kit/Panel';

type Props = Pick<Extract<PanelState, { kind: 'report' }>, 'event'>;

const UNSKIPPABLE_MILLISECONDS = 1200;

function wordsFor({ event }: Props): Record<'title' | 'speech' | 'advice', string> {
  if (event.type === 'busted') {
    return {
      title: 'Busted!',
      speech: OFFICERS.get(event.officerId).caution,
      advice: `${event.grounds ? CHARGES[event.grounds] : ''} In a chase, get round a corner and hide.`,
    };
  }
  const found = event.units > 0 ? 'those were not peas' : 'it really was only peas';
  return {
    title: 'Raided!',
    speech: `We have been through ${placeName(event.propertyId)}, and ${found}.`,
    advice: `A raid is called off if your heat falls below ${RAIDS.calledOffBelowHeat} before it comes. The police ball, under Trouble, is the quick way.`,
  };
}

export function ReportPanel({ event }: Props): ReactNode {
  const { title, speech, advice } = wordsFor({ event });
  // Whoever is holding or hammering a key when this opens must still get to read it.
  const [readable, setReadable] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setReadable(true), UNSKIPPABLE_MILLISECONDS);
    return () => clearTimeout(timer);
  }, []);
  const unharmed = event.type === 'raided' && event.units === 0;
  const losses = [
    event.units > 0 && `${formatCount(event.units, 'unit')} confiscated.`,
    event.fine > 0 && `Fined ${formatMoney(event.fine)}.`,
  ].filter(Boolean);
  return (
    <Panel title={title} tone={unharmed ? 'teal' : 'coral'} size="narrow">
      <div className="spotlight">
        <div className="row">
          <Portrait
            id={event.type === 'raided' ? 'hunch' : event.officerId}
            expression={unharmed ? 'cross' : 'delighted'}
            size={120}
          />
          <Portrait id="player" expression={unharmed ? 'delighted' : 'cross'} size={120} />
        </div>
        <p className="speech">{speech}</p>
      </div>
      <p className={`figure ${losses.length > 0 ? 'bad' : 'good'}`}>
        {losses.join(' ') || 'They leave with nothing.'}
      </p>
      <p>{advice}</p>
      <Button
        primary
        data-first
        className="shell-button big"
        aria-disabled={!readable}
        onClick={() => readable && closePanel()}
      >
        Learn nothing
      </Button>
    </Panel>
  );
}

import type { ReactNode } from 'react';
import { Button } from '../../../../../shell/ui/Button';
import { OFFICERS } from '../../../content/trouble/officers';
import { POLICE, RAIDS } from '../../../content/tuning';
import type { Grounds } from '../../../sim/state/events';
import { placeName } from '../../../sim/town/places';
import { money, plural } from '../../../sim/words';
import { Portrait } from '../../art/Portrait';
import { closePanel, type OpenPanel } from '../../store';
import { Panel } from '../kit/Panel';

type Props = Pick<Extract<OpenPanel, { kind: 'report' }>, 'event' | 'grounds'>;

const [CURFEW_FROM, CURFEW_TO] = POLICE.curfewHours.map(
  (hour) => `${String(hour).padStart(2, '0')}:00`,
);
const CHARGES: Record<Grounds, string> = {
  deal: 'An officer saw you make a deal. Sell outside the blue cones.',
  heat: `At ${POLICE.recognisedAtHeat} heat or more, officers stop you for carrying goods. Cool off, or keep out of the blue cones.`,
  curfew: `You were seen with goods in the curfew, from ${CURFEW_FROM} to ${CURFEW_TO}. At night, leave them in the stash.`,
};

function wordsFor({ event, grounds }: Props): Record<'title' | 'speech' | 'advice', string> {
  if (event.type === 'busted') {
    return {
      title: 'Busted!',
      speech: OFFICERS.get(event.officerId).caution,
      advice: `${grounds ? CHARGES[grounds] : ''} In a chase, get round a corner and hide, or ditch the bag.`,
    };
  }
  const found = event.units > 0 ? 'those were not peas' : 'it really was only peas';
  return {
    title: 'Raided!',
    speech: `We have been through ${placeName(event.propertyId)}, and ${found}.`,
    advice: `A raid is called off if your heat falls below ${RAIDS.calledOffBelowHeat} before it comes. The police ball, under Trouble, is the quick way.`,
  };
}

export function ReportPanel({ event, grounds }: Props): ReactNode {
  const { title, speech, advice } = wordsFor({ event, grounds });
  const unharmed = event.type === 'raided' && event.units === 0;
  const losses = [
    event.units > 0 && `${plural(event.units, 'unit')} confiscated.`,
    event.fine > 0 && `Fined ${money(event.fine)}.`,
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
      <Button primary data-first className="shell-button big" onClick={closePanel}>
        Learn nothing
      </Button>
    </Panel>
  );
}

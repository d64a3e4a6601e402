import { Truck } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { formatCount, formatMoney, formatNumber } from '../../../../core/format';
import { Button } from '../../../../shell/ui/Button';
import { FAVOUR_PARTS } from '../../content/people/favours';
import { GNOMES } from '../../content/town/gnomes';
import { tallyOf } from '../../sim/career/accounts';
import type { ReadonlyState } from '../../sim/state/state';
import { dayOf } from '../../sim/town/clock';
import { Portrait } from '../art/Portrait';
import { closePanel, useGame } from '../store';
import { NewTownDialog } from '../title/NewTownDialog';
import { Panel } from './kit/Panel';
import { ResultShare } from './ResultShare';

function recordOf(state: ReadonlyState): [label: string, figure: string | number][] {
  return [
    ['Days in business', dayOf(state)],
    ['Taken from the neighbours', formatMoney(tallyOf(state, 'earned'))],
    ['Party bags sold', formatNumber(tallyOf(state, 'unitsSold'))],
    ['Finest mix, a unit', formatMoney(tallyOf(state, 'bestValue'))],
    ['Escapes, and busts', `${tallyOf(state, 'escapes')} and ${tallyOf(state, 'busts')}`],
    ['Gnomes brought home', `${state.gnomes.length} of ${GNOMES.all.length}`],
    ['Favours done', `${tallyOf(state, 'favours')} of ${FAVOUR_PARTS.all.length}`],
    [
      'Showdowns won, and night runs',
      `${tallyOf(state, 'showdownsWon')} and ${tallyOf(state, 'nightRuns')}`,
    ],
    ['Lessons learned', 'None'],
  ];
}

/** The end of the career, though not of the game. */
export function Finale(): ReactNode {
  const record = useGame(recordOf);
  const { days, luxuries } = useGame((state) => ({ days: dayOf(state), luxuries: state.luxuries }));
  const [moving, setMoving] = useState(false);
  return (
    <Panel title="You own the Moon" tone="lilac">
      <div className="finale">
        <div className="stack">
          <div className="media">
            <Portrait id="nan" expression="delighted" size={64} />
            <p className="speech grow">That’s nice, dear. When do I get my garage back?</p>
          </div>
          <dl className="receipt">
            {record.map(([label, figure]) => (
              <div key={label}>
                <dt>{label}</dt>
                <dd>{figure}</dd>
              </div>
            ))}
          </dl>
          <div className="row">
            <Button primary icon={Truck} onClick={() => setMoving(true)}>
              Move to a new town
            </Button>
            <Button data-first onClick={closePanel}>
              Carry on regardless
            </Button>
          </div>
        </div>
        <ResultShare title="I own the Moon" score={formatCount(days, 'day')} />
      </div>
      {moving && <NewTownDialog luxuryIds={luxuries} onClose={() => setMoving(false)} />}
    </Panel>
  );
}

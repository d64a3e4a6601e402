import type { ReactNode } from 'react';
import { formatMoney, formatNumber } from '../../../../core/format';
import { Button } from '../../../../shell/ui/Button';
import { GNOMES } from '../../content/town/gnomes';
import { tallyOf } from '../../sim/career/accounts';
import type { ReadonlyState } from '../../sim/state/state';
import { dayOf } from '../../sim/town/clock';
import { Goo } from '../art/Goo';
import { Portrait } from '../art/Portrait';
import { closePanel, useGame } from '../store';
import { Panel } from './kit/Panel';

function recordOf(state: ReadonlyState): [label: string, figure: string | number][] {
  return [
    ['Days in business', dayOf(state)],
    ['Taken from the neighbours', formatMoney(tallyOf(state, 'earned'))],
    ['Party bags sold', formatNumber(tallyOf(state, 'unitsSold'))],
    ['Finest mix, a unit', formatMoney(tallyOf(state, 'bestValue'))],
    ['Escapes, and busts', `${tallyOf(state, 'escapes')} and ${tallyOf(state, 'busts')}`],
    ['Gnomes brought home', `${state.gnomes.length} of ${GNOMES.all.length}`],
    ['Lessons learned', 'None'],
  ];
}

/** The end of the career, though not of the game. */
export function Finale(): ReactNode {
  const record = useGame(recordOf);
  return (
    <Panel title="You own the Moon" tone="lilac" size="narrow">
      <div className="spotlight">
        <div className="row">
          <Portrait id="nan" expression="delighted" size={110} />
          <Goo baseId="moonturnip" effects={['legendary', 'cosmic']} size={130} alive />
        </div>
        <p className="speech">That’s nice, dear. When do I get my garage back?</p>
      </div>
      <dl className="receipt">
        {record.map(([label, figure]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      <Button primary data-first className="shell-button big" onClick={closePanel}>
        Carry on regardless
      </Button>
    </Panel>
  );
}

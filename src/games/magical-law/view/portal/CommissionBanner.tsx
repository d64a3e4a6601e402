import type { ReactNode } from 'react';
import { formatClock } from '../../../../core/format';
import { SCENARIO } from '../../content/tuning';
import { commissionView, scenarioView } from '../../sim/queries';
import { useGameState } from '../game-view';
import { Meter } from '../parts/Meter';
import { CommissionTerms } from './CommissionTerms';
import { proclamationOf } from './proclamation';
import './portal.css';

/** What the Crown wants now and what it will want next, on show for the whole of the trial. */
export function CommissionBanner(): ReactNode {
  const shown = useGameState((state) => {
    if (state.mode !== 'portal' || scenarioView(state).over) {
      return null;
    }
    const { all, secondsLeft, ...view } = commissionView(state);
    return { ...view, count: all.length, left: formatClock(Math.ceil(secondsLeft)) };
  });
  if (!shown) {
    return null;
  }
  const { index, count, present, next, arrears, filled, closing, left } = shown;
  const isFilled = filled >= present.quota;

  return (
    <section className="panel commissions" aria-label="Commissions">
      <p className="visually-hidden" role="status">
        {isFilled ? 'The commission is filled.' : proclamationOf(present)}
      </p>
      <div key={`${index} ${isFilled}`} className="commission-present">
        <h2 className="rubric">
          Commission {index + 1} of {count}
        </h2>
        <CommissionTerms commission={present} />
        <Meter
          label={isFilled ? 'Filled:' : 'Delivered'}
          reading={isFilled ? `the rest score ${SCENARIO.unaskedPoints}` : undefined}
          value={filled}
          max={present.quota}
        />
      </div>
      {arrears && (
        <div className="commission-next">
          <h2 className="rubric">
            Still owed, <span className="shell-number">{arrears.quota}</span>
          </h2>
          <CommissionTerms commission={arrears} />
        </div>
      )}
      {next && (
        <div className="commission-next" data-closing={closing || undefined}>
          <h2 className="rubric">
            Next, in <span className="shell-number">{left}</span>
          </h2>
          <CommissionTerms commission={next} />
        </div>
      )}
    </section>
  );
}

import { useState, type ReactNode } from 'react';
import { formatMoney } from '../../../../../core/format';
import { LEDGER_LABELS, LEDGER_LINES } from '../../../content/career/ledger';
import { profitOf } from '../../../sim/career/accounts';
import type { LedgerDay } from '../../../sim/state/state';
import { useGame } from '../../store';
import { Career } from './Career';
import './ledger.css';

function total(day: LedgerDay, sign: 1 | -1): number {
  return Object.values(day.lines).reduce((sum, amount) => sum + Math.max(0, amount * sign), 0);
}

function Receipt({ day, isToday }: { day: LedgerDay; isToday: boolean }): ReactNode {
  const profit = profitOf(day);
  return (
    <table className="ledger-receipt">
      <caption>{isToday ? `Day ${day.day}, so far` : `Day ${day.day}`}</caption>
      <tbody>
        {LEDGER_LINES.map((line) => {
          const amount = day.lines[line];
          return amount ? (
            <tr key={line}>
              <th scope="row">{LEDGER_LABELS[line]}</th>
              <td className={amount > 0 ? 'good' : 'bad'}>{formatMoney(amount)}</td>
            </tr>
          ) : null;
        })}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">{profit < 0 ? 'Loss' : 'Profit'}</th>
          <td className={profit < 0 ? 'bad' : 'good'}>{formatMoney(profit)}</td>
        </tr>
      </tfoot>
    </table>
  );
}

export function Ledger(): ReactNode {
  const days = useGame((state) => state.ledger);
  const [chosen, setChosen] = useState<number | null>(null);
  const today = days.at(-1) as LedgerDay;
  const shown = days.find(({ day }) => day === chosen) ?? today;
  const tallest = Math.max(1, ...days.flatMap((day) => [total(day, 1), total(day, -1)]));
  const bar = (amount: number): { height: string } => ({ height: `${(amount / tallest) * 100}%` });
  return (
    <div className="tab-columns">
      <section className="stack tab-section">
        <div className="row tab-spread">
          <h3>Day by day</h3>
          <span className="chips">
            <span className="chip ledger-in">In {formatMoney(total(shown, 1))}</span>
            <span className="chip ledger-out">Out {formatMoney(total(shown, -1))}</span>
          </span>
        </div>
        <div className="card ledger-chart">
          {days.map((day) => (
            <button
              key={day.day}
              type="button"
              aria-pressed={day === shown}
              aria-label={`Day ${day.day}: ${formatMoney(total(day, 1))} in, ${formatMoney(total(day, -1))} out`}
              onClick={() => setChosen(day.day)}
            >
              <span className="ledger-in" style={bar(total(day, 1))} />
              <span className="ledger-out" style={bar(total(day, -1))} />
              <b>{day.day}</b>
            </button>
          ))}
        </div>
        <Receipt day={shown} isToday={shown === today} />
      </section>
      <Career />
    </div>
  );
}

import { ArrowRight, BookOpen, RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import { useProjection } from '../../../../shell/session/use-projection';
import { Button } from '../../../../shell/ui/Button';
import { ADVICE } from '../../content/advice';
import { outOfHundred } from '../../sim/judge/verdict';
import { dayAfter, dayLabel, dayRank, menuLabel, recordKey } from '../../sim/shift/menu';
import type { State } from '../../sim/state';
import { sendCommand, type KitchenSession } from '../render/controller';
import { Judge } from './Judge';
import { Scorecard } from './Scorecard';
import './verdict.css';

interface Props {
  session: KitchenSession;
  plate: number;
  onPlate(plate: number): void;
  onBook(): void;
}

function nextDayOf({
  shift: { menu },
  furthestDay,
}: State): { label: string; open: boolean } | null {
  const next = menu.mode === 'day' ? dayAfter(menu.id) : null;
  return next ? { label: dayLabel(next), open: dayRank(next) <= dayRank(furthestDay) } : null;
}

export function VerdictScreen({ session, plate, onPlate, onBook }: Props): ReactNode {
  const { plates, label, best, next } = useProjection(session, (state) => ({
    plates: state.shift.tickets.map(({ title, verdict }) => ({ title, verdict })),
    label: menuLabel(state.shift.menu),
    best: state.bestGrades[recordKey(state.shift.menu) ?? ''],
    next: nextDayOf(state),
  }));
  const { title, verdict } = plates[plate] ?? {};
  if (!verdict) {
    return null;
  }
  return (
    <div className="verdict">
      <div className="judge-seat" data-pin="seat" key={plate}>
        <Judge grade={verdict.grade} />
        <figure className="remark" aria-live="polite">
          <blockquote>{verdict.remark}</blockquote>
          <figcaption>Mr Grist</figcaption>
        </figure>
      </div>
      <section className="scorecard" aria-label="Scorecard">
        <header>
          <div>
            <p className="eyebrow">{best ? `${label} · best ${best}` : label}</p>
            <h1>{title}</h1>
            <p className="total">{outOfHundred(verdict)} out of 100</p>
          </div>
          <strong
            key={plate}
            className="stamp"
            data-grade={verdict.grade}
            role="img"
            aria-label={`Grade ${verdict.grade}`}
          >
            {verdict.grade}
          </strong>
        </header>
        {plates.length > 1 && (
          <div className="shell-row">
            {plates.map((each, index) => (
              <Button key={index} aria-pressed={index === plate} onClick={() => onPlate(index)}>
                {each.title}: {each.verdict?.grade}
              </Button>
            ))}
          </div>
        )}
        <div className="score-rows">
          <Scorecard key={plate} verdict={verdict} />
        </div>
        {verdict.worst && <p className="advice">{ADVICE[verdict.worst]}</p>}
        {next?.open === false && <p className="shell-aside">A D or better opens the next day.</p>}
        <footer>
          <Button icon={BookOpen} onClick={onBook}>
            Orders
          </Button>
          <Button
            icon={RotateCcw}
            primary={!next?.open}
            onClick={() => sendCommand(session, { type: 'retry' })}
          >
            Again
          </Button>
          {next?.open && (
            <Button
              icon={ArrowRight}
              primary
              onClick={() => sendCommand(session, { type: 'next' })}
            >
              {next.label}
            </Button>
          )}
        </footer>
      </section>
    </div>
  );
}

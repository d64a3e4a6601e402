import { Check, Star } from 'lucide-react';
import type { CSSProperties, ReactNode } from 'react';
import { formatCount } from '../../../../core/format';
import { groupScore, lossesByGroup, worstOf } from '../../sim/judge/verdict';
import type { WordedRow, WordedVerdict } from '../../text/judge/scorecard';
import { BandMeter } from '../hud/BandMeter';

/** A longer card would not fit a window 720 pixels high, so its faultless groups start folded. */
const MOST_OPEN_ROWS = 11;

function Mark({ tenths }: { tenths: number }): ReactNode {
  return (
    <span className="mark" data-poor={tenths < 7 || undefined}>
      {tenths === 10 ? (
        <Check size={17} strokeWidth={3.5} role="img" aria-label="full marks" />
      ) : (
        `${tenths}/10`
      )}
    </span>
  );
}

/** On a small screen the card scrolls, and the row that he remarked on must not be out of sight. */
function reveal(line: HTMLElement | null): void {
  line?.scrollIntoView({ block: 'nearest' });
}

interface LineProps {
  row: WordedRow;
  /** The tip, which goes under the row that cost most. */
  advice: string | null;
  scrolls: boolean;
  order: number;
}

function Line({ row, advice, scrolls, order }: LineProps): ReactNode {
  return (
    <li
      data-worst={advice !== null || undefined}
      ref={advice && scrolls ? reveal : undefined}
      style={{ '--order': order } as CSSProperties}
    >
      <b>{row.label}</b>
      <span className="reading">
        {row.reading}
        {Boolean(row.bonus) && <Star size={13} fill="#e8b431" role="img" aria-label="a bonus" />}
      </span>
      {row.meter ? <BandMeter meter={row.meter} label={row.label} /> : <span />}
      {row.tenths !== null && <Mark tenths={row.tenths} />}
      {advice && <p className="advice">{advice}</p>}
    </li>
  );
}

function Loss({ marks }: { marks: number }): ReactNode {
  return marks === 0 ? (
    <Mark tenths={10} />
  ) : (
    <span className="mark" data-poor>
      −{formatCount(marks, 'mark')}
    </span>
  );
}

/** `scrolls` is false where something above the card matters more than its worst row. */
export function Scorecard({
  verdict,
  scrolls,
}: {
  verdict: WordedVerdict;
  scrolls: boolean;
}): ReactNode {
  const { rows, advice } = verdict;
  const worst = worstOf(rows.filter(({ label }) => label === verdict.worst));
  return [...lossesByGroup(verdict)].map(([group, marks]) => (
    <details
      key={group}
      className="score-group"
      open={rows.length <= MOST_OPEN_ROWS || groupScore(rows, group) < 1}
    >
      <summary>
        {group}
        <Loss marks={marks} />
      </summary>
      <ul>
        {rows.map(
          (row, order) =>
            row.group === group && (
              <Line
                key={order}
                row={row}
                advice={row === worst ? advice : null}
                scrolls={scrolls}
                order={order}
              />
            ),
        )}
      </ul>
    </details>
  ));
}

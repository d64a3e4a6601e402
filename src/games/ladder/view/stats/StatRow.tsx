import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { RollingNumber } from '../../../../shell/ui/RollingNumber';
import type { StatField } from '../../pack/rulebook';
import { readStatedRange } from '../../pack/values';
import type { Career } from '../../sim/career/career';
import { turnOf } from '../../sim/play/position';
import type { ShownChange } from '../../text/changes';
import { findDanger } from '../../text/danger';
import { formatNumber, formatValue } from '../../text/numbers';
import { useSay } from '../language';
import { Bar } from '../theme/Bar';
import { StatIcon } from '../theme/StatIcon';
import './stats.css';

interface Props {
  career: Career;
  stat: StatField;
  /** What the last turn did, while its outcome is on the desk. */
  changes: ShownChange[];
}

export function StatRow({ career, stat, changes }: Props): ReactNode {
  const say = useSay();
  const value = career.values[stat.slot]!;
  const change = changes.find((each) => each.stat === stat);
  const { better, description } = stat.definition;
  const { min, max } = readStatedRange(stat, career.values);
  const danger = findDanger(career, stat);
  const isNumber = typeof value === 'number';
  // A whole number must not show fractions while it rolls.
  const format = (rolled: number): string =>
    formatNumber(
      career.rulebook,
      stat,
      Number.isInteger(value) && !stat.definition.decimals ? Math.round(rolled) : rolled,
    );
  return (
    <span
      className="ladder-stat"
      title={danger ?? description}
      data-type={stat.type}
      data-better={better}
      data-danger={danger !== undefined || undefined}
      data-negative={(isNumber && value < 0) || undefined}
    >
      <span className="ladder-stat-name">
        <StatIcon stat={stat} /> <span>{stat.label}</span>
        {danger && <TriangleAlert role="img" aria-label={say('play.danger')} size={16} />}
      </span>{' '}
      <strong>
        {isNumber ? (
          <bdi>
            <RollingNumber value={value} format={format} />
          </bdi>
        ) : Array.isArray(value) && value.length > 0 ? (
          value.map((item, index) => (
            <span key={index} className="ladder-item">
              {item}{' '}
            </span>
          ))
        ) : (
          formatValue(career.rulebook, stat, value)
        )}
        {change && isNumber && (
          <span
            key={`${turnOf(career)}/${career.step}/${change.text}`}
            className="ladder-float ladder-amount"
            data-tone={change.tone}
            aria-hidden
          >
            {change.text}
          </span>
        )}
      </strong>
      {isNumber && min !== undefined && max !== undefined && (
        <Bar share={(value - min) / (max - min) || 0} />
      )}
    </span>
  );
}

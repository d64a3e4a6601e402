import type { CSSProperties, ReactNode } from 'react';
import type { Rulebook } from '../../pack/rulebook';
import type { Change } from '../../sim/career/records';
import { showChanges, type Tone } from '../../text/changes';
import { nameStat } from '../../text/words';
import { StatIcon } from '../theme/StatIcon';
import './changes.css';

interface Props {
  rulebook: Rulebook;
  changes: readonly Change[];
  /** Why they happened, when it was not the player's answer. */
  cause?: string;
  /** In place of each change's own. */
  tone?: Tone;
}

export function Changes({ rulebook, changes, cause, tone }: Props): ReactNode {
  const shown = showChanges(rulebook, changes);
  return (
    shown.length > 0 && (
      <ul className="ladder-changes">
        {cause && <li className="ladder-aside">{cause}</li>}
        {shown.map(({ stat, text, tone: own, isGone }, index) => (
          <li
            key={`${stat.path} ${text}`}
            data-gone={isGone || undefined}
            data-tone={tone ?? own}
            style={{ '--order': index } as CSSProperties}
          >
            <StatIcon stat={stat} />
            <span>
              {nameStat(rulebook, stat)}{' '}
              <strong className={stat.type === 'number' ? 'ladder-amount' : undefined}>
                {text}
              </strong>
            </span>
          </li>
        ))}
      </ul>
    )
  );
}

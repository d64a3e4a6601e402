import { Dices, Lock } from 'lucide-react';
import type { CSSProperties, ReactNode } from 'react';
import type { Rulebook } from '../../pack/rulebook';
import type { ShownOption } from '../../text/card';
import type { Stake } from '../../text/stakes';
import { StatIcon } from '../theme/StatIcon';

interface Props {
  rulebook: Rulebook;
  options: ShownOption[];
  /** The answer that a spectator has just seen given. */
  chosen?: string;
  onChoose(option: string): void;
}

export function Options({ rulebook, options, chosen, onChoose }: Props): ReactNode {
  return (
    <ol className="ladder-options" aria-label="Answers">
      {options.map(({ id, label, lockedReason, oddsPercent, stakes }, index) => (
        <li key={id} style={{ '--order': index } as CSSProperties}>
          <button
            type="button"
            className="ladder-option"
            aria-disabled={lockedReason !== null}
            aria-current={id === chosen || undefined}
            aria-keyshortcuts={String(index + 1)}
            // The second half of a double click on "Continue" must not answer a card unread.
            onClick={({ detail }) => detail < 2 && onChoose(id)}
          >
            <span className="ladder-key" aria-hidden>
              {lockedReason === null ? index + 1 : <Lock size={13} />}
            </span>
            <span className="ladder-option-text">
              <span>{label}</span> {lockedReason !== null && <small>{lockedReason}</small>}
              {lockedReason === null && oddsPercent !== null && (
                <small className="ladder-odds">
                  <Dices aria-hidden size={14} /> {oddsPercent}% chance
                </small>
              )}
            </span>
            {lockedReason === null && <Stakes rulebook={rulebook} stakes={stakes} />}
          </button>
        </li>
      ))}
    </ol>
  );
}

function Stakes({ rulebook, stakes }: { rulebook: Rulebook; stakes: Stake[] }): ReactNode {
  const signs = stakes.flatMap(({ path, isLarge }) =>
    rulebook.stats.filter((stat) => stat.path === path).map((stat) => ({ stat, isLarge })),
  );
  const names = signs.map(({ stat, isLarge }) => (isLarge ? `${stat.label} (a lot)` : stat.label));
  const label = `May change ${names.join(', ')}`;
  return (
    signs.length > 0 && (
      <span className="ladder-stakes" role="img" aria-label={label} title={label}>
        {signs.map(({ stat, isLarge }) => (
          <span key={stat.path} data-large={isLarge || undefined}>
            <StatIcon stat={stat} />
          </span>
        ))}
      </span>
    )
  );
}

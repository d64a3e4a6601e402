import { Dices, Lock } from 'lucide-react';
import { use, type CSSProperties, type ReactNode } from 'react';
import { KeyHint } from '../../../../shell/input/KeyHint';
import type { Rulebook } from '../../pack/rulebook';
import type { ShownOption } from '../../text/card';
import { localeOf } from '../../text/language';
import type { Stake } from '../../text/stakes';
import { ANSWER_ACTIONS, ControlsContext } from '../controls';
import { useSay } from '../language';
import { StatIcon } from '../theme/StatIcon';

interface Props {
  rulebook: Rulebook;
  options: ShownOption[];
  /** The answer that a spectator has just seen given. */
  chosen?: string;
  onChoose(option: string): void;
}

export function Options({ rulebook, options, chosen, onChoose }: Props): ReactNode {
  const say = useSay();
  const controls = use(ControlsContext);
  return (
    <ol className="ladder-options" aria-label={say('play.answers')}>
      {options.map(({ id, label, lockedReason, oddsPercent, stakes }, index) => (
        <li key={id} style={{ '--order': index } as CSSProperties}>
          <button
            type="button"
            className="ladder-option"
            aria-disabled={lockedReason !== null}
            aria-current={id === chosen || undefined}
            data-first={lockedReason === null || undefined}
            onClick={() => onChoose(id)}
          >
            <span className="ladder-key" aria-hidden>
              {lockedReason === null ? (
                <KeyHint
                  className=""
                  controls={controls}
                  action={ANSWER_ACTIONS.slice(index, index + 1)}
                />
              ) : (
                <Lock size={13} />
              )}
            </span>
            <span className="ladder-option-text">
              <span>{label}</span> {lockedReason !== null && <small>{lockedReason}</small>}
              {lockedReason === null && oddsPercent !== null && (
                <small className="ladder-odds">
                  <Dices aria-hidden size={14} /> {say('play.odds', { percent: oddsPercent })}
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
  const say = useSay();
  const signs = stakes.flatMap(({ path, isLarge }) =>
    rulebook.stats.filter((stat) => stat.path === path).map((stat) => ({ stat, isLarge })),
  );
  const names = signs.map(({ stat, isLarge }) =>
    isLarge ? say('play.largeStake', { stat: stat.label }) : stat.label,
  );
  const label = say('play.stakes', {
    stats: new Intl.ListFormat(localeOf(rulebook)).format(names),
  });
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

import { Dices, Lock } from 'lucide-react';
import {
  use,
  useCallback,
  useState,
  type ComponentProps,
  type CSSProperties,
  type ReactNode,
  type RefCallback,
} from 'react';
import { KeyHint } from '../../../../shell/input/KeyHint';
import type { Rulebook } from '../../pack/rulebook';
import type { ShownOption } from '../../text/card';
import { formatList } from '../../text/numbers';
import type { Stake } from '../../text/stakes';
import { ANSWER_ACTIONS, ControlsContext } from '../controls';
import { useSay } from '../language';
import { Words } from '../theme/Prose';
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
  const [isLastHidden, watchLast] = useIsHidden();
  return (
    <ol
      className="ladder-options"
      aria-label={say('play.answers')}
      data-more={(isLastHidden && !chosen) || undefined}
    >
      {options.map((option, index) => (
        <li
          key={option.id}
          ref={index === options.length - 1 ? watchLast : undefined}
          style={{ '--order': index } as CSSProperties}
        >
          <OptionButton
            rulebook={rulebook}
            option={option}
            aria-current={option.id === chosen || undefined}
            data-first={option.lockedReason === null || undefined}
            onClick={() => onChoose(option.id)}
          >
            <span className="ladder-key" aria-hidden>
              {option.lockedReason === null ? (
                <KeyHint
                  className=""
                  controls={controls}
                  action={ANSWER_ACTIONS.slice(index, index + 1)}
                />
              ) : (
                <Lock size={13} />
              )}
            </span>
          </OptionButton>
        </li>
      ))}
    </ol>
  );
}

/** The share of an answer that must show for a player to know that it is there. */
const ENOUGH_SHOWN = 0.5;

function useIsHidden(): [boolean, RefCallback<HTMLElement>] {
  const [isHidden, setHidden] = useState(false);
  const watch = useCallback((element: HTMLElement) => {
    const observer = new IntersectionObserver(
      (entries) => setHidden(entries.at(-1)!.intersectionRatio < ENOUGH_SHOWN),
      { threshold: ENOUGH_SHOWN },
    );
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return [isHidden, watch];
}

interface ButtonProps extends ComponentProps<'button'> {
  rulebook: Rulebook;
  option: ShownOption & { costs?: string[] };
}

/** An answer or an action. Its children stand before the words. */
export function OptionButton({ rulebook, option, children, ...rest }: ButtonProps): ReactNode {
  const say = useSay();
  const { label, subtitle, lockedReason, oddsPercent, stakes, costs = [] } = option;
  const isOpen = lockedReason === null;
  return (
    <button type="button" className="ladder-option" aria-disabled={!isOpen} {...rest}>
      {children}
      <span className="ladder-option-text">
        <span>
          <Words text={label} />
        </span>{' '}
        {subtitle && (
          <span className="ladder-subtitle">
            <Words text={subtitle} />{' '}
          </span>
        )}
        {isOpen ? (
          costs.length > 0 && <small>{costs.join(' · ')}</small>
        ) : (
          <small>
            <span>
              <Words text={lockedReason} />
            </span>
          </small>
        )}
        {isOpen && oddsPercent !== null && (
          <small className="ladder-odds">
            <Dices aria-hidden size={14} /> {say('play.odds', { percent: oddsPercent })}
          </small>
        )}
      </span>
      {isOpen && <Stakes rulebook={rulebook} stakes={stakes} />}
    </button>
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
    stats: formatList(rulebook, names, 'all'),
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

import type { ReactNode } from 'react';
import type { ShownChange } from '../../text/changes';
import { GoalLine, type GoalProps } from './Goal';
import { StatRow } from './StatRow';

const DEFAULT_PINS = 3;
const MAX_PINS = 4;

interface Props extends GoalProps {
  changes: ShownChange[];
  onOpen(): void;
}

/** What stays in view above the card on a phone. A tap opens the rest. */
export function PinnedStats({ career, answered, changes, onOpen }: Props): ReactNode {
  const shown = career.rulebook.stats.filter(
    (stat) => !stat.hidden && !stat.character && stat.type !== 'list',
  );
  const pinned = shown.filter((stat) => stat.definition.pinned).slice(0, MAX_PINS);
  return (
    <button type="button" className="ladder-pinned" onClick={onOpen}>
      <span className="ladder-pins">
        {(pinned.length > 0 ? pinned : shown.slice(0, DEFAULT_PINS)).map((stat) => (
          <StatRow key={stat.path} career={career} stat={stat} changes={changes} />
        ))}
      </span>
      <GoalLine career={career} answered={answered} />
    </button>
  );
}

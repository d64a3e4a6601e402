import { Check } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import type { Career } from '../../sim/career/career';
import type { Entry } from '../../sim/career/records';
import { useSay } from '../language';
import { Prose } from '../theme/Prose';
import { styleOf } from '../theme/theme';
import { AnswerChanges } from './AnswerChanges';
import { Changes } from './Changes';
import { Continue } from './Continue';

interface Props {
  career: Career;
  entry: Entry;
  onContinue: (() => void) | undefined;
}

export function Outcome({ career: { rulebook }, entry, onContinue }: Props): ReactNode {
  const say = useSay();
  const id = useId();
  return (
    <div className="ladder-outcome">
      <div id={id} className="ladder-news">
        <p className="ladder-chosen">
          <Check aria-hidden size={18} />
          <strong>{entry.choice}</strong>{' '}
          <span className="ladder-stamp" data-luck={entry.luck}>
            {say(`stamp.${entry.luck ?? 'answered'}`, { style: styleOf(rulebook.pack.theme) })}
          </span>
        </p>
        {entry.outcome && <Prose text={entry.outcome} />}
        <AnswerChanges rulebook={rulebook} entry={entry} />
        {entry.upkeep.length > 0 && (
          <div className="ladder-upkeep">
            {entry.upkeep.map(({ label, changes }, index) => (
              <Changes key={index} rulebook={rulebook} changes={changes} cause={label} />
            ))}
          </div>
        )}
      </div>
      {onContinue && <Continue news={id} onContinue={onContinue} />}
    </div>
  );
}

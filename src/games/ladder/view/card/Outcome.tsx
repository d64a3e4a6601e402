import { Check } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import type { Career } from '../../sim/career/career';
import type { Entry } from '../../sim/career/records';
import { listAchievements } from '../../text/cabinet';
import { showEntry } from '../../text/card';
import { Medal } from '../cabinet/Medal';
import { isAction } from '../diary/moment';
import { useSay } from '../language';
import { Prose, Words } from '../theme/Prose';
import { styleOf } from '../theme/theme';
import { AnswerChanges } from './AnswerChanges';
import { Changes } from './Changes';
import { Continue } from './Continue';

interface Props {
  career: Career;
  entry: Entry;
  onContinue: (() => void) | undefined;
}

export function Outcome({ career, entry, onContinue }: Props): ReactNode {
  const say = useSay();
  const id = useId();
  const { rulebook } = career;
  const { choice, outcome } = showEntry(career, entry);
  const earned = listAchievements(career).filter((each) => entry.achievements.includes(each.id));
  return (
    <div className="ladder-outcome">
      <div id={id} className="ladder-news">
        <p className="ladder-chosen">
          {!isAction(career, entry) && <Check aria-hidden size={18} />}
          <strong>{!isAction(career, entry) && <Words text={choice} />}</strong>{' '}
          <span className="ladder-stamp" data-luck={entry.luck}>
            {say(`stamp.${entry.luck ?? 'answered'}`, { style: styleOf(rulebook.pack.theme) })}
          </span>
        </p>
        {outcome && <Prose text={outcome} />}
        <AnswerChanges rulebook={rulebook} entry={entry} />
        {earned.map((each) => (
          <Medal key={each.id} achievement={each} heading={each.group || say('play.achievement')} />
        ))}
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

import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ShownAchievement } from '../../text/cabinet';
import { useSay } from '../language';
import { Icon } from '../theme/Icon';
import { Words } from '../theme/Prose';
import './cabinet.css';

export function Medal({
  achievement,
  heading,
}: {
  achievement: ShownAchievement;
  heading?: string;
}): ReactNode {
  const say = useSay();
  const { title, text, icon, earned } = achievement;
  return (
    <p className="ladder-medal" data-earned={earned || undefined}>
      <i>
        {earned ? (
          <Icon name={icon ?? 'trophy'} size={20} />
        ) : (
          <Lock role="img" aria-label={say('cabinet.unfound')} size={16} />
        )}
      </i>
      <span>
        {heading && <span className="ladder-label">{heading} </span>}
        <strong>
          <Words text={title} />
        </strong>{' '}
        <small>
          <Words text={text} />
        </small>
      </span>
    </p>
  );
}

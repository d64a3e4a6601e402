import { useId, type CSSProperties, type ReactNode } from 'react';
import type { Career } from '../../sim/career/career';
import { pictureOf } from '../../text/media';
import { fillText } from '../../text/words';
import { useSay } from '../language';
import { PackPicture } from '../media/PackPicture';
import { StageList } from '../stats/StageList';
import { Prose } from '../theme/Prose';
import { styleOf } from '../theme/theme';
import { Continue } from './Continue';
import './stage-change.css';

const CONFETTI_COUNT = 28;

interface Props {
  career: Career;
  isUp: boolean;
  onContinue: (() => void) | undefined;
}

/** The first sight of a new stage. */
export function StageChange({ career, isUp, onContinue }: Props): ReactNode {
  const say = useSay();
  const id = useId();
  const { rulebook, stage } = career;
  return (
    <div className="ladder-frame">
      <article className="ladder-sheet ladder-card ladder-stage-change">
        <div id={id}>
          <p className="ladder-stamp">
            {say(isUp ? 'stamp.up' : 'stamp.down', { style: styleOf(rulebook.pack.theme) })}
          </p>
          <h2>{stage.name}</h2>
          <PackPicture picture={pictureOf(stage.definition)} />
          <Prose text={fillText(career, stage.description)} />
        </div>
        <StageList stages={rulebook.stages} rank={stage.rank} />
        {onContinue && <Continue news={id} onContinue={onContinue} />}
      </article>
      {isUp && (
        <div className="ladder-confetti" aria-hidden>
          {Array.from({ length: CONFETTI_COUNT }, (_, index) => (
            <i
              key={index}
              style={
                {
                  '--order': index,
                  '--scatter': ((index * 11) % CONFETTI_COUNT) / CONFETTI_COUNT,
                } as CSSProperties
              }
            />
          ))}
        </div>
      )}
    </div>
  );
}

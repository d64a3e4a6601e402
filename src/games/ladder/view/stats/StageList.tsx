import type { ReactNode } from 'react';
import { useSay } from '../language';
import './stage-list.css';

interface Props {
  stages: readonly { id: string; name: string }[];
  rank: number;
}

/** The stages as a ladder, with a mark on the player's rung. */
export function StageList({ stages, rank }: Props): ReactNode {
  const say = useSay();
  return (
    <ol className="ladder-stage-list" aria-label={say('play.stages')}>
      {stages.map(({ id, name }, index) => (
        <li
          key={id}
          aria-current={index === rank && 'step'}
          data-climbed={index < rank || undefined}
        >
          {name}
        </li>
      ))}
    </ol>
  );
}

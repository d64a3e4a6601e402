import type { ReactNode } from 'react';
import './stage-list.css';

interface Props {
  stages: { id: string; name: string }[];
  rank: number;
}

/** The stages as a ladder, with a mark on the player's rung. */
export function StageList({ stages, rank }: Props): ReactNode {
  return (
    <ol className="ladder-stage-list" aria-label="Stages, lowest first">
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

import type { ReactNode } from 'react';
import type { ShownChange } from '../../text/changes';
import { pictureOf } from '../../text/media';
import { wordsOf } from '../../text/words';
import { useSay } from '../language';
import { PackPicture } from '../media/PackPicture';
import { GoalChecklist, type GoalProps } from './Goal';
import { StatRow } from './StatRow';

export function StatsPanel({
  career,
  answered,
  changes,
}: GoalProps & { changes: ShownChange[] }): ReactNode {
  const say = useSay();
  const { rulebook, player } = career;
  const stats = rulebook.stats.filter((stat) => !stat.hidden && !stat.character);
  return (
    <>
      <PackPicture picture={pictureOf(career.stage.definition)} />
      <GoalChecklist career={career} answered={answered} />
      <section className="ladder-section">
        <h2 className="ladder-label">
          {say('play.statsOf', { stats: wordsOf(rulebook).stats, player })}
        </h2>
        <ul className="ladder-stats">
          {stats.map((stat) => (
            <li key={stat.path}>
              <StatRow career={career} stat={stat} changes={changes} />
            </li>
          ))}
        </ul>
        {/* After all the figures, so that those fit on a small screen. */}
        <ul className="ladder-glossary">
          {stats
            .filter(({ definition }) => definition.description)
            .map((stat) => (
              <li key={stat.path} className="ladder-aside">
                <strong>{stat.label}</strong> {stat.definition.description}
              </li>
            ))}
        </ul>
      </section>
    </>
  );
}

import type { ReactNode } from 'react';
import { ACHIEVEMENTS } from '../../content/achievements';
import type { IconName } from '../art/icons';
import { badgeArt } from '../art/marks';
import { LAPIS, SLATE } from '../art/palette';
import { Picture } from '../parts/Picture';

const EMBLEMS: Record<string, IconName> = {
  'first-warp': 'magic-portal',
  'eight-hours': 'hourglass',
  scholar: 'open-book',
  'life-first': 'oak-leaf',
  'death-first': 'death-skull',
  'no-regrets': 'quill-ink',
  'small-footprint': 'stone-path',
  'hard-way': 'thorny-vine',
};

interface Props {
  earned: readonly string[];
  /** Leaves out those that were not earned. */
  onlyEarned?: boolean;
}

export function Achievements({ earned, onlyEarned }: Props): ReactNode {
  return (
    <ul className="achievements" aria-label="Achievements">
      {ACHIEVEMENTS.all
        .filter(({ id }) => !onlyEarned || earned.includes(id))
        .map(({ id, name, description }) => (
          <li key={id}>
            <Picture
              art={badgeArt(EMBLEMS[id] ?? 'laurels-trophy', earned.includes(id) ? LAPIS : SLATE)}
              size={44}
            />
            <p>
              <b>{name}</b>{' '}
              {!onlyEarned && (
                <i className="aside">{earned.includes(id) ? 'earned' : 'not earned'}</i>
              )}
              <br />
              {description}
            </p>
          </li>
        ))}
    </ul>
  );
}

import { type ReactNode } from 'react';
import { Dialog } from '../../../../shell/ui/Dialog';
import { groupBy } from '../../pack/group-by';
import type { Rulebook } from '../../pack/rulebook';
import { inheritValues } from '../../sim/career/legacy';
import { listAchievements } from '../../text/cabinet';
import { wordsOf } from '../../text/words';
import { useSay } from '../language';
import { Words } from '../theme/Prose';
import { readEpitaphs, readLegacy } from './finds';
import { Medal } from './Medal';

export function Cabinet({ rulebook, onClose }: { rulebook: Rulebook; onClose(): void }): ReactNode {
  const say = useSay();
  return (
    <Dialog title={say('cabinet.name')} className="ladder-cabinet" onClose={onClose} keepsKeys>
      <Epitaphs rulebook={rulebook} />
      <Achievements rulebook={rulebook} />
    </Dialog>
  );
}

function Heading({
  name,
  found,
  total,
}: {
  name: string;
  found: number;
  total: number;
}): ReactNode {
  const say = useSay();
  return (
    <h3>
      {name} <small>{say('cabinet.count', { found, total })}</small>
    </h3>
  );
}

function Epitaphs({ rulebook: { pack, retrospective } }: { rulebook: Rulebook }): ReactNode {
  const say = useSay();
  const kept = readEpitaphs(pack.id);
  const found = retrospective.epitaphs.flatMap(
    ({ id }) => kept.find((each) => each.id === id) ?? [],
  );
  const total = retrospective.epitaphs.length;
  return (
    total > 0 && (
      // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- the keyboard must be able to scroll it
      <section tabIndex={0} aria-label={say('cabinet.epitaphs')}>
        <Heading name={say('cabinet.epitaphs')} found={found.length} total={total} />
        <ul className="ladder-plaques">
          {found.map(({ id, title, text, player }) => (
            <li key={id}>
              <strong>
                <Words text={title} />
              </strong>{' '}
              <span>
                <Words text={text} />
              </span>{' '}
              <small>{say('cabinet.earnedBy', { player })}</small>
            </li>
          ))}
        </ul>
        {found.length < total && (
          <p
            className="ladder-unfound"
            role="img"
            aria-label={`${say('cabinet.unfound')}: ${total - found.length}`}
          >
            {Array.from({ length: total - found.length }, (_, index) => (
              <i key={index} />
            ))}
          </p>
        )}
      </section>
    )
  );
}

function Achievements({ rulebook }: { rulebook: Rulebook }): ReactNode {
  const say = useSay();
  const legacy = readLegacy(rulebook.pack.id);
  const player = legacy.player || wordsOf(rulebook).player;
  const all = listAchievements({
    rulebook,
    values: inheritValues(rulebook, legacy, ''),
    player,
    seed: '',
  });
  return [...groupBy(all, ({ group }) => group || say('cabinet.achievements'))].map(
    ([name, achievements]) => (
      // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- the keyboard must be able to scroll it
      <section key={name} tabIndex={0} aria-label={name}>
        <Heading
          name={name}
          found={achievements.filter(({ earned }) => earned).length}
          total={achievements.length}
        />
        <div className="ladder-medals">
          {achievements.map((achievement) => (
            <Medal key={achievement.id} achievement={achievement} />
          ))}
        </div>
      </section>
    ),
  );
}

import { UserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Character } from '../../pack/schema';
import type { Career } from '../../sim/career/career';
import type { ShownChange } from '../../text/changes';
import { attitudeOf, listMet, moodOf, roleOf, statsOf } from '../../text/people';
import { useSay } from '../language';
import { Portrait } from '../portraits/Portrait';
import { StatRow } from '../stats/StatRow';
import { StatIcon } from '../theme/StatIcon';
import './people.css';

interface Props {
  career: Career;
  changes: ShownChange[];
}

/** Everyone met so far, whoever is on the desk first and then the most recently seen. */
export function People({
  career,
  changes,
  onCard,
}: Props & { onCard: string | undefined }): ReactNode {
  const say = useSay();
  const lastSeen = new Map(career.diary.map(({ character, turn }) => [character, turn]));
  const recencyOf = ({ id }: Character): number =>
    id === onCard ? Infinity : (lastSeen.get(id) ?? 0);
  // While an outcome is being read, whoever is on the next card is still a stranger.
  const isEarly = (character: Character): boolean =>
    character === career.card.character && recencyOf(character) === 0;
  const met = listMet(career)
    .filter((character) => !isEarly(character))
    .sort((first, second) => recencyOf(second) - recencyOf(first));
  const legend = met[0] ? statsOf(career, met[0]).filter((stat) => !stat.hidden) : [];
  const strangers = career.rulebook.characters.length - met.length;
  return (
    <>
      <p className="ladder-legend ladder-aside" aria-hidden>
        {legend.map((stat) => (
          <span key={stat.path}>
            <StatIcon stat={stat} /> {stat.label}
          </span>
        ))}
      </p>
      <ul className="ladder-people">
        {met.map((character) => (
          <Person key={character.id} career={career} changes={changes} character={character} />
        ))}
      </ul>
      {strangers > 0 && (
        <div className="ladder-strangers">
          <p className="ladder-aside">{say('play.strangers', { count: strangers })}</p>
          {Array.from({ length: Math.min(strangers, 15) }, (_, index) => (
            <UserRound key={index} aria-hidden />
          ))}
        </div>
      )}
    </>
  );
}

function Person({ career, changes, character }: Props & { character: Character }): ReactNode {
  const stats = statsOf(career, character).filter((stat) => !stat.hidden);
  const role = roleOf(character);
  const bond = attitudeOf(career, character)?.bond;
  return (
    <li>
      <details onToggle={({ currentTarget }) => currentTarget.scrollIntoView({ block: 'nearest' })}>
        <summary>
          <Portrait character={character} mood={moodOf(career, character)} />
          <span>
            <strong>{character.name}</strong>{' '}
            <span className="ladder-aside ladder-standing">
              {role && <span>{role} </span>}
              {bond && <em>{bond}</em>}
            </span>
            <span className="ladder-feelings">
              {stats.map((stat) => (
                <StatRow key={stat.path} career={career} stat={stat} changes={changes} />
              ))}
            </span>
          </span>
        </summary>
        {character.description && <p className="ladder-aside">{character.description}</p>}
      </details>
    </li>
  );
}

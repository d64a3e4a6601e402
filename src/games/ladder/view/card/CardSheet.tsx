import { useId, type ReactNode } from 'react';
import type { Career } from '../../sim/career/career';
import type { ShownCard } from '../../text/card';
import { roleOf } from '../../text/people';
import { wordsOf } from '../../text/words';
import { NoteButton } from '../diary/NoteButton';
import { useSay } from '../language';
import { IconPortrait, Portrait } from '../portraits/Portrait';
import { Prose } from '../theme/Prose';

interface Props {
  career: Career;
  card: ShownCard;
  onNote: ((turn: number) => void) | undefined;
  children: ReactNode;
}

export function CardSheet({ career, card, onNote, children }: Props): ReactNode {
  const say = useSay();
  const id = useId();
  const { character } = card;
  const isNoted = career.notes.some(({ turn }) => turn === card.turn);
  return (
    <div className="ladder-frame">
      <article
        className="ladder-sheet ladder-card"
        tabIndex={-1}
        aria-labelledby={`${id}-title`}
        aria-describedby={`${id}-text`}
      >
        <header className="ladder-card-heading">
          <div>
            <div className="ladder-card-kind">
              <p className="ladder-label">{wordsOf(career.rulebook).card}</p>
              {onNote && (
                <NoteButton
                  label={say('notes.onCard')}
                  isNoted={isNoted}
                  onClick={() => onNote(card.turn)}
                />
              )}
            </div>
            <h2 id={`${id}-title`}>{card.title}</h2>
            {character && (
              <p className="ladder-sender">
                <strong>{character.name}</strong>{' '}
                {character.role_type && <span>{roleOf(character)}</span>}
              </p>
            )}
          </div>
          <div className="ladder-photo">
            {character ? (
              <Portrait character={character} mood={card.mood} />
            ) : (
              <IconPortrait icon={card.icon ?? 'mail'} />
            )}
          </div>
        </header>
        <div id={`${id}-text`} className="ladder-card-text">
          <Prose text={card.text} />
        </div>
        {children}
      </article>
    </div>
  );
}

import { CornerDownRight } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { resultsOf } from '../../pack/rulebook';
import type { Career } from '../../sim/career/career';
import type { Entry } from '../../sim/career/records';
import { showEntry, type ShownCard } from '../../text/card';
import { roleOf } from '../../text/people';
import { wordsOf } from '../../text/words';
import { findNote, type Moment } from '../diary/moment';
import { NoteButton } from '../diary/NoteButton';
import { useSay } from '../language';
import { PackPicture } from '../media/PackPicture';
import { IconPortrait, Portrait } from '../portraits/Portrait';
import { Prose, Words } from '../theme/Prose';
import { Changes } from './Changes';

interface Props {
  career: Career;
  card: ShownCard;
  onNote: ((moment: Moment) => void) | undefined;
  children: ReactNode;
}

export function CardSheet({ career, card, onNote, children }: Props): ReactNode {
  const say = useSay();
  const id = useId();
  const { rulebook } = career;
  const { character, title, subtitle, picture } = card;
  const before = career.diary.findLast(
    ({ turn, step }) => turn === card.turn && step === card.step - 1,
  );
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
              <p id={title ? undefined : `${id}-title`} className="ladder-label">
                {wordsOf(rulebook).card}
              </p>
              {onNote && (
                <NoteButton
                  label={say('notes.onCard')}
                  isNoted={findNote(career, card) !== undefined}
                  onClick={() => onNote(card)}
                />
              )}
            </div>
            {title && (
              <h2 id={`${id}-title`}>
                <Words text={title} />
              </h2>
            )}
            {subtitle && (
              <p className="ladder-subtitle">
                <Words text={subtitle} />
              </p>
            )}
            {character && (
              <p className="ladder-sender">
                <strong>{character.name}</strong>{' '}
                {character.role_type && <span>{roleOf(character)}</span>}
              </p>
            )}
          </div>
          {(character || !picture) && (
            <div className="ladder-photo">
              {character ? (
                <Portrait character={character} mood={card.mood} />
              ) : (
                <IconPortrait icon={card.icon ?? 'mail'} />
              )}
            </div>
          )}
        </header>
        <div id={`${id}-text`} className="ladder-card-text">
          <PackPicture picture={picture} />
          {before && !card.isOpening && leadsTo(career, before, card) && (
            <p className="ladder-said">
              <CornerDownRight aria-hidden size={15} />{' '}
              <span>
                <Words text={showEntry(career, before).choice} />
              </span>
            </p>
          )}
          <Prose text={card.text} />
          <Changes rulebook={rulebook} changes={card.changes} />
        </div>
        {children}
      </article>
    </div>
  );
}

/** The card is the next exchange of a scene, and not the one that an action set aside. */
function leadsTo({ rulebook }: Career, entry: Entry, { event }: ShownCard): boolean {
  const choice = rulebook.findCard(entry.event)?.choices.find(({ id }) => id === entry.option);
  const routes = (choice ? resultsOf(choice) : []).flatMap((result) => result.routes);
  return routes.some(({ cardIndex }) => rulebook.cards[cardIndex]?.id === event);
}

import { Download, MessageSquarePlus, Pencil, Star } from 'lucide-react';
import type { ReactNode } from 'react';
import { downloadFile, toFileName } from '../../../../shell/files/download';
import { Button } from '../../../../shell/ui/Button';
import { MAX_RATING } from '../../content/limits';
import type { Career } from '../../sim/career/career';
import { writeFeedback } from '../../sim/career/feedback';
import { titleOf, wordsOf } from '../../text/words';

interface Props {
  career: Career;
  /** The turn whose card is on the desk. */
  turn: number;
  onNote: ((turn: number) => void) | undefined;
}

export function titleOfEvent(career: Career, id: string): string {
  const card = career.rulebook.cards.find((each) => each.id === id);
  return card ? titleOf(career, card) : id;
}

/** The feedback log. */
export function Notes({ career, turn, onNote }: Props): ReactNode {
  const { rulebook, notes, player } = career;
  const turnWord = wordsOf(rulebook).turn;
  const download = (): void =>
    downloadFile(`${toFileName(rulebook.pack.id, 'feedback', player)}.json`, writeFeedback(career));
  return (
    <div className="ladder-diary">
      <p className="ladder-aside">
        Loved a card, or found a dud? Rate it or leave a note, and send the file to the author. Each
        note keeps the seed, the turn and your stats.
      </p>
      <div className="shell-row">
        {onNote && (
          <Button icon={MessageSquarePlus} onClick={() => onNote(turn)}>
            Note this card
          </Button>
        )}
        {notes.length > 0 && (
          <Button icon={Download} primary onClick={download}>
            Export notes
          </Button>
        )}
      </div>
      <ol>
        {notes.toReversed().map((note) => (
          <li key={note.turn}>
            <header>
              <p>
                <span className="ladder-label">{`${turnWord} ${note.turn}`}</span>{' '}
                <strong>{titleOfEvent(career, note.event)}</strong>
              </p>
              {onNote && (
                <button
                  type="button"
                  className="ladder-icon-button"
                  aria-label={`Edit the note on ${turnWord} ${note.turn}`}
                  onClick={() => onNote(note.turn)}
                >
                  <Pencil aria-hidden size={16} />
                </button>
              )}
            </header>
            {note.rating !== null && (
              <p
                className="ladder-stars"
                role="img"
                aria-label={`${note.rating} of ${MAX_RATING} stars`}
              >
                {Array.from({ length: note.rating }, (_, index) => (
                  <Star key={index} size={15} fill="currentColor" />
                ))}
              </p>
            )}
            <p>{note.text}</p>
          </li>
        ))}
      </ol>
    </div>
  );
}

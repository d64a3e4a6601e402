import { Download, MessageSquarePlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../../../shell/ui/Button';
import type { Career } from '../../sim/career/career';
import { titleOf, wordsOf } from '../../text/words';
import { useSay } from '../language';
import { NoteButton } from './NoteButton';
import { exportNotes } from './practice-notes';
import { Stars } from './Stars';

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
  const say = useSay();
  const { rulebook, notes } = career;
  const turnWord = wordsOf(rulebook).turn;
  return (
    <div className="ladder-diary">
      <p className="ladder-aside">{say('notes.help')}</p>
      <div className="shell-row">
        {onNote && (
          <Button icon={MessageSquarePlus} onClick={() => onNote(turn)}>
            {say('notes.add')}
          </Button>
        )}
        {notes.length > 0 && (
          <Button icon={Download} primary onClick={() => exportNotes(career)}>
            {say('notes.export')}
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
                <NoteButton
                  label={`Edit the note on ${turnWord} ${note.turn}`}
                  onClick={() => onNote(note.turn)}
                />
              )}
            </header>
            {note.rating !== null && <Stars rating={note.rating} />}
            <p>{note.text}</p>
          </li>
        ))}
      </ol>
    </div>
  );
}

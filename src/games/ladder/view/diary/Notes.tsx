import { Download, MessageSquarePlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../../../shell/ui/Button';
import type { Career } from '../../sim/career/career';
import { nameTurn } from '../../text/words';
import { useSay } from '../language';
import { titleOfMoment, type Moment } from './moment';
import { NoteButton } from './NoteButton';
import { exportNotes } from './practice-notes';
import { Stars } from './Stars';

interface Props {
  career: Career;
  /** The card on the desk. */
  moment: Moment;
  onNote: ((moment: Moment) => void) | undefined;
}

/** The feedback log. */
export function Notes({ career, moment, onNote }: Props): ReactNode {
  const say = useSay();
  const { rulebook, notes } = career;
  return (
    <div className="ladder-diary">
      <p className="ladder-aside">{say('notes.help')}</p>
      <div className="shell-row">
        {onNote && (
          <Button icon={MessageSquarePlus} onClick={() => onNote(moment)}>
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
          <li key={`${note.turn}/${note.step}`}>
            <header>
              <p>
                <span className="ladder-label">{nameTurn(rulebook, note.turn)}</span>{' '}
                <strong>{titleOfMoment(career, note)}</strong>
              </p>
              {onNote && (
                <NoteButton
                  label={say('notes.edit', { turn: nameTurn(rulebook, note.turn) })}
                  onClick={() => onNote(note)}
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

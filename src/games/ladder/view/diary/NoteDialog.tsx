import { Star } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from '../../../../shell/ui/Button';
import { Dialog } from '../../../../shell/ui/Dialog';
import { notify } from '../../../../shell/ui/messages';
import { MAX_NOTE_LENGTH, MAX_RATING } from '../../content/limits';
import { useSay } from '../language';
import type { PlaySession } from '../play/local-session';
import { findNote, titleOfMoment, type Moment } from './moment';
import './diary.css';
import { warnOfDiscarding } from './practice-notes';

interface Props {
  session: PlaySession;
  moment: Moment;
  onClose(): void;
}

export function NoteDialog({ session, moment, onClose }: Props): ReactNode {
  const say = useSay();
  const career = session.state;
  const { turn, step } = moment;
  const note = findNote(career, moment);
  const [rating, setRating] = useState(note?.rating ?? null);
  const [text, setText] = useState(note?.text ?? '');

  /** Closing keeps the note too, so that nothing typed is ever lost. */
  function keep(): void {
    if (rating !== (note?.rating ?? null) || text !== (note?.text ?? '')) {
      notify(session.send({ type: 'note', turn, step, rating, text })?.reason ?? say('notes.kept'));
    }
    onClose();
  }

  function remove(): void {
    session.send({ type: 'note', turn, step, rating: null, text: '' });
    onClose();
  }

  return (
    <Dialog title={titleOfMoment(career, moment)} onClose={keep} keepsKeys>
      <div className="ladder-stars" role="group" aria-label={say('notes.rating')}>
        {Array.from({ length: MAX_RATING }, (_, index) => index + 1).map((stars) => (
          <button
            key={stars}
            type="button"
            className="ladder-icon-button"
            aria-label={say('notes.stars', { rating: stars, most: MAX_RATING })}
            data-first={stars === 1 || undefined}
            aria-pressed={stars === rating}
            onClick={() => setRating(stars === rating ? null : stars)}
          >
            <Star aria-hidden size={30} fill={stars <= (rating ?? 0) ? 'currentColor' : 'none'} />
          </button>
        ))}
      </div>
      <textarea
        className="ladder-field"
        rows={4}
        maxLength={MAX_NOTE_LENGTH}
        aria-label={say('notes.yours')}
        placeholder={say('notes.placeholder')}
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      <div className="shell-row">
        <Button primary onClick={keep}>
          {say('notes.keep')}
        </Button>
        {note && (
          <Button confirm={warnOfDiscarding(say)} onClick={remove}>
            {say('notes.remove')}
          </Button>
        )}
      </div>
    </Dialog>
  );
}

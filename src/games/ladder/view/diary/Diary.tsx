import { useState, type ReactNode } from 'react';
import { Button } from '../../../../shell/ui/Button';
import type { Career } from '../../sim/career/career';
import type { Entry } from '../../sim/career/records';
import { showEntry } from '../../text/card';
import { fillText, nameTurn, stageName } from '../../text/words';
import { AnswerChanges } from '../card/AnswerChanges';
import { Changes } from '../card/Changes';
import { useSay } from '../language';
import { Prose, Words } from '../theme/Prose';
import { findNote, isAction, type Moment } from './moment';
import { NoteButton } from './NoteButton';

const PAGE_ENTRIES = 20;

interface Props {
  career: Career;
  onNote: ((moment: Moment) => void) | undefined;
}

/** What happened, the latest first. */
export function Diary({ career, onNote }: Props): ReactNode {
  const say = useSay();
  const [count, setCount] = useState(PAGE_ENTRIES);
  const { rulebook, diary } = career;
  return (
    <div className="ladder-diary">
      <ol>
        {diary
          .slice(-count)
          .reverse()
          .map((entry) => (
            <DiaryEntry
              key={`${entry.turn}/${entry.step}`}
              career={career}
              entry={entry}
              onNote={onNote}
            />
          ))}
      </ol>
      {diary.length > count ? (
        <Button onClick={() => setCount(count + 2 * PAGE_ENTRIES)}>{say('play.earlier')}</Button>
      ) : (
        <Prose text={fillText(career, rulebook.intro) || say('play.emptyDiary')} />
      )}
    </div>
  );
}

function DiaryEntry({ career, entry, onNote }: Props & { entry: Entry }): ReactNode {
  const say = useSay();
  const { rulebook } = career;
  const { title, choice, outcome } = showEntry(career, entry);
  const turn = nameTurn(rulebook, entry.turn);
  return (
    <li>
      <header>
        <p>
          <span className="ladder-label">{turn}</span>{' '}
          <strong>
            <Words text={title} />
          </strong>
        </p>
        {onNote && (
          <NoteButton
            label={say('notes.onTurn', { turn })}
            isNoted={findNote(career, entry) !== undefined}
            onClick={() => onNote(entry)}
          />
        )}
      </header>
      {!isAction(career, entry) && <Changes rulebook={rulebook} changes={entry.dealt} />}
      {!isAction(career, entry) && (
        <p className="ladder-diary-choice">
          <Words text={choice} />
        </p>
      )}
      {outcome && <Prose text={outcome} />}
      <AnswerChanges rulebook={rulebook} entry={entry} />
      {entry.nextStage !== null && (
        <p className="ladder-stamp">{stageName(rulebook, entry.nextStage)}</p>
      )}
    </li>
  );
}

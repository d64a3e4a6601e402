import { useState, type ReactNode } from 'react';
import { Button } from '../../../../shell/ui/Button';
import type { Career } from '../../sim/career/career';
import { fillText, stageName, wordsOf } from '../../text/words';
import { AnswerChanges } from '../card/AnswerChanges';
import { useSay } from '../language';
import { Prose } from '../theme/Prose';
import './diary.css';
import { NoteButton } from './NoteButton';

const PAGE_ENTRIES = 20;

interface Props {
  career: Career;
  onNote: ((turn: number) => void) | undefined;
}

/** What happened, the latest first. */
export function Diary({ career, onNote }: Props): ReactNode {
  const say = useSay();
  const [count, setCount] = useState(PAGE_ENTRIES);
  const { rulebook, diary, notes } = career;
  const words = wordsOf(rulebook);
  return (
    <div className="ladder-diary">
      <ol>
        {diary
          .slice(-count)
          .reverse()
          .map((entry) => (
            <li key={entry.turn}>
              <header>
                <p>
                  <span className="ladder-label">{`${words.turn} ${entry.turn}`}</span>{' '}
                  <strong>{entry.title}</strong>
                </p>
                {onNote && (
                  <NoteButton
                    label={`Rate or annotate ${words.turn} ${entry.turn}`}
                    isNoted={notes.some(({ turn }) => turn === entry.turn)}
                    onClick={() => onNote(entry.turn)}
                  />
                )}
              </header>
              <p className="ladder-diary-choice">{entry.choice}</p>
              {entry.outcome && <Prose text={entry.outcome} />}
              <AnswerChanges rulebook={rulebook} entry={entry} />
              {entry.nextStage !== null && (
                <p className="ladder-stamp">{stageName(rulebook, entry.nextStage)}</p>
              )}
            </li>
          ))}
      </ol>
      {diary.length > count ? (
        <Button onClick={() => setCount(count + 2 * PAGE_ENTRIES)}>{say('play.earlier')}</Button>
      ) : (
        <Prose text={fillText(career, rulebook.pack.intro ?? say('play.emptyDiary'))} />
      )}
    </div>
  );
}

import { TriangleAlert } from 'lucide-react';
import { use, useEffect, useEffectEvent, useRef, type ReactNode, type RefObject } from 'react';
import { currentDevice } from '../../../../shell/input/device';
import { useActions } from '../../../../shell/input/use-actions';
import { Button } from '../../../../shell/ui/Button';
import type { Character } from '../../pack/schema';
import { isStuck } from '../../sim/career/practice';
import { showCard, type ShownCard } from '../../text/card';
import { findDanger } from '../../text/danger';
import { findHint } from '../../text/hint';
import { moodOf, reactionOf } from '../../text/people';
import { describePackChanges } from '../../text/text';
import { ANSWER_ACTIONS, ControlsContext } from '../controls';
import { type Moment } from '../diary/moment';
import { useSay } from '../language';
import { playPackSound } from '../media/audio';
import type { PlaySession } from '../play/local-session';
import { isPromotion, type PhaseControls } from '../play/use-phase';
import { drawPortrait } from '../portraits/draw';
import { CardSheet } from './CardSheet';
import { Options } from './Options';
import { Outcome } from './Outcome';
import { StageChange } from './StageChange';
import './card.css';

interface Props {
  session: PlaySession;
  controls: PhaseControls;
  /** The card to answer, or the one whose outcome is being read. */
  card: ShownCard;
  onNote: ((moment: Moment) => void) | undefined;
}

/** The middle of the desk: the card, then what came of it, then any change of stage. */
export function CardPane({
  session,
  controls: { phase, moves, send, advance },
  card,
  onNote,
}: Props): ReactNode {
  const say = useSay();
  const career = session.state;
  const element = useFollowingFocus(moves);
  usePortraitAhead(career.card.character);
  const onContinue = session.spectating ? undefined : advance;
  const choose = (option: string): void => send({ type: 'choose', option });

  const { sound, turn, step } = card;
  const { rulebook } = career;
  const playCardSound = useEffectEvent(
    () => sound && phase.kind === 'card' && playPackSound(rulebook, sound),
  );
  useEffect(() => void playCardSound(), [card.event, turn, step]);

  function answer(index: number): unknown {
    const option = showCard(session.state).options[index];
    return phase.kind === 'card' ? option && choose(option.id) : onContinue?.();
  }

  useActions(use(ControlsContext), 'career', {
    ...Object.fromEntries(ANSWER_ACTIONS.map((id, index) => [id, () => answer(index)])),
    continue: () => phase.kind !== 'card' && onContinue?.(),
  });

  function drawPhase(): ReactNode {
    if (phase.kind === 'stageChange') {
      return (
        <StageChange
          career={career}
          isUp={isPromotion(career, phase.entry)}
          onContinue={onContinue}
        />
      );
    }
    const entry = phase.kind === 'outcome' ? phase.entry : null;
    const { character } = card;
    const mood =
      entry && character
        ? (entry.mood ?? reactionOf(career, character, entry.changes) ?? moodOf(career, character))
        : card.mood;
    return (
      <CardSheet
        key={`${turn}/${step}/${card.event}`}
        career={career}
        card={{ ...card, mood }}
        onNote={onNote}
      >
        {entry && card.options.length > 0 && (
          <Options
            rulebook={career.rulebook}
            options={card.options}
            chosen={entry.option}
            onChoose={choose}
          />
        )}
        {entry ? (
          <Outcome career={career} entry={entry} onContinue={onContinue} />
        ) : (
          <Options rulebook={career.rulebook} options={card.options} onChoose={choose} />
        )}
        {!entry && isStuck(career) && (
          <Button onClick={() => session.send({ type: 'deal', event: null })}>
            {say('practice.stuck')}
          </Button>
        )}
      </CardSheet>
    );
  }

  const hint =
    phase.kind === 'card' && !career.practice && !session.spectating ? findHint(career) : undefined;
  const danger = phase.kind === 'card' ? findDanger(career) : undefined;
  return (
    <div ref={element} className="ladder-card-pane">
      {career.packChanges.length > 0 && (
        <PackChanges changes={describePackChanges(career)} isSaved={!career.practice} />
      )}
      {drawPhase()}
      {danger && (
        <p className="ladder-sticky ladder-danger" role="status">
          <TriangleAlert aria-hidden size={18} /> {danger}
        </p>
      )}
      {hint && !danger && <p className="ladder-sticky">{hint}</p>}
    </div>
  );
}

/** The next card is dealt while an outcome is being read, so its face can be fetched meanwhile. */
function usePortraitAhead(character: Character | null): void {
  useEffect(() => {
    if (character) {
      void drawPortrait(character, character.portrait?.face ?? 'calm');
    }
  }, [character]);
}

/** After each of the player's moves, takes the focus and the scroll to what is new. */
function useFollowingFocus(moves: number): RefObject<HTMLDivElement | null> {
  const element = useRef<HTMLDivElement>(null);
  const followed = useRef(moves);
  useEffect(() => {
    const pane = element.current;
    if (pane && followed.current !== moves) {
      followed.current = moves;
      // A screen reader starts from the card's words, and a gamepad from its first answer.
      const news = pane.querySelector<HTMLElement>(
        currentDevice() === 'gamepad' ? '[data-first]' : '.ladder-continue',
      );
      (news ?? pane.querySelector('article'))?.focus({ preventScroll: true });
      const outcome = pane.querySelector('.ladder-outcome');
      if (outcome) {
        // At once: a smooth scroll would run on into the next card, and hide its top.
        outcome.scrollIntoView({ block: 'nearest' });
      } else {
        pane.parentElement?.scrollTo(0, 0);
      }
    }
  }, [moves]);
  return element;
}

function PackChanges({ changes, isSaved }: { changes: string[]; isSaved: boolean }): ReactNode {
  const say = useSay();
  return (
    <details className="ladder-sticky" open={changes.length <= 3}>
      <summary>{say('play.packChanged')}</summary>
      <ul>
        {changes.map((change, index) => (
          <li key={index}>{change}</li>
        ))}
      </ul>
      {isSaved && <p>{say('play.oldSaveKept')}</p>}
    </details>
  );
}

import { useEffect, useEffectEvent, useRef, useState } from 'react';
import type { Frame } from '../../../../shell/session/session';
import { notify } from '../../../../shell/ui/messages';
import type { Career } from '../../sim/career/career';
import type { Entry } from '../../sim/career/records';
import type { CareerEvent, Command } from '../../sim/simulation';
import { showAnswered, showCard, showEntry, type ShownCard } from '../../text/card';
import { showChanges } from '../../text/changes';
import { playPackSound } from '../media/audio';
import { playCue, type Cue } from '../sound/sounds';
import { styleOf } from '../theme/theme';
import type { PlaySession } from './local-session';
import { recallPhase, rememberPhase } from './unread';

const WATCHED_OUTCOME_SHARE = 0.55;

/** What lies on the desk. The rules deal the next card at once; the player gets to read first. */
export type Phase =
  { kind: 'card' } | { kind: 'outcome' | 'stageChange'; card: ShownCard; entry: Entry };

export interface PhaseControls {
  phase: Phase;
  /** Counts the player's own moves. The focus follows those, and never a bot's or an editor's. */
  moves: number;
  send(command: Command): void;
  advance(): void;
  /** Takes what is on screen as read. */
  skip(): void;
}

/** Also renders its component again after every event, as the career changes only with one. */
export function usePhase(session: PlaySession): PhaseControls {
  const [phase, setPhase] = useState<Phase>(() =>
    session.spectating ? { kind: 'card' } : recallPhase(session.state),
  );
  const [moves, setMoves] = useState(0);
  const isSending = useRef(false);
  /** A spectator is shown the options beside the answer that was given. */
  const watchedCard = useRef(session.spectating ? showCard(session.state) : null);

  const follow = useEffectEvent((event: CareerEvent) => {
    const career = session.state;
    if (event.type !== 'answered' || !(isSending.current || session.spectating)) {
      setPhase(event.type === 'noted' || event.type === 'set' ? { ...phase } : { kind: 'card' });
      return;
    }
    const { entry } = event;
    const options = watchedCard.current?.event === entry.event ? watchedCard.current.options : [];
    watchedCard.current &&= showCard(career);
    const isSeamless = !session.spectating && career.inScene && !hasNews(career, entry);
    show(
      isSeamless
        ? { kind: 'card' }
        : { kind: 'outcome', card: { ...showAnswered(career)!, options }, entry },
    );
    playAnswerSounds(career, entry);
  });
  useEffect(() => session.onEvent((event) => follow(event)), [session]);

  // A spectator has no Continue, so the outcome gives way partway to the next answer.
  const readOn = useEffectEvent(({ blend }: Frame) => {
    if (phase.kind === 'outcome' && blend >= WATCHED_OUTCOME_SHARE) {
      advance();
    }
  });
  useEffect(
    () => (session.spectating ? session.onFrame?.((frame) => readOn(frame)) : undefined),
    [session],
  );

  function show(next: Phase): void {
    setPhase(next);
    if (!session.spectating) {
      rememberPhase(session.state, next);
      setMoves(moves + 1);
    }
  }

  function send(command: Command): void {
    isSending.current = true;
    const rejection = session.send(command);
    isSending.current = false;
    if (rejection) {
      play(session.state, 'locked');
      notify(rejection.reason);
    }
  }

  function advance(): void {
    // The opening only decides where the story begins, which is no promotion.
    const hasMoved =
      phase.kind === 'outcome' && phase.entry.nextStage !== null && phase.entry.turn > 0;
    show(hasMoved ? { ...phase, kind: 'stageChange' } : { kind: 'card' });
    play(
      session.state,
      hasMoved ? (isPromotion(session.state, phase.entry) ? 'up' : 'down') : 'deal',
    );
  }

  return { phase, moves, send, advance, skip: () => show({ kind: 'card' }) };
}

/** An answer in a scene that has nothing to report leads straight to the next exchange. */
function hasNews(career: Career, entry: Entry): boolean {
  return (
    showEntry(career, entry).outcome !== '' ||
    entry.luck !== null ||
    entry.nextStage !== null ||
    entry.achievements.length > 0 ||
    showChanges(career.rulebook, entry.changes).length > 0
  );
}

export function isPromotion({ stage, rulebook }: Career, entry: Entry): boolean {
  return stage.rank > rulebook.stages.findIndex(({ id }) => id === entry.stage);
}

function playAnswerSounds(career: Career, entry: Entry): void {
  const { sound } = showEntry(career, entry);
  if (sound) {
    void playPackSound(career.rulebook, sound);
    return;
  }
  play(career, 'answer');
  if (entry.luck || entry.achievements.length > 0) {
    play(career, entry.luck === 'failure' ? 'unlucky' : 'lucky');
  }
}

function play({ rulebook }: Career, cue: Cue): void {
  playCue(styleOf(rulebook.pack.theme), cue);
}

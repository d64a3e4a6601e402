import { useEffect, useEffectEvent, useRef, useState } from 'react';
import type { Frame } from '../../../../shell/session/session';
import { notify } from '../../../../shell/ui/messages';
import type { Entry } from '../../sim/career/records';
import type { ShownCard } from '../../text/card';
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
  choose(option: string): void;
  advance(): void;
}

/** Also renders its component again after every event, as the career changes only with one. */
export function usePhase(session: PlaySession): PhaseControls {
  const [phase, setPhase] = useState<Phase>(() =>
    session.spectating ? { kind: 'card' } : recallPhase(session.state),
  );
  const [moves, setMoves] = useState(0);
  const isChoosing = useRef(false);

  useEffect(
    () =>
      session.onEvent((event) => {
        if (event.type === 'answered' && (isChoosing.current || session.spectating)) {
          setPhase({ kind: 'outcome', card: event.card, entry: event.entry });
          if (isChoosing.current) {
            rememberPhase(session.state, { ...event, kind: 'outcome' });
          }
          play(session, 'answer');
          if (event.entry.luck) {
            play(session, event.entry.luck === 'success' ? 'lucky' : 'unlucky');
          }
        } else {
          setPhase((present) =>
            event.type === 'noted' || event.type === 'set' ? { ...present } : { kind: 'card' },
          );
        }
      }),
    [session],
  );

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

  function choose(option: string): void {
    isChoosing.current = true;
    const rejection = session.send({ type: 'choose', option });
    isChoosing.current = false;
    if (rejection) {
      play(session, 'locked');
      notify(rejection.reason);
    } else {
      setMoves(moves + 1);
    }
  }

  function advance(): void {
    const hasMoved = phase.kind === 'outcome' && phase.entry.nextStage !== null;
    const next: Phase = hasMoved ? { ...phase, kind: 'stageChange' } : { kind: 'card' };
    setPhase(next);
    if (!session.spectating) {
      rememberPhase(session.state, next);
      setMoves(moves + 1);
    }
    play(session, hasMoved ? (isPromotion(session, phase.entry) ? 'up' : 'down') : 'deal');
  }

  return { phase, moves, choose, advance };
}

export function isPromotion({ state }: Pick<PlaySession, 'state'>, entry: Entry): boolean {
  return state.stage.rank > state.rulebook.stages.findIndex(({ id }) => id === entry.stage);
}

function play({ state }: PlaySession, cue: Cue): void {
  playCue(styleOf(state.rulebook.pack.theme), cue);
}

import { useEffect, useRef, useState } from 'react';
import { notify } from '../../../../shell/ui/messages';
import type { Entry } from '../../sim/career/records';
import type { ShownCard } from '../../text/card';
import { playCue, type Cue } from '../sound/sounds';
import { styleOf } from '../theme/theme';
import type { DeskSession } from './local-session';

/** What lies on the desk. The rules deal the next card at once; the player gets to read first. */
export type Scene =
  { kind: 'card' } | { kind: 'outcome' | 'arrival'; card: ShownCard; entry: Entry };

export interface SceneControls {
  scene: Scene;
  /** Counts the player's own moves. The focus follows those, and never a bot's or an editor's. */
  moves: number;
  choose(option: string): void;
  advance(): void;
}

/** Also renders its component again after every event, as the career changes only with one. */
export function useScene(session: DeskSession): SceneControls {
  const [scene, setScene] = useState<Scene>({ kind: 'card' });
  const [moves, setMoves] = useState(0);
  const isChoosing = useRef(false);

  useEffect(
    () =>
      session.onEvent((event) => {
        if (event.type === 'answered' && (isChoosing.current || session.spectating)) {
          setScene({ kind: 'outcome', card: event.card, entry: event.entry });
          play(session, 'answer');
          if (event.entry.luck) {
            play(session, event.entry.luck === 'success' ? 'lucky' : 'unlucky');
          }
        } else {
          setScene((present) =>
            event.type === 'noted' || event.type === 'set' ? { ...present } : { kind: 'card' },
          );
        }
      }),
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
    const hasMoved = scene.kind === 'outcome' && scene.entry.nextStage !== null;
    setScene(hasMoved ? { ...scene, kind: 'arrival' } : { kind: 'card' });
    setMoves(moves + 1);
    play(session, hasMoved ? (isPromotion(session, scene.entry) ? 'up' : 'down') : 'deal');
  }

  return { scene, moves, choose, advance };
}

export function isPromotion({ state }: Pick<DeskSession, 'state'>, entry: Entry): boolean {
  return state.stage.rank > state.rulebook.stages.findIndex(({ id }) => id === entry.stage);
}

function play({ state }: DeskSession, cue: Cue): void {
  playCue(styleOf(state.rulebook.pack.theme), cue);
}

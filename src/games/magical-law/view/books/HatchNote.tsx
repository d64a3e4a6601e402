import type { ReactNode } from 'react';
import { isUnlocked, nodeStatus } from '../../sim/queries';
import { showSlot } from '../building/shelves';
import { placeTool } from '../building/tool';
import { openBook, sendCommand, holdTool, useGame, useGameState } from '../game-view';
import { PlainButton } from '../parts/PlainButton';
import { unlockedBy } from '../research/unlocks';
import './books.css';

const TEACHER = unlockedBy('buildings', 'hatch')!;

/** The hatch is learnt on a side path, so a player can come as far as the gate and never hear of it. */
export function HatchNote({ item, children }: { item?: string; children: ReactNode }): ReactNode {
  const game = useGame();
  const { known, learnable } = useGameState((state) => ({
    known: isUnlocked(state, 'buildings', 'hatch'),
    learnable: state.mode !== 'portal' && nodeStatus(state, TEACHER.id) === 'open',
  }));
  const build = (): void => {
    showSlot(game, 'hatch', 'works');
    holdTool(game, { ...placeTool('hatch'), settings: item ? { item } : {} });
  };
  const learn = (): void => {
    sendCommand(game, { type: 'research', node: TEACHER.id });
    openBook(game, 'research');
  };
  return (
    <p className="aside hatch-note">
      {children}
      {(known || learnable) && !game.session.spectating && (
        <>
          {' A hatch on the Keep hands goods back out. '}
          <PlainButton onClick={known ? build : learn}>
            {known ? 'Build a hatch' : `Learn it from ${TEACHER.name}`}
          </PlainButton>
        </>
      )}
    </p>
  );
}

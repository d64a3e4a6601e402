import type { ReactNode } from 'react';
import { isUnlocked } from '../../sim/queries';
import type { StopNotice } from '../../text/proofs';
import { takeForRecipe } from '../building/shelves';
import { goToDeposit, goToInspect } from '../camera/travel';
import { useGame } from '../game-view';
import { PlainButton } from '../parts/PlainButton';
import './research.css';

/** Why a goal has stopped, and the way to the building at fault, or to the one that is missing. */
export function StopNote({
  stop: { stopReason, stoppedAt, unbuilt },
}: {
  stop: StopNotice;
}): ReactNode {
  const game = useGame();
  const { state, spectating } = game.session;
  const way = spectating ? undefined : unbuilt;
  return (
    stopReason && (
      <p className="proof-stop">
        {stopReason}{' '}
        {stoppedAt && (
          <PlainButton onClick={() => goToInspect(game, stoppedAt)}>Show me</PlainButton>
        )}{' '}
        {way?.kind === 'deposit' && (
          <PlainButton onClick={() => goToDeposit(game, way.id)}>Find some</PlainButton>
        )}
        {way?.kind === 'recipe' && isUnlocked(state, 'recipes', way.id) && (
          <PlainButton onClick={() => takeForRecipe(game, way.id)}>Build one</PlainButton>
        )}
      </p>
    )
  );
}

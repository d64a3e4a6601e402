import type { ReactNode } from 'react';
import type { StopNotice } from '../../text/proofs';
import { goToInspect } from '../camera/travel';
import { useGame } from '../game-view';
import { PlainButton } from '../parts/PlainButton';
import './research.css';

/** Why a goal has stopped, and the way to the building at fault. */
export function StopNote({ stop: { stopReason, stoppedAt } }: { stop: StopNotice }): ReactNode {
  const game = useGame();
  return (
    stopReason && (
      <p className="proof-stop">
        {stopReason}{' '}
        {stoppedAt && (
          <PlainButton onClick={() => goToInspect(game, stoppedAt)}>Show me</PlainButton>
        )}
      </p>
    )
  );
}

import type { ReactNode } from 'react';
import type { Stop } from '../../sim/queries';
import { goToInspect } from '../camera/travel';
import { useGame } from '../game-view';
import { PlainButton } from '../parts/PlainButton';
import './research.css';

/** Why a goal has stopped, and the way to the building at fault. */
export function StopNote({ stop: { stopReason, stoppedAt } }: { stop: Stop }): ReactNode {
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

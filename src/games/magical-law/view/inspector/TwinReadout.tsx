import { FlipVertical2, MapPin } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../../../shell/ui/Button';
import type { Point } from '../../sim/map/geometry';
import { buildingAt } from '../../sim/queries';
import { reflectedExit } from '../building/twin-exit';
import { goToInspect } from '../camera/travel';
import { sendCommand, useGame, useGameState } from '../game-view';
import { FoldBag } from './FoldBag';

/** What a machine in the Mirror shares with its twin, which may be well off the screen. */
export function TwinReadout({ at }: { at: Point }): ReactNode {
  const game = useGame();
  const { twin, placements, doubles } = useGameState((state) => {
    const machine = buildingAt(state, at.x, at.y);
    const other = machine?.neighbours[0];
    return {
      twin: other && { x: other.x, y: other.y },
      placements: machine ? reflectedExit(machine) : [],
      doubles: machine?.recipe?.steady !== true,
    };
  });
  return (
    <>
      {twin && (
        <div className="choices">
          <Button icon={MapPin} onClick={() => goToInspect(game, twin)}>
            Go to its twin
          </Button>
          {doubles && placements.length > 0 && (
            <Button
              icon={FlipVertical2}
              onClick={() => sendCommand(game, { type: 'build', placements })}
            >
              Give both this way out
            </Button>
          )}
        </div>
      )}
      {doubles && <FoldBag />}
    </>
  );
}

import { Cable, Unlink } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../../../shell/ui/Button';
import type { Point } from '../../sim/map/geometry';
import { buildingAt, sensorView } from '../../sim/queries';
import { capitalised } from '../../text/names';
import { holdTool, sendCommand, useGame, useGameState } from '../game-view';
import { Meter } from '../parts/Meter';

/** What a sensor reads, against its threshold, and the way to tie it. */
export function SensorReadout({ at }: { at: Point }): ReactNode {
  const game = useGame();
  const shown = useGameState((state) => {
    const sensor = buildingAt(state, at.x, at.y);
    const reading = sensor && sensorView(state, sensor).reading;
    return {
      gauge: reading?.gauge,
      percent: Math.round(reading?.percent ?? 0),
      threshold: sensor?.settings.threshold ?? 0,
      isTied: Boolean(sensor?.settings.tie),
    };
  });
  return (
    <>
      {shown.gauge && (
        <Meter
          label={capitalised(shown.gauge)}
          value={shown.percent}
          max={100}
          reading={`${shown.percent}%`}
          mark={shown.threshold}
        />
      )}
      <div className="choices">
        <Button icon={Cable} onClick={() => holdTool(game, { kind: 'tie', sensor: at })}>
          Tie it to a building
        </Button>
        {shown.isTied && (
          <Button
            icon={Unlink}
            onClick={() =>
              sendCommand(game, { type: 'configure', ...at, settings: { tie: false } })
            }
          >
            Untie
          </Button>
        )}
      </div>
    </>
  );
}

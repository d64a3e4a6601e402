import { ArrowRight, Check, ConciergeBell } from 'lucide-react';
import type { ReactNode } from 'react';
import { useProjection } from '../../../../shell/session/use-projection';
import { Button } from '../../../../shell/ui/Button';
import { tiltCommand, type Command } from '../../sim/commands';
import { isInBand } from '../../sim/parts/band';
import { stopAt } from '../../sim/shift/route';
import { sendCommand, type KitchenSession } from '../render/controller';
import { BandMeter } from './BandMeter';
import { nextMove } from './progress';
import { TiltSlider } from './TiltSlider';

/** The present step's gauges, slider and buttons, along the bottom of the screen. */
export function Dock({ session }: { session: KitchenSession }): ReactNode {
  const { stop, tilt, move } = useProjection(session, ({ shift }) => ({
    stop: stopAt(shift, shift.place),
    tilt: shift.hand.tilt,
    move: nextMove(shift),
  }));
  const send = (command: Command): void => void sendCommand(session, command);
  // The way on waits in its place, so that its coming moves nothing from under the hand.
  // An action holds that place for it, and the pan's dock grows from its left edge.
  const keepsPlace =
    Boolean(stop?.tilt ?? stop?.gauges?.length) &&
    !stop?.actions?.length &&
    stop?.station !== 'pan';
  return (
    <div className="dock" data-station={stop?.station}>
      {Boolean(stop?.gauges?.length) && (
        <ul className="gauges">
          {stop?.gauges?.map((gauge) => (
            <li key={gauge.label}>
              <span>
                {gauge.label}
                {isInBand(gauge.heart ?? gauge, gauge.value) && (
                  <Check size={14} strokeWidth={4} aria-hidden />
                )}
              </span>
              <BandMeter meter={gauge} label={gauge.label} />
            </li>
          ))}
        </ul>
      )}
      {stop?.tilt && (
        <TiltSlider
          label={stop.tilt.label}
          reading={stop.tilt.reading}
          zones={stop.tilt.zones}
          value={tilt}
          wanted={stop.hint.anchor === 'tilt'}
          onChange={(value) => send(tiltCommand(value))}
        />
      )}
      <div className="dock-buttons">
        {stop?.actions?.map(({ id, label }) => (
          <Button key={id} onClick={() => send({ type: 'act', action: id })}>
            {label}
          </Button>
        ))}
        {(move.offered || keepsPlace) && (
          <Button
            primary={move.due}
            disabled={!move.offered}
            icon={move.command.type === 'serve' ? ConciergeBell : ArrowRight}
            onClick={() => send(move.command)}
          >
            {move.label}
          </Button>
        )}
      </div>
    </div>
  );
}

import { ArrowRight, Check, ConciergeBell } from 'lucide-react';
import type { ReactNode } from 'react';
import { KeyHint } from '../../../../shell/input/KeyHint';
import { useHints } from '../../../../shell/input/use-actions';
import { useProjection } from '../../../../shell/session/use-projection';
import { Button } from '../../../../shell/ui/Button';
import { tiltCommand, type Command } from '../../sim/commands';
import { isInBand } from '../../sim/parts/band';
import { stopAt } from '../../sim/shift/route';
import { guideOf } from '../../text/guide';
import { wordFor } from '../../text/words';
import { controls } from '../controls';
import { sendCommand, type KitchenSession } from '../session';
import { BandMeter } from './BandMeter';
import { nextMove } from './progress';
import { TiltSlider } from './TiltSlider';

/** The present step's gauges, slider and buttons, along the bottom of the screen. */
export function Dock({ session }: { session: KitchenSession }): ReactNode {
  const { hint, gauges, slider, actions, station, tilt, move } = useProjection(
    session,
    ({ shift }) => ({
      ...guideOf(shift),
      actions: stopAt(shift, shift.place)?.actions ?? [],
      station: shift.place.station,
      tilt: shift.hand.tilt,
      move: nextMove(shift),
    }),
  );
  const send = (command: Command): void => void sendCommand(session, command);
  const pad = useHints() === 'gamepad';
  return (
    <div className="dock" data-station={station}>
      {gauges.length > 0 && (
        <ul className="gauges">
          {gauges.map((gauge) => (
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
      {slider && (
        <TiltSlider
          {...slider}
          value={tilt}
          wanted={hint.anchor === 'tilt'}
          onChange={(value) => send(tiltCommand(value))}
        />
      )}
      <div className="dock-buttons">
        {actions.map((action) => (
          <Button key={action} destructive onClick={() => send({ type: 'act', action })}>
            {wordFor(action)}
            {pad && <KeyHint controls={controls} action="extra" />}
          </Button>
        ))}
        {/* The way on waits in its place, so that its coming moves nothing from under the hand. */}
        {(move.offered || actions.length === 0) && (
          <Button
            primary={move.due}
            disabled={!move.offered}
            icon={pad ? undefined : move.command.type === 'serve' ? ConciergeBell : ArrowRight}
            onClick={() => send(move.command)}
          >
            {pad && <KeyHint controls={controls} action="onward" />}
            {move.label}
          </Button>
        )}
      </div>
    </div>
  );
}

import { Pause, Play } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import type { AnySession } from '../page/page-state';
import type { Autopilot } from '../session/autopilot';
import { useProjection } from '../session/use-projection';
import { Button } from '../ui/Button';

const SPEEDS = [1, 4, 16, 64];

interface Props {
  session: AnySession;
  autopilot: Autopilot;
}

/** Pause and speed, while a bot or a replay plays. */
export function WatchBar({ session, autopilot }: Props): ReactNode {
  const [speedIndex, setSpeedIndex] = useState(0);
  const [held, setHeld] = useState(false);
  const finished = useProjection(session, () => autopilot.finished());
  const speed = SPEEDS[speedIndex % SPEEDS.length]!;

  useEffect(() => session.setWatchSpeed(held ? 0 : speed), [session, held, speed]);

  return (
    <div className="shell-bar shell-watch" role="group" aria-label="Playback">
      <p role="status">{finished ? 'That is the end' : autopilot.label}</p>
      {!finished && (
        <>
          <Button
            icon={held ? Play : Pause}
            aria-label={held ? 'Play' : 'Pause'}
            onClick={() => setHeld(!held)}
          />
          <Button aria-label={`Speed: ${speed}×`} onClick={() => setSpeedIndex(speedIndex + 1)}>
            {speed}×
          </Button>
        </>
      )}
      <Button primary={finished} onClick={session.quit}>
        Stop
      </Button>
    </div>
  );
}

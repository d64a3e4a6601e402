import { Hourglass } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatClock } from '../../../../core/format';
import { useHints } from '../../../../shell/input/use-actions';
import { Button } from '../../../../shell/ui/Button';
import { TICKS_PER_SECOND } from '../../content/tuning';
import { SPEEDS, useGame, useGameState, useUi } from '../game-view';
import { withKey } from '../input/controls';

export function Clock(): ReactNode {
  const { ui } = useGame();
  useHints();
  const speed = useUi((chosen) => chosen.speed);
  const timeStopped = useUi((chosen) => chosen.timeStopped);
  const time = useGameState((state) => formatClock(state.tick / TICKS_PER_SECOND));
  const next = SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length] ?? 1;

  return (
    <div className="panel clock" role="group" aria-label="Speed">
      <Button
        className="clock-halt"
        icon={Hourglass}
        title={withKey('Stop time', 'stopTime')}
        aria-pressed={timeStopped}
        onClick={() => ui.setState({ timeStopped: !timeStopped })}
      >
        <span className="visually-hidden">Stop time </span>
        <span className="shell-number">{timeStopped ? 'Held' : time}</span>
      </Button>
      {SPEEDS.map((each) => (
        <Button
          key={each}
          className="clock-speed"
          aria-pressed={!timeStopped && each === speed}
          onClick={() => ui.setState({ speed: each, timeStopped: false })}
        >
          {each}×
        </Button>
      ))}
      <Button
        className="clock-cycle"
        title="Next speed"
        onClick={() => ui.setState({ speed: next, timeStopped: false })}
      >
        {speed}×
      </Button>
    </div>
  );
}

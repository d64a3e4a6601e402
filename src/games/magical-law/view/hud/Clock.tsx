import { Hourglass } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../../../shell/ui/Button';
import { TICKS_PER_SECOND } from '../../content/tuning';
import { useChoice, useDesk, useWorld } from '../desk';
import { SPEEDS } from '../input/keyboard';
import { clockTime } from '../parts/wording';

export function Clock(): ReactNode {
  const { choices } = useDesk();
  const speed = useChoice((chosen) => chosen.speed);
  const halted = useChoice((chosen) => chosen.halted);
  const time = useWorld((state) => clockTime(state.tick / TICKS_PER_SECOND));
  const next = SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length] ?? 1;

  return (
    <div className="leaf clock" role="group" aria-label="Speed">
      <Button
        className="clock-halt"
        icon={Hourglass}
        title="Stop time (Space)"
        aria-pressed={halted}
        onClick={() => choices.setState({ halted: !halted })}
      >
        <span className="visually-hidden">Stop time </span>
        <span className="shell-number">{halted ? 'Held' : time}</span>
      </Button>
      {SPEEDS.map((each) => (
        <Button
          key={each}
          className="clock-speed"
          aria-pressed={!halted && each === speed}
          onClick={() => choices.setState({ speed: each, halted: false })}
        >
          {each}×
        </Button>
      ))}
      <Button
        className="clock-cycle"
        title="Next speed"
        onClick={() => choices.setState({ speed: next, halted: false })}
      >
        {speed}×
      </Button>
    </div>
  );
}

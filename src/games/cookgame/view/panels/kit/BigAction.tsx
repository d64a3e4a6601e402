import type { ReactNode } from 'react';
import { Button } from '../../../../../shell/ui/Button';
import type { Command } from '../../../sim/state/commands';
import { whyNot } from '../../../text/rejections';
import { sendCommand, useGame } from '../../store';

interface Props {
  command: Command;
  onDone?(): void;
  /** Pulses, to show a new player what to press. */
  beckons?: boolean;
  children: ReactNode;
}

/** A panel's main button. When the rules would refuse it, it says why before it is pressed. */
export function BigAction({ command, onDone, beckons, children }: Props): ReactNode {
  const refusal = useGame((state) => whyNot(state, command));
  return (
    <div className="stack grow">
      <Button
        primary
        data-first
        className={`shell-button big ${beckons ? 'beckons' : ''}`}
        disabled={refusal !== null}
        onClick={() => sendCommand(command) && onDone?.()}
      >
        {children}
      </Button>
      {refusal && <p className="bad">{refusal}</p>}
    </div>
  );
}

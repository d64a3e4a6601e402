import type { ReactNode } from 'react';
import { KeyHint } from '../../../../../shell/input/KeyHint';
import { useActions } from '../../../../../shell/input/use-actions';
import { Button } from '../../../../../shell/ui/Button';
import type { Command } from '../../../sim/state/commands';
import { whyNot } from '../../../text/rejections';
import { controls } from '../../controls';
import { playEffect } from '../../sound/effects';
import { sendCommand, useGame } from '../../store';
import { leadTo } from '../lesson';

interface Props {
  command: Command;
  onDone?(): void;
  /** Pulses, to show a new player what to press. */
  beckons?: boolean;
  /** There are several in the panel, so no one button of a gamepad can stand for it. */
  oneOfMany?: boolean;
  children: ReactNode;
}

/** A panel's main button. When the rules would refuse it, it says why before it is pressed. */
export function BigAction({ command, onDone, beckons, oneOfMany, children }: Props): ReactNode {
  const refusal = useGame((state) => whyNot(state, command));
  const act = (): void => void (sendCommand(command) && onDone?.());
  useActions(
    controls,
    'panel',
    { confirm: refusal ? () => playEffect('refused') : act },
    !oneOfMany,
  );
  return (
    <div className="stack grow">
      <Button
        primary
        data-first
        className={`shell-button big ${beckons ? 'beckons' : ''}`}
        disabled={refusal !== null}
        ref={beckons ? leadTo : undefined}
        onClick={act}
      >
        {!oneOfMany && <KeyHint controls={controls} action="confirm" aria-hidden />}
        {children}
      </Button>
      {refusal && <p className="bad">{refusal}</p>}
    </div>
  );
}

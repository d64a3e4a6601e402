import type { ComponentProps, ReactNode } from 'react';
import { Button } from '../../../../../shell/ui/Button';
import type { Command } from '../../../sim/state/commands';
import { whyNot } from '../../../text/rejections';
import { sendCommand, useGame } from '../../store';

interface Props extends Omit<ComponentProps<typeof Button>, 'onClick'> {
  command: Command;
  /** Prints the reason beside a button that would be refused. Otherwise it shows on a press. */
  explain?: boolean;
  onDone?(): void;
}

/** Sends a command. One that would be refused looks it, but stays pressable so that it can say why. */
export function CommandButton({ command, explain, onDone, ...button }: Props): ReactNode {
  const reason = useGame((state) => whyNot(state, command));
  const press = (): void => {
    if (sendCommand(command)) {
      onDone?.();
    }
  };
  return (
    <>
      <Button
        {...button}
        aria-disabled={reason !== null}
        title={reason ?? undefined}
        onClick={press}
      />
      {explain && reason && <span className="aside tab-reason">{reason}</span>}
    </>
  );
}

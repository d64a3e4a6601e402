import { UserMinus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from '../../../../../shell/ui/Button';
import type { Command } from '../../../sim/state/commands';
import { sendCommand } from '../../store';

/** Takes two presses, since what was paid for them is not given back. */
export function LetGo({ name, command }: { name: string; command: Command }): ReactNode {
  const [asked, setAsked] = useState(false);
  return (
    <Button
      icon={asked ? undefined : UserMinus}
      aria-label={asked ? `Let go? Press again to dismiss ${name}` : `Let ${name} go`}
      onClick={() => (asked ? sendCommand(command) : setAsked(true))}
      onBlur={() => setAsked(false)}
    >
      {asked && 'Let go?'}
    </Button>
  );
}

import { UserMinus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../../../../shell/ui/Button';
import type { Command } from '../../../sim/state/commands';
import { sendCommand } from '../../store';

export function LetGo({ name, command }: { name: string; command: Command }): ReactNode {
  const message = 'What you paid to take them on is not given back.';
  return (
    <Button
      icon={UserMinus}
      aria-label={`Let ${name} go`}
      confirm={{ title: `Let ${name} go?`, message, action: 'Let them go' }}
      onClick={() => sendCommand(command)}
    />
  );
}

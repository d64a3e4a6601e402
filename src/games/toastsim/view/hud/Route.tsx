import { Check, CircleDot, Flame, Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { KeyHint } from '../../../../shell/input/KeyHint';
import { useHints } from '../../../../shell/input/use-actions';
import { useProjection } from '../../../../shell/session/use-projection';
import { Button } from '../../../../shell/ui/Button';
import { routeOf, samePlace, type Stop } from '../../sim/shift/route';
import { tabOf } from '../../text/guide';
import { controls } from '../controls';
import { sendCommand, type KitchenSession } from '../session';
import { goTo } from './progress';

const STANDING_ICONS = {
  busy: Flame,
  done: Check,
  worked: CircleDot,
  locked: Lock,
  open: undefined,
};

/** With the help off a tick would be a meter, so a step that has been done gets only a dot. */
function standingOf(
  { busy, done, rough, locked }: Stop,
  help: boolean,
): keyof typeof STANDING_ICONS {
  if (busy) {
    return 'busy';
  }
  if (done && !(help && rough)) {
    return help ? 'done' : 'worked';
  }
  return locked ? 'locked' : 'open';
}

/** A tab for each step of the ticket at hand. */
export function Route({ session }: { session: KitchenSession }): ReactNode {
  const stops = useProjection(session, ({ shift }) =>
    routeOf(shift, shift.place.ticket).map((stop) => ({
      label: tabOf(shift, stop),
      standing: standingOf(stop, shift.help),
      here: samePlace(stop, shift.place),
      command: goTo(stop),
    })),
  );
  const pad = useHints() === 'gamepad';
  return (
    <nav className="route" aria-label="Steps">
      {pad && <KeyHint controls={controls} action="previousStep" />}
      {stops.map(({ label, standing, here, command }, index) => (
        <Button
          key={index}
          className="route-stop"
          icon={STANDING_ICONS[standing]}
          data-standing={standing}
          aria-current={here ? 'step' : undefined}
          ref={here ? reveal : undefined}
          onClick={() => sendCommand(session, command)}
        >
          {label}
          {standing !== 'open' && <span className="visually-hidden">, {standing}</span>}
        </Button>
      ))}
      {pad && <KeyHint controls={controls} action="nextStep" />}
    </nav>
  );
}

function reveal(tab: HTMLElement | null): void {
  tab?.scrollIntoView({ inline: 'center', block: 'nearest' });
}

import { Inbox } from 'lucide-react';
import { use, type ReactNode } from 'react';
import { KeyHint } from '../../../../shell/input/KeyHint';
import { Button } from '../../../../shell/ui/Button';
import type { Career } from '../../sim/career/career';
import { findObstacle, listActions } from '../../sim/play/actions';
import { showActions } from '../../text/card';
import { moodOf } from '../../text/people';
import { wordsOf } from '../../text/words';
import { ControlsContext } from '../controls';
import { useSay } from '../language';
import { IconPortrait, Portrait } from '../portraits/Portrait';
import './actions.css';
import { OptionButton } from './Options';

interface Props {
  career: Career;
  /** An outcome has yet to be read, and an action would sweep it away. */
  isWaiting: boolean;
  onAct(action: string): void;
  /** Given where the card is out of sight, under another tab. */
  onShowCard: (() => void) | undefined;
}

/** What the player can start, instead of waiting to be dealt it. */
export function ActionList({ career, isWaiting, onAct, onShowCard }: Props): ReactNode {
  const say = useSay();
  const actions = showActions(career);
  // These wait only for the card on the desk, which is said once for them all.
  const held = new Set(
    listActions(career)
      .filter((action) => findObstacle(career, action) === 'busy')
      .map(({ id }) => id),
  );
  return (
    <section className="ladder-actions">
      <h2 className="ladder-label">
        {wordsOf(career.rulebook).actions}{' '}
        <KeyHint aria-hidden controls={use(ControlsContext)} action="actions" />
      </h2>
      {actions.length === 0 && <p className="ladder-aside">{say('play.noActions')}</p>}
      {onShowCard && (held.size > 0 || isWaiting) && (
        <Button icon={Inbox} onClick={onShowCard}>
          {say('action.busy')}
        </Button>
      )}
      {!onShowCard && held.size > 0 && !isWaiting && (
        <p className="ladder-aside">{say('action.busy')}</p>
      )}
      <ul>
        {actions.map((action) => (
          <li key={action.id}>
            <OptionButton
              rulebook={career.rulebook}
              option={held.has(action.id) ? { ...action, lockedReason: null } : action}
              disabled={isWaiting || held.has(action.id)}
              data-first={action.lockedReason === null || undefined}
              onClick={() => onAct(action.id)}
            >
              {action.character ? (
                <Portrait character={action.character} mood={moodOf(career, action.character)} />
              ) : (
                <IconPortrait icon={action.icon ?? 'zap'} />
              )}
            </OptionButton>
          </li>
        ))}
      </ul>
    </section>
  );
}

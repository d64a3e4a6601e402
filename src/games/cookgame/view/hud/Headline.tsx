import { Sparkles } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { formatMoney } from '../../../../core/format';
import { KeyHint } from '../../../../shell/input/KeyHint';
import { useActions } from '../../../../shell/input/use-actions';
import { Button } from '../../../../shell/ui/Button';
import { RANKS } from '../../content/career/ranks';
import { profitOf } from '../../sim/career/accounts';
import { dayOf } from '../../sim/town/clock';
import { feteNotice } from '../../text/showdowns';
import { controls } from '../controls';
import { playEffect } from '../sound/effects';
import { useGame, useSession, useView } from '../store';
import './notices.css';

const SHOWN_SECONDS = { rankUp: 9, slept: 4 };
/** A promotion waits this long after a deal, or its card would cover the customer. */
const REACTION_SECONDS = 3.5;

function Promotion({ onDismiss }: { onDismiss(): void }): ReactNode {
  const { name, unlocks } = RANKS[useGame((state) => state.rank)]!;
  useEffect(() => playEffect('fanfare'), [name]);
  const inTown = useView((view) => view.panel === null);
  const chased = useGame((state) => state.police.wanted > 0);
  // The card covers whatever is within reach, so the same press puts it away first.
  useActions(controls, 'anywhere', { use: onDismiss }, inTown && !chased);
  return (
    <div className="headline promotion" role="status">
      Promoted! You are now a <strong>{name}</strong>
      {unlocks.map((line) => (
        <p key={line}>
          <Sparkles aria-hidden size={16} /> {line}
        </p>
      ))}
      <Button onClick={onDismiss}>
        <KeyHint controls={controls} action="use" aria-hidden />
        Naturally
      </Button>
    </div>
  );
}

function Dawn(): ReactNode {
  const day = useGame(dayOf);
  const fete = useGame(feteNotice);
  const profit = useGame(({ ledger }) => profitOf(ledger.at(-2) ?? ledger[0]!));
  return (
    <div className="headline dawn" role="status">
      <strong>Day {day}</strong>
      <p>
        Yesterday’s {profit < 0 ? 'loss' : 'profit'}: {formatMoney(Math.abs(profit))}{' '}
      </p>
      {fete && <p>{fete}</p>}
    </div>
  );
}

/** What takes the middle of the screen. It ages with play, so it waits out a pause or a panel. */
export function Headline(): ReactNode {
  const session = useSession();
  const [shown, show] = useState<keyof typeof SHOWN_SECONDS | null>(null);
  useEffect(() => {
    let [clock, reactionEnds, shownUntil] = [0, 0, 0];
    let due: typeof shown = null;
    const stops = [
      session.onEvent(({ type }) => {
        reactionEnds =
          type === 'sold' || type === 'sampled' ? clock + REACTION_SECONDS : reactionEnds;
        due = type === 'rankUp' || type === 'slept' ? type : due;
      }),
      session.onFrame(({ seconds }) => {
        clock += useView.getState().panel ? 0 : seconds;
        if (due && (due === 'slept' || clock >= reactionEnds)) {
          show(due);
          [shownUntil, due] = [clock + SHOWN_SECONDS[due], null];
        } else if (clock > shownUntil) {
          show(null);
        }
      }),
    ];
    return () => stops.forEach((stop) => stop());
  }, [session]);
  return shown === 'slept' ? <Dawn /> : shown && <Promotion onDismiss={() => show(null)} />;
}

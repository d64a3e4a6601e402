import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatClock } from '../../../../core/format';
import { itemName } from '../../text/names';
import type { ProofDescription } from '../../text/proofs';
import { itemArt } from '../art/items';
import { useGame } from '../game-view';
import { Meter } from '../parts/Meter';
import { Picture } from '../parts/Picture';
import { PlainButton } from '../parts/PlainButton';
import { openPlan } from '../planner/open-plan';

interface Props {
  order: NonNullable<ProofDescription['order']>;
  live: boolean;
  overdrawn?: ProofDescription['overdrawn'];
}

/** The rates that a standing order asks for, and for how long they have all been kept. */
export function OrderProgress({
  order: { goods, heldSeconds, seconds },
  live,
  overdrawn,
}: Props): ReactNode {
  const game = useGame();
  return (
    <>
      <ol aria-label="Standing order">
        {goods.map(({ item, rate, wanted: ordered }) => {
          // A good that is used faster than it is made holds the order up, whatever was ordered.
          const wanted = overdrawn?.item === item ? Math.max(ordered, overdrawn.used) : ordered;
          const met = heldSeconds >= seconds || (live && rate >= wanted);
          return (
            <li
              key={item}
              aria-current={live && !met ? 'step' : undefined}
              data-met={met || undefined}
            >
              <span className="proof-mark">
                {met ? <Check size={13} strokeWidth={4} aria-label="Met" /> : '∞'}
              </span>
              <PlainButton
                className="order-good"
                title="See what this rate takes"
                onClick={() => openPlan(game, item, wanted)}
              >
                <Picture art={itemArt(item)} size={18} /> Make <u>{itemName(item)}</u>
              </PlainButton>
              <b className="shell-number">{live ? `${rate}/${wanted}` : wanted} a min</b>
            </li>
          );
        })}
      </ol>
      <Meter
        label="Order held"
        value={heldSeconds}
        max={seconds}
        reading={`${formatClock(heldSeconds)} of ${formatClock(seconds)}`}
      />
    </>
  );
}

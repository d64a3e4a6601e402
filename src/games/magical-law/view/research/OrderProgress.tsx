import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { itemName } from '../../text/names';
import type { ProofDescription } from '../../text/proofs';
import { Meter } from '../parts/Meter';
import { clockTime } from '../parts/wording';

interface Props {
  order: NonNullable<ProofDescription['order']>;
  live: boolean;
}

/** The rates that a standing order asks for, and for how long they have all been kept. */
export function OrderProgress({ order: { goods, heldSeconds, seconds }, live }: Props): ReactNode {
  return (
    <>
      <ol aria-label="Standing order">
        {goods.map(({ item, rate, wanted }) => {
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
              <span>Keep making {itemName(item)}</span>
              <b className="shell-number">{live ? `${rate}/${wanted}` : wanted} a min</b>
            </li>
          );
        })}
      </ol>
      <Meter
        label="Order held"
        value={heldSeconds}
        max={seconds}
        reading={`${clockTime(heldSeconds)} of ${clockTime(seconds)}`}
      />
    </>
  );
}

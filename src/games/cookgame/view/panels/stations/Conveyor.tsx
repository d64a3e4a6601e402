import { useEffect, useState, type ReactNode } from 'react';
import { formatCount } from '../../../../../core/format';
import { STOCK } from '../../../content/tuning';
import type { Batch } from '../../../sim/state/state';
import { Goo } from '../../art/Goo';
import { ItemArt } from '../../art/ItemArt';
import { useSession } from '../../store';

const MOST_BAGS_SHOWN = 15;

/** The last packing while a panel has been open, and in `run` how many there have been. */
interface Packing {
  units: number;
  stashed: number;
  run: number;
}

export function usePacking(): Packing {
  const session = useSession();
  const [last, setLast] = useState({ units: 0, stashed: 0, run: 0 });
  useEffect(
    () =>
      session.onEvent(
        (event) => event.type === 'packed' && setLast(({ run }) => ({ ...event, run: run + 1 })),
      ),
    [session],
  );
  return last;
}

/** The bags that have just been packed, or before that the tub that is waiting. */
export function Conveyor({
  packing: { units, stashed, run },
  waiting,
}: {
  packing: Packing;
  waiting?: Batch | undefined;
}): ReactNode {
  const packed = `${formatCount(units, 'party bag')} packed${stashed > 0 ? `, and ${stashed} went to the stash` : ''}.`;
  return (
    <div className="spotlight">
      <div key={run} className="conveyor" aria-hidden>
        {run === 0 && waiting && (
          <Goo baseId={waiting.baseId} effects={waiting.effects} size={72} alive />
        )}
        {Array.from({ length: Math.min(units, MOST_BAGS_SHOWN) }, (_, index) => (
          <span key={index} style={{ animationDelay: `${index * 60}ms` }}>
            <ItemArt id="packer" size={54} />
          </span>
        ))}
      </div>
      <h3 aria-live="polite">
        {run > 0 ? packed : `One tub fills ${STOCK.unitsPerTub} party bags.`}
      </h3>
    </div>
  );
}

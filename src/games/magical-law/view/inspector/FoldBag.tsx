import { ArrowDown, ArrowUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { foldBag } from '../../sim/queries';
import { useGameState } from '../game-view';

/** Which side of the fold the next originals will go to. */
export function FoldBag(): ReactNode {
  const { north, south, order } = useGameState(foldBag);
  const draws = order ?? [
    ...new Array<string>(north).fill('north'),
    ...new Array<string>(south).fill('south'),
  ];
  return (
    <div>
      <h3 className="rubric">The Mirror’s bag</h3>
      <ol className="tokens">
        {draws.map((side, index) => (
          <li key={index} data-lit={side === 'north' || undefined}>
            {side === 'north' ? (
              <ArrowUp size={16} aria-label="North" />
            ) : (
              <ArrowDown size={16} aria-label="South" />
            )}
          </li>
        ))}
      </ol>
      <p className="aside">
        Of the next originals, {north} go north and {south} south,{' '}
        {order ? 'in this order' : 'in an order that is hidden'}.
      </p>
    </div>
  );
}

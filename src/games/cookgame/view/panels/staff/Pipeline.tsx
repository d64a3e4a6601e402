import type { ReactNode } from 'react';
import { tubsWaiting } from '../../../sim/people/jobs';
import { amountOf, stashCapacity, unitsIn } from '../../../sim/stock/batches';
import { ItemArt } from '../../art/ItemArt';
import { useGame } from '../../store';

/** What waits at each stage, so that a pile shows where another pair of hands is needed. */
export function Pipeline(): ReactNode {
  const stages = useGame((state) => [
    {
      art: 'plot',
      count: state.stations.reduce((sum, { load }) => sum + (load?.tubs ?? 0), 0),
      label: 'tubs in the making',
    },
    { art: 'rack', count: unitsIn(state, 'fresh'), label: 'to dry' },
    { art: 'mixer', count: amountOf(tubsWaiting(state, false)), label: 'to mix' },
    { art: 'packer', count: amountOf(tubsWaiting(state, true)), label: 'to pack' },
    {
      art: null,
      count: unitsIn(state, 'stash'),
      label: `of ${stashCapacity(state)} units stashed`,
    },
  ]);
  return (
    <ol className="staff-pipeline" aria-label="Production line">
      {stages.map(({ art, count, label }) => (
        <li key={art}>
          {art && <ItemArt id={art} size={40} />}
          <p className="aside">
            <span className="figure">{count}</span> {label}
          </p>
        </li>
      ))}
    </ol>
  );
}

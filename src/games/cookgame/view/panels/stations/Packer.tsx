import type { ReactNode } from 'react';
import { Button } from '../../../../../shell/ui/Button';
import { tallyOf } from '../../../sim/career/accounts';
import { valueOf } from '../../../sim/mixing/products';
import { bagCapacity, batchesOf, unitsIn } from '../../../sim/stock/batches';
import { packableTubs } from '../../../sim/stock/packing';
import { sendCommand, closePanel, useGame } from '../../store';
import { Goods } from '../kit/Goods';
import { Meter } from '../kit/Meter';
import { Conveyor, usePacking } from './Conveyor';

export function Packer(): ReactNode {
  const packing = usePacking();
  const { tubs, carried, capacity, learning } = useGame((state) => ({
    // The first has the focus, and a plain tub is better mixed than packed.
    tubs: batchesOf(state, 'tub')
      .toSorted((first, second) => valueOf(second) - valueOf(first))
      .map((batch) => ({
        batch,
        most: Math.max(1, packableTubs(state, batch)),
      })),
    carried: unitsIn(state, 'bag'),
    capacity: bagCapacity(state),
    learning: tallyOf(state, 'sales') === 0 && !state.sandbox,
  }));
  const beckoning = `shell-button ${learning ? 'beckons' : ''}`;
  return (
    <>
      <Conveyor packing={packing} waiting={tubs[0]?.batch} />
      {tubs.map(({ batch, most }) => (
        <div key={batch.id} className="card media">
          <Goods batch={batch} />
          {most > 1 && (
            <Button onClick={() => sendCommand({ type: 'pack', batchId: batch.id, tubs: 1 })}>
              One
            </Button>
          )}
          <Button
            primary
            data-first
            className={beckoning}
            onClick={() => sendCommand({ type: 'pack', batchId: batch.id, tubs: most })}
          >
            Pack {most}
          </Button>
        </div>
      ))}
      <div className="stack">
        Your bag holds {carried} of {capacity}
        <Meter label="Bag" share={carried / capacity} />
      </div>
      {tubs.length === 0 && (
        <Button primary className={`${beckoning} big`} onClick={closePanel}>
          {carried > 0 ? 'Go and sell' : 'No tubs to pack'}
        </Button>
      )}
    </>
  );
}

import { useEffect, useState, type ReactNode } from 'react';
import { Button } from '../../../../../shell/ui/Button';
import { STOCK } from '../../../content/tuning';
import { tallyOf } from '../../../sim/career/accounts';
import { valueOf } from '../../../sim/mixing/products';
import { bagCapacity, batchesOf, unitsIn } from '../../../sim/stock/batches';
import { packableTubs } from '../../../sim/stock/packing';
import { plural } from '../../../sim/words';
import { Goo } from '../../art/Goo';
import { ItemArt } from '../../art/ItemArt';
import { act, closePanel, useGame, useSession } from '../../store';
import { Goods } from '../Goods';
import { Meter } from '../Meter';

const MOST_BAGS_SHOWN = 15;

export function Packer(): ReactNode {
  const session = useSession();
  const [last, setLast] = useState({ units: 0, stashed: 0, run: 0 });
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
  useEffect(
    () =>
      session.onEvent(
        (event) => event.type === 'packed' && setLast(({ run }) => ({ ...event, run: run + 1 })),
      ),
    [session],
  );
  const beckoning = `shell-button ${learning ? 'beckons' : ''}`;
  const packed = `${plural(last.units, 'party bag')} packed${last.stashed > 0 ? `, and ${last.stashed} went to the stash` : ''}.`;
  return (
    <>
      <div className="spotlight">
        <div key={last.run} className="conveyor" aria-hidden>
          {last.run === 0 && tubs[0] && (
            <Goo baseId={tubs[0].batch.baseId} effects={tubs[0].batch.effects} size={72} alive />
          )}
          {Array.from({ length: Math.min(last.units, MOST_BAGS_SHOWN) }, (_, index) => (
            <span key={index} style={{ animationDelay: `${index * 60}ms` }}>
              <ItemArt id="packer" size={54} />
            </span>
          ))}
        </div>
        <h3 aria-live="polite">
          {last.run > 0 ? packed : `One tub fills ${STOCK.unitsPerTub} party bags.`}
        </h3>
      </div>
      {tubs.map(({ batch, most }) => (
        <div key={batch.id} className="card media">
          <Goods batch={batch} />
          {most > 1 && (
            <Button onClick={() => act({ type: 'pack', batchId: batch.id, tubs: 1 })}>One</Button>
          )}
          <Button
            primary
            data-first
            className={beckoning}
            onClick={() => act({ type: 'pack', batchId: batch.id, tubs: most })}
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

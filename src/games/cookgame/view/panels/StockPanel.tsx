import { Backpack, Trash2, Utensils } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../../../shell/ui/Button';
import { needsPractice } from '../../sim/career/accounts';
import { hasFeature } from '../../sim/career/ranks';
import type { Batch } from '../../sim/state/state';
import {
  bagCapacity,
  bagRoom,
  batchesOf,
  stashCapacity,
  stashRoom,
  unitsIn,
} from '../../sim/stock/batches';
import { ITEMS } from '../../sim/stock/shops';
import { homeAround } from '../../sim/town/places';
import { ItemArt } from '../art/ItemArt';
import { closePanel, sendCommand, useGame } from '../store';
import { CommandButton } from './kit/CommandButton';
import { Goods } from './kit/Goods';
import { Panel } from './kit/Panel';
import { Powers } from './kit/Powers';
import { PigeonPost } from './shop/PigeonPost';

function Lot({ batch }: { batch: Batch }): ReactNode {
  const { id: batchId, form, amount } = batch;
  const movable = useGame(
    (state) => (form === 'bag' || form === 'stash') && homeAround(state) !== null,
  );
  const tasting = useGame((state) => form === 'bag' && hasFeature(state, 'tasting'));
  const room = useGame(form === 'bag' ? stashRoom : bagRoom);
  const units = Math.max(1, Math.min(amount, room));
  return (
    <li className="card stack">
      <div className="media">
        <Goods batch={batch} />
      </div>
      {tasting && <Powers effects={batch.effects} />}{' '}
      <div className="row">
        {tasting && (
          <CommandButton icon={Utensils} command={{ type: 'taste', batchId }} onDone={closePanel}>
            Taste one
          </CommandButton>
        )}
        {movable && form === 'stash' && units > 1 && (
          <CommandButton command={{ type: 'transfer', batchId, units: 1 }}>Take 1</CommandButton>
        )}
        {movable && (
          <Button primary onClick={() => sendCommand({ type: 'transfer', batchId, units })}>
            {form === 'bag' ? 'Stash' : 'Take'} {units}
          </Button>
        )}
        <Button
          icon={Trash2}
          aria-label="Throw away"
          confirm={{
            title: 'Throw it away?',
            message: `All ${amount} go in the bin, for good.`,
            action: 'Throw it away',
          }}
          onClick={() => sendCommand({ type: 'discard', batchId })}
        />
      </div>
    </li>
  );
}

function Shelf({
  title,
  batches,
  nothing,
}: {
  title: string;
  batches: Batch[];
  nothing: string;
}): ReactNode {
  return (
    <section className="stack">
      <h3>{title}</h3>
      {batches.length === 0 ? (
        <p className="aside">{nothing}</p>
      ) : (
        <ul className="cards roomy">
          {batches.map((batch) => (
            <Lot key={batch.id} batch={batch} />
          ))}
        </ul>
      )}
    </section>
  );
}

export function StockPanel(): ReactNode {
  const stock = useGame((state) => ({
    bagTitle: `Bag: ${unitsIn(state, 'bag')} of ${bagCapacity(state)}`,
    stashTitle: `Stash: ${unitsIn(state, 'stash')} of ${stashCapacity(state)}${homeAround(state) ? '' : ' (indoors)'}`,
    bag: batchesOf(state, 'bag'),
    stash: batchesOf(state, 'stash'),
    tubs: batchesOf(state, 'tub'),
    fresh: batchesOf(state, 'fresh'),
    supplies: Object.entries(state.supplies),
    practised: !needsPractice(state, 'sales'),
    atDoor: state.fillsBagAtDoor,
  }));
  return (
    <Panel title="Your stock" tone="teal">
      {stock.practised && (
        <div className="row">
          <CommandButton primary icon={Backpack} command={{ type: 'fillBag' }}>
            Fill the bag
          </CommandButton>
          <CommandButton
            aria-pressed={stock.atDoor}
            command={{ type: 'setFillAtDoor', on: !stock.atDoor }}
          >
            Whenever I come home: {stock.atDoor ? 'on' : 'off'}
          </CommandButton>
        </div>
      )}
      <Shelf
        title={stock.bagTitle}
        batches={stock.bag}
        nothing="What you carry can be sold, and found by the police."
      />
      <Shelf
        title={stock.stashTitle}
        batches={stock.stash}
        nothing="Only peas. Dealers collect from here."
      />
      <Shelf title="Tubs" batches={stock.tubs} nothing="Tubs are for mixing and packing." />
      {stock.fresh.length > 0 && (
        <Shelf title="Fresh crops, to dry" batches={stock.fresh} nothing="" />
      )}
      {stock.supplies.length > 0 && <h3>Supplies</h3>}
      <div className="chips">
        {stock.supplies.map(([id, amount]) => (
          <span key={id} className="chip">
            <ItemArt id={id} size={28} /> {ITEMS.get(id).name} ×{amount}
          </span>
        ))}
      </div>
      <PigeonPost />
    </Panel>
  );
}

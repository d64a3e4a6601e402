import type { ReactNode } from 'react';
import { formatCount, formatMoney } from '../../../../../core/format';
import { valueOf } from '../../../sim/mixing/products';
import type { Batch } from '../../../sim/state/state';
import { batchName, gradeName } from '../../../text/names';
import { EffectChips } from '../../art/EffectChip';
import { Goo } from '../../art/Goo';
import { useGame } from '../../store';

/** A batch's picture and particulars, for the inside of a `.media` row. */
export function Goods({ batch, brief }: { batch: Batch; brief?: boolean }): ReactNode {
  const name = useGame((state) => batchName(state, batch));
  const noun = batch.form === 'bag' || batch.form === 'stash' ? 'unit' : 'tub';
  return (
    <>
      <Goo baseId={batch.baseId} effects={batch.effects} size={brief ? 44 : 58} />
      <span className="grow goods">
        <strong>{name}</strong>
        <span className="aside">
          {formatCount(batch.amount, noun)} · {gradeName(batch.quality)}, quality{' '}
          {Math.floor(batch.quality)} · {formatMoney(valueOf(batch))}
        </span>
        {!brief && batch.effects.length > 0 && <EffectChips ids={batch.effects} />}
      </span>
    </>
  );
}

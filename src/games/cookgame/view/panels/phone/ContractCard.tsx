import { Ship, Timer } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatCountdown, formatMoney } from '../../../../../core/format';
import { WHOLESALERS } from '../../../content/people/wholesalers';
import { bonusOf, shippableUnits } from '../../../sim/people/contracts';
import type { Contract } from '../../../sim/state/state';
import { EffectChip } from '../../art/EffectChip';
import { useGame } from '../../store';
import { CommandButton } from '../kit/CommandButton';
import { Gauge } from '../kit/Gauge';

export function ContractCard({ contract }: { contract: Contract }): ReactNode {
  const { name } = WHOLESALERS.get(contract.buyerId);
  const { units, shipped, unitPrice } = contract;
  const ready = useGame((state) => shippableUnits(state, contract));
  return (
    <article className="card stack" aria-label={`Contract with ${name}`}>
      <div className="media">
        <h3 className="grow">{name}</h3>
        <span className="aside tab-inline">
          <Timer aria-hidden size={15} /> {formatCountdown(contract.secondsLeft)}
        </span>
      </div>
      <p>
        Anything <EffectChip id={contract.effectId} /> worth {formatMoney(contract.leastValue)} or
        more, at <b>{formatMoney(unitPrice)}</b> each, with <b>{formatMoney(bonusOf(contract))}</b>{' '}
        on top for the lot.
      </p>
      <Gauge label="Shipped" share={shipped / units} reading={`${shipped} of ${units}`} />
      <div className="row">
        <CommandButton
          primary
          explain
          icon={Ship}
          command={{ type: 'ship', contractId: contract.id }}
        >
          {ready > 0 ? `Ship ${ready} from the stash, ${formatMoney(ready * unitPrice)}` : 'Ship'}
        </CommandButton>
      </div>
    </article>
  );
}

import type { ReactNode } from 'react';
import { Button } from '../../../../../shell/ui/Button';
import { cannotAfford } from '../../../sim/career/accounts';
import { shoppingList } from '../../../sim/mixing/products';
import { rejectionOf } from '../../../sim/simulation';
import type { CommandOf } from '../../../sim/state/commands';
import type { ReadonlyState } from '../../../sim/state/state';
import { basketFor } from '../../../sim/stock/routines';
import { shortfall } from '../../../sim/stock/supplies';
import { explain } from '../../../text/rejections';
import { refuse, sendCommand, useGame } from '../../store';

type Mix = CommandOf<'mix'>;

/** What the pigeon must fetch first, and why the mix would be refused even then. */
function prepare(
  state: ReadonlyState,
  mix: Mix,
): { items: [string, number][]; reason: string | null } {
  const { items, price } = basketFor(state, mix.additiveIds, mix.tubs, true);
  const lacking = shortfall(state, shoppingList(mix.additiveIds, mix.tubs));
  const rejection = rejectionOf(state, mix);
  const curable = rejection?.code === 'lacks' && items.length === lacking.length;
  return { items, reason: explain(curable ? cannotAfford(state, price) : rejection, state) };
}

/** Mixes without packing, so that the tubs can be mixed again. */
export function MixOnly({ mix, onDone }: { mix: Mix; onDone(): void }): ReactNode {
  const { items, reason } = useGame((state) => prepare(state, mix));
  const press = (): void => {
    if (reason) {
      refuse(reason);
      return;
    }
    items.forEach(([itemId, amount]) =>
      sendCommand({ type: 'buy', itemId, amount, deliver: true }),
    );
    if (sendCommand(mix)) {
      onDone();
    }
  };
  return (
    <Button aria-disabled={reason !== null} title={reason ?? undefined} onClick={press}>
      Mix only
    </Button>
  );
}

import { ITEMS } from '../../content/items';
import { statusOf } from '../machines/behaviours';
import type { ReadonlyState } from '../state';
import type { Cause } from './causes';

/** Everything that has stopped and needs the player. A network is listed once. */
export function alerts(state: ReadonlyState): Cause[] {
  return [...state.works]
    .filter((building) => !building.type.medium || building.networks[0]?.members[0] === building)
    .flatMap((building) => {
      const reason = statusOf(state, building);
      return reason.kind === 'stopped' ? { at: building, reason, passing: false } : [];
    });
}

/** Totals since the game began. */
export function production({
  ledger,
}: ReadonlyState): { item: string; made: number; used: number; delivered: number }[] {
  return ITEMS.all
    .map(({ id, index }) => ({
      item: id,
      made: ledger.made[index]!,
      used: ledger.used[index]!,
      delivered: ledger.delivered[index]!,
    }))
    .filter(({ made, used, delivered }) => made + used + delivered > 0);
}

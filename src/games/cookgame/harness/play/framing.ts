import type { Script } from '../../../../core/bots';
import { CUSTOMERS } from '../../content/people/customers';
import { appetiteOf, budgetOf } from '../../sim/people/offers';
import type { Customer, State } from '../../sim/state/state';
import { placeOf } from '../../sim/town/places';
import { supportersOf } from '../../sim/trouble/custody';
import { evidenceOf } from '../../sim/trouble/inquiries';
import { witnessOf } from '../../sim/trouble/sight';
import { pause, PAUSES, sendAndWait, type Actor } from './actor';
import { isBedtime } from './street';
import { walkTo } from './walking';

function custom(state: State, customers: Customer[]): number {
  return customers.reduce(
    (sum, each) =>
      sum + budgetOf(each) * appetiteOf(state, CUSTOMERS.get(each.id)) * (1 - each.fullness),
    0,
  );
}

/** The custom that could be had without heat, less the custom that would go on strike. */
function gainFrom(state: State, placeId: string): number {
  const strikers = supportersOf(state, placeId);
  const others = state.customers.filter(
    (each) =>
      each.standing === 'regular' &&
      CUSTOMERS.get(each.id).district === placeOf(placeId).district &&
      !strikers.includes(each),
  );
  return custom(state, others) - custom(state, strikers);
}

export function* frameALandmark(actor: Actor): Script {
  const { state } = actor;
  const [placeId] =
    state.inquiry?.suspectIds.toSorted((a, b) => gainFrom(state, b) - gainFrom(state, a)) ?? [];
  if (!placeId || !evidenceOf(state) || isBedtime(actor)) {
    return;
  }
  yield* pause(PAUSES.thought);
  yield* walkTo(actor, placeId);
  while (witnessOf(state) && state.police.suspicion === 0) {
    yield* pause(PAUSES.glance);
  }
  yield* sendAndWait(actor, { type: 'frame', placeId }, PAUSES.panel);
}

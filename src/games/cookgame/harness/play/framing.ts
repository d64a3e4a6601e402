import type { Script } from '../../../../core/bots';
import { customOf } from '../../sim/people/offers';
import type { State } from '../../sim/state/state';
import { bystandersOf, supportersOf } from '../../sim/trouble/custody';
import { evidenceOf } from '../../sim/trouble/inquiries';
import { witnessOf } from '../../sim/trouble/sight';
import { pause, PAUSES, sendAndWait, type Actor } from './actor';
import { isBedtime } from './street';
import { walkTo } from './walking';

/** The custom that could be had without heat, less the custom that would go on strike. */
function gainFrom(state: State, placeId: string): number {
  return (
    customOf(state, bystandersOf(state, placeId)) - customOf(state, supportersOf(state, placeId))
  );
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

import type { Script } from '../../../../core/bots';
import type { Work } from '../../sim/orders/ticket';
import { routeOf, stopAt, workAt } from '../../sim/shift/route';
import type { Place } from '../../sim/state';
import { ROUTINES } from '../routines';
import type { Cook } from './cook';
import type { Routine } from './routine';

/** Waits for a step to open, walks there and works it. */
function* workStop(cook: Cook, place: Place): Script {
  const { shift } = cook.state;
  const work = workAt(shift, place);
  const routine = work && (ROUTINES[work.kind]?.[place.station] as Routine<Work> | undefined);
  if (!work || !routine) {
    throw new Error(`No bot knows what to do at the ${place.station}.`);
  }
  if (stopAt(shift, place)?.locked) {
    yield* cook.until(() => !stopAt(shift, place)?.locked);
  }
  yield* cook.go(place);
  yield* routine(cook, work);
}

/** Works every step of a ticket that is not yet done, in order, and serves it. */
export function* cookTicket(cook: Cook, ticket: number): Script {
  const { shift } = cook.state;
  if (shift.tickets[ticket]?.verdict) {
    return;
  }
  for (const stop of routeOf(shift, ticket)) {
    if (!stopAt(shift, stop)?.done) {
      yield* workStop(cook, stop);
    }
  }
  yield* cook.wait(cook.style.lagSeconds);
  cook.send({ type: 'serve' });
}

export function* cookShift(cook: Cook): Script {
  for (const ticket of cook.state.shift.tickets.keys()) {
    yield* cookTicket(cook, ticket);
  }
}

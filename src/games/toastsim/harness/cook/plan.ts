import type { Script } from '../../../../core/bots';
import { routeOf, stopAt, workAt } from '../../sim/shift/route';
import type { Work } from '../../sim/shift/ticket';
import type { Place } from '../../sim/state';
import type { Routine } from '../jobs/job';
import { JOB_HARNESSES } from '../jobs/registry';
import type { Cook } from './cook';

/** Waits for a step to open, walks there and works it. */
function* workStop(cook: Cook, place: Place): Script {
  const { shift } = cook.state;
  const work = workAt(shift, place);
  const routine =
    work && (JOB_HARNESSES[work.kind].routines[place.station] as Routine<Work> | undefined);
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

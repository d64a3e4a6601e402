import type { DeepReadonly } from '../../../../core/deep-readonly';
import { STATIONS } from '../../content/stations';
import type { Step, Surroundings } from '../jobs/job';
import type { Place, Shift } from '../state';
import { isOpen, jobFor } from './ticket';

/** A step, with the ticket and the job that it belongs to. */
export type Stop = Step & Place;

export function surroundingsOf(
  shift: DeepReadonly<Shift>,
  ticket: number,
  job: number,
): Surroundings {
  const { place, setup, tickets } = shift;
  const present = place.ticket === ticket && place.job === job;
  return {
    works: tickets[ticket]?.works ?? [],
    rivals: () =>
      tickets.flatMap((other, index) => (index !== ticket && isOpen(other) ? other.works : [])),
    setup,
    station: present ? place.station : null,
    hand: present ? shift.hand : null,
  };
}

/** Where to stand on turning to a ticket: at whatever is on the heat, or else at its next step. */
export function entryTo(shift: DeepReadonly<Shift>, ticket: number): Stop | undefined {
  const route = routeOf(shift, ticket);
  const free = route.filter(({ locked }) => !locked);
  return free.find(({ busy }) => busy) ?? free.find(({ done }) => !done) ?? free.at(-1) ?? route[0];
}

/** A ticket's steps, in the order of the kitchen's stations. */
export function routeOf(shift: DeepReadonly<Shift>, ticket: number): Stop[] {
  const stops = (shift.tickets[ticket]?.works ?? []).flatMap((work, job) =>
    jobFor(work)
      .steps(work, surroundingsOf(shift, ticket, job))
      .map((step) => ({ ...step, ticket, job })),
  );
  return stops.sort((a, b) => STATIONS.indexOf(a.station) - STATIONS.indexOf(b.station));
}

export function samePlace(a: Place, b: Place): boolean {
  return a.ticket === b.ticket && a.job === b.job && a.station === b.station;
}

export function placeOf({ ticket, job, station }: Place): Place {
  return { ticket, job, station };
}

export function stopAt(shift: DeepReadonly<Shift>, place: Place): Stop | undefined {
  return routeOf(shift, place.ticket).find((stop) => samePlace(stop, place));
}

export function workAt<Own>(
  { tickets }: { readonly tickets: readonly { readonly works: readonly Own[] }[] },
  place: Place,
): Own | undefined {
  return tickets[place.ticket]?.works[place.job];
}

/** The first step that keeps a ticket from being served. */
export function unfinishedStop(shift: DeepReadonly<Shift>, ticket: number): Stop | undefined {
  return routeOf(shift, ticket).find((stop) => !stop.done && !stop.optional);
}

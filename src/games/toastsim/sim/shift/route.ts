import { STATIONS } from '../../content/stations';
import type { Step, Surroundings } from '../jobs/job';
import { jobFor, type Work } from './ticket';
import type { Place, Shift } from '../state';

/** A step, with the ticket and the job that it belongs to. */
export type Stop = Step & Place;

export function surroundingsOf(shift: Shift, ticket: number, job: number): Surroundings {
  const { place, menu } = shift;
  const present = place.ticket === ticket && place.job === job;
  return {
    works: shift.tickets[ticket]?.works ?? [],
    untimed: menu.mode === 'practice' && !menu.timed,
    station: present ? place.station : null,
    hand: present ? shift.hand : null,
  };
}

/** A ticket's steps, in the order of the kitchen's stations. */
export function routeOf(shift: Shift, ticket: number): Stop[] {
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

export function stopAt(shift: Shift, place: Place): Stop | undefined {
  return routeOf(shift, place.ticket).find((stop) => samePlace(stop, place));
}

export function workAt(shift: Shift, place: Place): Work | undefined {
  return shift.tickets[place.ticket]?.works[place.job];
}

/** The first step that keeps a ticket from being served. */
export function unfinishedStop(shift: Shift, ticket: number): Stop | undefined {
  return routeOf(shift, ticket).find((stop) => !stop.done && !stop.optional);
}

import { CUSTOMERS } from '../../content/people/customers';
import type { DistrictId } from '../../content/town/shapes';
import type { Customer, ReadonlyState } from '../state/state';
import { placeOf } from '../town/places';

/* What it does to the town to have a landmark under arrest. */

/** The regulars who spend part of their day at a place, and would stand by it. */
export function supportersOf(state: ReadonlyState, placeId: string): Customer[] {
  return state.customers.filter(
    ({ id, standing }) => standing === 'regular' && CUSTOMERS.get(id).haunts.includes(placeId),
  );
}

/** The other regulars of its district. */
export function bystandersOf(state: ReadonlyState, placeId: string): Customer[] {
  return state.customers.filter(({ id, standing }) => {
    const { district, haunts } = CUSTOMERS.get(id);
    return (
      standing === 'regular' && district === placeOf(placeId).district && !haunts.includes(placeId)
    );
  });
}

export function isOnStrike({ prisoner }: ReadonlyState, customerId: string): boolean {
  return prisoner?.strikerIds.includes(customerId) ?? false;
}

/** The heat that the player draws for a deal. In its own district, the prisoner gets the blame. */
export function heatDrawn({ prisoner }: ReadonlyState, district: DistrictId, heat: number): number {
  return prisoner && placeOf(prisoner.placeId).district === district ? 0 : heat;
}

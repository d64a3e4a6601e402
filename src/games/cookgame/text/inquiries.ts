import { formatMoney } from '../../../core/format';
import { CUSTOMERS } from '../content/people/customers';
import { DEMAND, INQUIRIES } from '../content/tuning';
import { appetiteOf, budgetOf } from '../sim/people/offers';
import type { Customer, ReadonlyState } from '../sim/state/state';
import { placeOf } from '../sim/town/places';
import { districtName } from './names';
import { countdown } from './time';

export const FRAMING_TERMS = `It is held for ${countdown(INQUIRIES.custodySeconds)}, and blamed for every deal in its district. Its regulars lose ${-INQUIRIES.strikersLoyalty} loyalty, and will not buy until it is free.`;

/** What a strike would cost in this customer's custom. */
export function strikerNote(state: ReadonlyState, customer: Customer): string {
  const spend = budgetOf(customer) * appetiteOf(state, CUSTOMERS.get(customer.id));
  return customer.fullness >= DEMAND.refusesAtFullness
    ? 'full anyway'
    : `good for ${formatMoney(spend)}`;
}

/** For the corner of the screen. */
export function inquiryReminder({ inquiry, prisoner }: ReadonlyState): string | null {
  if (prisoner) {
    const district = districtName(placeOf(prisoner.placeId).district);
    return `No heat in ${district} (${countdown(prisoner.secondsLeft)})`;
  }
  return inquiry && `Find a scapegoat (${countdown(inquiry.secondsLeft)})`;
}

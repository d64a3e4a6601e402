import { formatCount, formatCountdown, formatMoney } from '../../../core/format';
import { INQUIRIES } from '../content/tuning';
import { customOf } from '../sim/people/offers';
import type { Customer, ReadonlyState } from '../sim/state/state';
import { placeOf } from '../sim/town/places';
import { bystandersOf, supportersOf } from '../sim/trouble/custody';
import { districtName } from './names';

export const FRAMING_TERMS = `It is held for ${formatCountdown(INQUIRIES.custodySeconds)}, and blamed for every deal in its district. Its regulars lose ${-INQUIRIES.strikersLoyalty} loyalty, and will not buy until it is free.`;

/** What framing a suspect would gain and lose, in the custom of its district's regulars. */
export function framingStakes(
  state: ReadonlyState,
  placeId: string,
): Record<'gain' | 'loss', string> {
  const worth = (customers: Customer[]): string =>
    `${formatCount(customers.length, 'regular')}, good for ${formatMoney(Math.round(customOf(state, customers) / 100) * 100)}`;
  const district = districtName(placeOf(placeId).district);
  return {
    gain: `No heat in ${district}: ${worth(bystandersOf(state, placeId))}`,
    loss: `On hunger strike: ${worth(supportersOf(state, placeId))}`,
  };
}

/** For the corner of the screen. */
export function inquiryReminder({ inquiry, prisoner }: ReadonlyState): string | null {
  if (prisoner) {
    const district = districtName(placeOf(prisoner.placeId).district);
    return `No heat in ${district} (${formatCountdown(prisoner.secondsLeft)})`;
  }
  return inquiry && `Find a scapegoat (${formatCountdown(inquiry.secondsLeft)})`;
}

import { CUSTOMERS } from '../content/people/customers';
import { FAVOURS } from '../content/people/favours';
import { REMARKS } from '../content/products/remarks';
import { profileOf } from '../sim/new-town/tables';
import { greetingOf } from '../sim/people/lines';
import type { Factor, Goods } from '../sim/people/pricing';
import type { Remark } from '../sim/state/events';
import type { Customer, ReadonlyState } from '../sim/state/state';
import { effectName, gradeName } from './names';
import { word, type Wording } from './wording';

const FACTORS: Wording<Factor, string, Goods> = {
  budget: 'Over their budget',
  quality: (_, { quality }) => `${gradeName(quality)} quality`,
  loves: ({ effectId }) => `Loves ${effectName(effectId!)}`,
  hates: ({ effectId }) => `Hates ${effectName(effectId!)}`,
  loyalty: 'Loyal',
  fullness: 'Has some left',
  mood: ({ factor }) => (factor < 1 ? 'In a mood' : 'In a good mood'),
  craze: ({ effectId }) => `${effectName(effectId!)} craze`,
  reputation: 'Your reputation',
  glut: 'District is well supplied',
  staleness: 'District is tiring of it',
  turf: 'Rivals’ turf',
  heat: 'Nervous of the heat',
};

export function factorLabel(factor: Factor, goods: Goods): string {
  return word(FACTORS, factor, goods);
}

export function remarkText(state: ReadonlyState, customerId: string, remark: Remark): string {
  const { hates, lines } = profileOf(state, customerId);
  return remark === 'hated'
    ? `Must it be so ${effectName(hates)}?`
    : (REMARKS[remark] ?? lines.pleased);
}

export function greetingText(state: ReadonlyState, customer: Customer): string | null {
  const greeting = greetingOf(state, customer);
  return (
    greeting &&
    (greeting === 'friend' ? FAVOURS.get(customer.id) : CUSTOMERS.get(customer.id).lines).greeting
  );
}

import { formatList, formatMoney } from '../../../core/format';
import { STATIONS } from '../content/career/stations';
import { BASES } from '../content/products/bases';
import { HEAT } from '../content/tuning';
import type { IdleReason } from '../sim/state/messages';
import type { Dealer } from '../sim/state/state';
import { ITEMS } from '../sim/stock/shops';
import { placeName } from './names';
import { word, type Wording } from './wording';

const IDLE_REASONS: Wording<IdleReason> = {
  arriving: 'Hanging up their coat.',
  unpaid: ({ wage }) => `Unpaid: today’s wage is ${formatMoney(wage)}.`,
  watching: ({ kind }) => (kind === 'plot' ? 'Watching things grow.' : 'Watching the pot.'),
  noStation: ({ kind, propertyId }) =>
    `There is no ${STATIONS[kind].name.toLowerCase()} at ${placeName(propertyId)}.`,
  outOf: ({ itemIds, noMoney }) =>
    `Out of ${formatList(itemIds.map((id) => ITEMS.get(id).name))}${noMoney ? ', with no money for more' : ''}.`,
  plainBacklog: ({ baseId }) =>
    `Plenty of ${BASES.get(baseId).name} is waiting to be dried or mixed.`,
  mixedBacklog: 'Plenty of mixed tubs are waiting to be packed.',
  noRecipe: 'The journal has no recipe to follow.',
  noPlainTubs: 'No plain tubs to mix.',
  noMixedTubs: 'No mixed tubs to pack.',
  stashFull: 'The stash is full, but for your own shelf.',
};

const DEALER_REASONS = {
  scared: 'Frightened off by a rival, for now.',
  lyingLow: `Lying low until the heat is below ${HEAT.dealersHideAt}.`,
  noStock: 'Nothing to sell: the stash has none to spare.',
};

/** Why an employee or a dealer stands about, or null while they work. */
export function idleText(reason: IdleReason | Dealer['idleReason']): string | null {
  return typeof reason === 'string'
    ? DEALER_REASONS[reason]
    : reason && word(IDLE_REASONS, reason, undefined);
}

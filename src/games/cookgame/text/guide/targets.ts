import type { Pointer } from '../../content/career/goals';
import { STATIONS, type StationKind } from '../../content/career/stations';
import { CUSTOMERS } from '../../content/people/customers';
import { ADDITIVES } from '../../content/products/additives';
import { BASES } from '../../content/products/bases';
import { CURIOS } from '../../content/town/curios';
import type { Point } from '../../content/town/shapes';
import { districtAt, PROPERTIES } from '../../content/town/town';
import { FETE_SPOT } from '../../content/trouble/showdowns';
import { CLOCK, ROUTINE } from '../../content/tuning';
import { districtOpen, owns } from '../../sim/career/ranks';
import { solves } from '../../sim/mixing/products';
import { profileOf } from '../../sim/new-town/tables';
import { customerIsOut } from '../../sim/people/customers';
import { riddleFrom } from '../../sim/people/favours';
import { offerFor } from '../../sim/people/offers';
import { cannotFill, unfitFor } from '../../sim/people/orders';
import { sampleComplaint } from '../../sim/people/selling';
import { freeSlots } from '../../sim/production/stations';
import { wouldWin } from '../../sim/showdowns/judging';
import { feteIsOpen, rocketIsWaiting } from '../../sim/showdowns/showdowns';
import type { Batch, Customer, Order, ReadonlyState, Station } from '../../sim/state/state';
import { batchesOf } from '../../sim/stock/batches';
import { packableTubs } from '../../sim/stock/packing';
import { priceOf, shopStock } from '../../sim/stock/shops';
import { supplyOf } from '../../sim/stock/supplies';
import { isBetweenHours } from '../../sim/town/clock';
import { nearestTo, placeOf } from '../../sim/town/places';
import { isRunningHour } from '../../sim/trouble/night-runs';

/* Where to send the player next. A goal that needs goods first points to where they come from. */

export interface Target extends Point {
  name: string;
}

export function atPlace(placeId: string, name?: string): Target {
  const place = placeOf(placeId);
  return { x: place.x, z: place.z, name: name ?? place.name };
}

function nearest(state: ReadonlyState, targets: Target[]): Target | null {
  return nearestTo(state.player, targets) ?? null;
}

function atStation(state: ReadonlyState, suits: (station: Station) => boolean): Target | null {
  const stations = state.stations.filter(suits);
  return nearest(
    state,
    stations.map(({ slotId, kind }) => atPlace(slotId, STATIONS[kind].name)),
  );
}

function atCustomer(state: ReadonlyState, suits: (customer: Customer) => boolean): Target | null {
  const customers = state.customers.filter((each) => customerIsOut(state, each) && suits(each));
  return nearest(
    state,
    customers.map(({ id, walker }) => ({ x: walker.x, z: walker.z, name: CUSTOMERS.get(id).name })),
  );
}

function atBuyer(state: ReadonlyState): Target | null {
  const bag = batchesOf(state, 'bag');
  const offers = new Map(
    state.customers
      .filter((customer) => customerIsOut(state, customer))
      .map(({ id }) => [
        id,
        Math.max(0, ...bag.map((batch) => offerFor(state, id, batch).unitPrice)),
      ]),
  );
  const highest = Math.max(...offers.values());
  return highest > 0 ? atCustomer(state, ({ id }) => offers.get(id) === highest) : null;
}

function atFreeSlot(state: ReadonlyState): Target | null {
  return nearest(
    state,
    freeSlots(state).map(({ id }) => atPlace(id, 'Empty slot')),
  );
}

function inProperty(state: ReadonlyState, fitting: 'bed' | 'stash', name: string): Target | null {
  const owned = PROPERTIES.filter(({ id }) => owns(state, id));
  return nearest(
    state,
    owned.map((property) => atPlace(property[fitting].id, name)),
  );
}

/** All but the owls have gone home. */
export function isAfterHours(state: ReadonlyState): boolean {
  return isBetweenHours(state, ROUTINE.rises + 3 * ROUTINE.hoursPerHaunt, CLOCK.dayStartsAtHour);
}

/** Where plain tubs should go: to the mixer, by way of the shop if need be, or else be packed plain. */
function towardMixing(state: ReadonlyState): Target | null {
  const onSale = ADDITIVES.all.filter(({ rank }) => rank <= state.rank);
  if (onSale.some(({ id }) => supplyOf(state, id) > 0)) {
    return atStation(state, ({ kind }) => kind === 'mixer');
  }
  return onSale.some(({ cost }) => cost <= state.cash)
    ? atPlace('corner-shop')
    : atStation(state, ({ kind }) => kind === 'packer');
}

/** The next step of the round of buying, mixing, packing and selling. */
export function nextErrand(state: ReadonlyState): Target | null {
  if (batchesOf(state, 'bag').length > 0) {
    return atBuyer(state) ?? (isAfterHours(state) ? inProperty(state, 'bed', 'Bed') : null);
  }
  const tubs = batchesOf(state, 'tub');
  if (tubs.length > 0) {
    return tubs.some((tub) => tub.effects.length > 0)
      ? atStation(state, ({ kind }) => kind === 'packer')
      : towardMixing(state);
  }
  return batchesOf(state, 'stash').length > 0
    ? inProperty(state, 'stash', 'Stash')
    : atPlace('corner-shop');
}

/** While something grows by itself, the player is better off selling than watching it. */
function towardProduce(state: ReadonlyState, kind: 'plot' | 'cooker'): Target | null {
  const stations = state.stations.filter((station) => station.kind === kind);
  if (stations.some(({ load }) => load)) {
    const calling = stations.filter(({ load }) => load?.need || load?.progress === 1);
    return atStation(state, (station) => calling.includes(station)) ?? nextErrand(state);
  }
  const bases = BASES.all.filter((base) => base.station === kind);
  if (!bases.some((base) => supplyOf(state, base.starter.id) > 0)) {
    const { shopId, starter } = bases[0]!;
    return starter.price <= state.cash ? atPlace(shopId) : nextErrand(state);
  }
  return atStation(state, (station) => station.kind === kind) ?? atFreeSlot(state);
}

function towardStation(state: ReadonlyState, kind: StationKind): Target | null {
  if (kind === 'rack' && batchesOf(state, 'fresh').length === 0) {
    return towardProduce(state, 'plot');
  }
  if (kind !== 'rack' && batchesOf(state, 'tub').length === 0) {
    return nextErrand(state);
  }
  if (kind === 'mixer') {
    return towardMixing(state);
  }
  return atStation(state, (station) => station.kind === kind) ?? atFreeSlot(state);
}

export function wouldTrySample(state: ReadonlyState, { id, standing }: Customer): boolean {
  const pleases = (batch: Batch): boolean => !sampleComplaint(profileOf(state, id), batch);
  return standing === 'referred' && batchesOf(state, 'bag').some(pleases);
}

export function atSampler(state: ReadonlyState): Target | null {
  return atCustomer(state, (customer) => wouldTrySample(state, customer));
}

export const AT_FETE: Target = { ...FETE_SPOT, name: 'The fête' };

export function canDoFavour(state: ReadonlyState, customer: Customer): boolean {
  const riddle = riddleFrom(state, customer);
  return riddle !== null && batchesOf(state, 'bag').some(({ effects }) => solves(riddle, effects));
}

/** Where something in the bag is waited for: at the fête, which it would win, or for a favour. */
export function atVenture(state: ReadonlyState): Target | null {
  const { showdown } = state;
  const wins = ({ effects }: Batch): boolean => showdown !== null && wouldWin(showdown, effects);
  if (feteIsOpen(state) && batchesOf(state, 'bag').some(wins)) {
    return AT_FETE;
  }
  return atCustomer(state, (customer) => canDoFavour(state, customer));
}

export function hasPlainTub(state: ReadonlyState): boolean {
  return batchesOf(state, 'tub').some(({ effects }) => effects.length === 0);
}

/** On the way to an answer, a plain tub matters more than selling what is in the bag. */
export function towardAnswer(state: ReadonlyState): Target | null {
  return atVenture(state) ?? (hasPlainTub(state) ? towardMixing(state) : nextErrand(state));
}

/** To the mixer with a tub and one additive, by way of the shop. Whoever can't afford them sells first. */
export function towardMixingIn(state: ReadonlyState, additiveId: string): Target | null {
  const bill =
    (hasPlainTub(state) ? 0 : priceOf('mumblemoss', 1)) +
    (supplyOf(state, additiveId) > 0 ? 0 : priceOf(additiveId, 1));
  if (bill === 0) {
    return atStation(state, ({ kind }) => kind === 'mixer');
  }
  const stocked = shopStock(state, 'corner-shop').some(({ id }) => id === additiveId);
  return stocked && bill <= state.cash ? atPlace('corner-shop') : nextErrand(state);
}

/** To the packer, once the bag has room for the tub. */
export function towardPacking(state: ReadonlyState, tub: Batch): Target | null {
  return packableTubs(state, tub) > 0
    ? atStation(state, ({ kind }) => kind === 'packer')
    : nextErrand(state);
}

/** To one customer while they would buy something in the bag, and otherwise on with the round. */
export function towardBuyer(state: ReadonlyState, customerId: string): Target | null {
  const wanted = (batch: Batch): boolean => offerFor(state, customerId, batch).unitPrice > 0;
  return (
    atCustomer(state, ({ id }) => id === customerId && batchesOf(state, 'bag').some(wanted)) ??
    nextErrand(state)
  );
}

/** By way of the stash or the packer, if that is where the goods for it are. */
export function towardMeeting(state: ReadonlyState, order: Order): Target {
  const has = (form: Batch['form']): boolean =>
    batchesOf(state, form).some((batch) =>
      form === 'tub' ? !unfitFor(order, batch) : !cannotFill(order, batch),
    );
  const source = has('bag')
    ? null
    : has('stash')
      ? inProperty(state, 'stash', 'Stash')
      : has('tub') && atStation(state, ({ kind }) => kind === 'packer');
  return source
    ? { ...source, name: `${source.name}, for the order` }
    : atPlace(order.placeId, `Meeting at ${placeOf(order.placeId).name}`);
}

export function resolvePointer(state: ReadonlyState, pointer: Pointer): Target | null {
  const [kind, id = ''] = pointer.split(':');
  switch (kind) {
    case 'place':
      return atPlace(id);
    case 'station':
      return towardStation(state, id as StationKind);
    case 'buyer':
      return nextErrand(state);
    case 'referral':
      return atSampler(state) ?? nextErrand(state);
    case 'favour':
      return towardAnswer(state);
    case 'curio':
      return (
        nearest(
          state,
          CURIOS.all
            .filter(
              (curio) =>
                !state.curios.includes(curio.id) &&
                state.player.taste?.effects.includes(curio.needs) &&
                districtOpen(state, districtAt(curio)),
            )
            .map(({ x, z }) => ({ x, z, name: 'Something hidden' })),
        ) ?? nextErrand(state)
      );
    case 'crate':
      return state.nightRun && isRunningHour(state)
        ? atPlace(state.nightRun.fromId, 'The crate')
        : nextErrand(state);
    case 'fete':
      return feteIsOpen(state) || rocketIsWaiting(state) ? AT_FETE : nextErrand(state);
    case 'free-slot':
      return atFreeSlot(state);
    case 'bed':
      return inProperty(state, 'bed', 'Bed');
    case 'garden':
      return towardProduce(state, 'plot');
    case 'kitchen':
      return towardProduce(state, 'cooker');
    default:
      return null;
  }
}

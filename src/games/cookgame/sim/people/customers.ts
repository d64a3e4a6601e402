import { clamp, cos, sin, TAU } from '../../../../core/maths';
import { CUSTOMERS, type CustomerProfile } from '../../content/people/customers';
import { FAVOURS } from '../../content/people/favours';
import type { Point } from '../../content/town/shapes';
import { DEMAND, LOYALTY, REACH, RIDDLES, ROUTINE, SPEEDS } from '../../content/tuning';
import { sendMessage } from '../career/accounts';
import { districtOpen, hasFeature } from '../career/ranks';
import { hearRule } from '../mixing/journal';
import type { Emit } from '../state/events';
import type { Customer, ReadonlyState, State } from '../state/state';
import { hourOf } from '../town/clock';
import { distance } from '../town/places';
import { face, sendTo, walk, walkerAt } from '../town/walkers';
import { isOnStrike } from '../trouble/custody';

const NEIGHBOURS_IN_A_RING = 8;
/** Coprime with the ring, so that neighbours in the table stand well apart. */
const RING_STEP = 3;

/** Each stands at their own spot round a haunt, so that two who share one don't overlap. */
const OFFSETS = new Map(
  CUSTOMERS.all.map(({ id }, index): [string, Point] => {
    const angle = (index * RING_STEP * TAU) / NEIGHBOURS_IN_A_RING;
    const metres = ROUTINE.standApartMetres;
    return [id, { x: sin(angle) * metres, z: cos(angle) * metres }];
  }),
);

export function findCustomer(state: ReadonlyState, customerId: string): Customer | undefined {
  return state.customers.find((customer) => customer.id === customerId);
}

/** Their favour is all done. */
export function isFriend({ id, favoursDone }: Customer): boolean {
  return favoursDone === FAVOURS.get(id).parts.length;
}

export function createCustomer(profile: CustomerProfile): Customer {
  const placeId = profile.owl ? profile.homeId : profile.haunts[0];
  return {
    id: profile.id,
    standing: profile.referrer === null ? 'regular' : 'stranger',
    loyalty: 0,
    fullness: 0,
    deals: 0,
    toldSecret: false,
    favoursDone: 0,
    lastBought: null,
    walker: walkerAt(placeId, OFFSETS.get(profile.id)),
  };
}

export function routinePlace(state: State, profile: CustomerProfile): string {
  const sinceRising = (hourOf(state) - (profile.owl ? ROUTINE.owlRises : ROUTINE.rises) + 24) % 24;
  return profile.haunts[Math.floor(sinceRising / ROUTINE.hoursPerHaunt)] ?? profile.homeId;
}

export function customerIsOut(state: ReadonlyState, { id, walker }: Customer): boolean {
  const profile = CUSTOMERS.get(id);
  const atHome = walker.arrived && walker.goalId === profile.homeId;
  return !atHome && districtOpen(state, profile.district);
}

/** Those who are near enough to the player for a chat. */
export function customersAtHand(state: ReadonlyState): Customer[] {
  return state.customers.filter(
    (customer) =>
      distance(customer.walker, state.player) < REACH.chatMetres && customerIsOut(state, customer),
  );
}

function meetingPlace(state: State, customerId: string): string | undefined {
  return state.orders.find((order) => order.customerId === customerId && order.status === 'agreed')
    ?.placeId;
}

/** Strikers keep their vigil at the prisoner's side, until bedtime. */
function vigilPlace(state: State, customerId: string): string | undefined {
  const profile = CUSTOMERS.get(customerId);
  return isOnStrike(state, customerId) && routinePlace(state, profile) !== profile.homeId
    ? state.prisoner?.placeId
    : undefined;
}

/** Somewhere that they would leave their routine for, and hurry to. */
function appointment(state: State, customerId: string): string | undefined {
  return meetingPlace(state, customerId) ?? vigilPlace(state, customerId);
}

export function passCustomerSecond(state: State): void {
  for (const customer of state.customers) {
    const placeId = appointment(state, customer.id);
    sendTo(customer.walker, placeId ?? routinePlace(state, CUSTOMERS.get(customer.id)));
    const hunger = isFriend(customer) ? RIDDLES.friendHunger : 1;
    customer.fullness = Math.max(0, customer.fullness - DEMAND.fullnessFadePerSecond * hunger);
  }
}

export function moveCustomers(state: State, seconds: number): void {
  for (const { id, standing, walker } of state.customers) {
    if (standing !== 'stranger' && distance(walker, state.player) < REACH.chatMetres) {
      walker.moving = false;
      face(walker, state.player);
    } else if (!walker.arrived) {
      const speed = appointment(state, id) ? SPEEDS.hurry : SPEEDS.stroll;
      walk(walker, speed * seconds, OFFSETS.get(id));
    }
  }
}

export function makeIntroductions(state: State, emit: Emit): void {
  if (!hasFeature(state, 'referrals')) {
    return;
  }
  for (const customer of state.customers.filter(({ standing }) => standing === 'stranger')) {
    const { referrer } = CUSTOMERS.get(customer.id);
    const introduced =
      typeof referrer === 'number'
        ? state.rank >= referrer
        : (findCustomer(state, referrer ?? '')?.loyalty ?? 0) >= LOYALTY.referralAt;
    if (introduced) {
      customer.standing = 'referred';
      sendMessage(state, { code: 'referral', customerId: customer.id }, 'good', emit);
    }
  }
}

export function addLoyalty(state: State, customer: Customer, amount: number, emit: Emit): void {
  customer.loyalty = clamp(customer.loyalty + amount, 0, 100);
  makeIntroductions(state, emit);
  if (customer.loyalty >= LOYALTY.secretAt && !customer.toldSecret) {
    const rule = hearRule(state, emit);
    if (rule) {
      customer.toldSecret = true;
      sendMessage(state, { code: 'secret', customerId: customer.id, rule }, 'good', emit);
    }
  }
}

export function addLoyaltyToAll(state: State, amount: number, emit: Emit): void {
  for (const customer of state.customers.filter(({ standing }) => standing === 'regular')) {
    addLoyalty(state, customer, amount, emit);
  }
}

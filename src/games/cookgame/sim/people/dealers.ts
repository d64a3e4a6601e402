import { pick } from '../../../../core/random';
import { DISTRICT_TERMS } from '../../content/career/estate';
import { DEALERS, type DealerProfile } from '../../content/people/staff';
import { PLACES } from '../../content/town/town';
import { HEAT, SPEEDS, STAFF, XP } from '../../content/tuning';
import { addHeat, addTally, cannotAfford, earn, gainXp, spend } from '../career/accounts';
import { perk } from '../career/perks';
import { lockedUntil } from '../career/ranks';
import type { Handlers } from '../handlers';
import { valueOf } from '../mixing/products';
import type { Emit } from '../state/events';
import type { Batch, Dealer, State } from '../state/state';
import { addBatch, amountOf, stashRoom, takeFrom } from '../stock/batches';
import { forSale } from '../stock/purposes';
import { nearestTo, placeOf } from '../town/places';
import { sendTo, walk, walkerAt } from '../town/walkers';
import { heatDrawn } from '../trouble/custody';
import { applyFactors, budgetFactor, districtFactors, qualityFactor } from './pricing';
import { recordSale, xpOfSale } from './selling';

/** Dealers keep to one side of a haunt, clear of the regulars. */
const PITCH = { x: 1.6, z: 0 };

function streetPrice(state: State, { district }: DealerProfile, batch: Batch): number {
  const worth = valueOf(batch);
  const budget = budgetFactor(worth, DISTRICT_TERMS[district].streetBudget);
  const factors = [
    budget,
    qualityFactor(batch.quality),
    ...districtFactors(state, district, batch),
  ];
  return Math.max(1, Math.round(applyFactors(worth, factors) * STAFF.streetPrice));
}

function bestFirst(state: State, profile: DealerProfile, batches: Batch[]): Batch[] {
  const price = (batch: Batch): number => streetPrice(state, profile, batch);
  return batches.toSorted((first, second) => price(second) - price(first));
}

function haunts({ district }: DealerProfile): string[] {
  return PLACES.filter((place) => place.kind === 'haunt' && place.district === district).map(
    (place) => place.id,
  );
}

/** They take a mixture, and leave the dearest goods to those who can get the full price for them. */
function fillSatchel(state: State, dealer: Dealer, profile: DealerProfile): void {
  const kept = (batch: Batch): number => {
    const price = streetPrice(state, profile, batch);
    return (price * price) / valueOf(batch);
  };
  const spare = forSale(state, 'stash');
  const batches = [...spare.keys()].sort((a, b) => kept(b) - kept(a));
  const mostOfOne = batches.length > 1 ? Math.ceil(profile.satchel / 2) : profile.satchel;
  let room = profile.satchel;
  for (const batch of batches) {
    const amount = Math.min(room, spare.get(batch)!, mostOfOne);
    if (amount > 0) {
      dealer.goods.push({ ...batch, amount });
      takeFrom(state, batch, amount);
      room -= amount;
    }
  }
}

function sellSome(state: State, dealer: Dealer, profile: DealerProfile, emit: Emit): void {
  const [batch] = bestFirst(state, profile, dealer.goods) as [Batch];
  const wanted = Math.round(profile.unitsPerStop * (1 + perk(state, 'appetite')));
  const units = Math.min(batch.amount, wanted);
  const total = units * streetPrice(state, profile, batch);
  const cut = Math.round(total * profile.cut);
  batch.amount -= units;
  dealer.goods = dealer.goods.filter(({ amount }) => amount > 0);
  dealer.earned += total - cut;
  earn(state, total, 'dealers', emit);
  spend(state, cut, 'dealerCuts', emit);
  addHeat(state, heatDrawn(state, profile.district, units * HEAT.dealerPerUnit));
  gainXp(state, xpOfSale(units, total) * XP.dealerShare);
  recordSale(state, profile.district, batch, units, total);
  addTally(state, 'dealerSales');
  emit({ type: 'dealerSold', dealerId: dealer.id, total: total - cut });
}

function moveOn(state: State, dealer: Dealer, profile: DealerProfile): void {
  const { walker } = dealer;
  dealer.waitSeconds = STAFF.dealerStopSeconds;
  if (dealer.goods.length > 0) {
    const elsewhere = haunts(profile).filter((id) => id !== walker.goalId);
    sendTo(walker, pick(state.random, elsewhere));
  } else {
    const doors = state.properties.map(({ id }) => placeOf(id));
    sendTo(walker, nearestTo(walker, doors)?.id ?? walker.goalId);
  }
}

function whyIdle(state: State, dealer: Dealer, isStashBare: () => boolean): Dealer['idleReason'] {
  if (dealer.scaredSeconds > 0) {
    return 'scared';
  }
  if (state.heat >= HEAT.dealersHideAt) {
    return 'lyingLow';
  }
  return dealer.goods.length === 0 && isStashBare() ? 'noStock' : null;
}

export function passDealerSecond(state: State, emit: Emit): void {
  // Finding what can be spared asks every neighbour, so the dealers share one answer until goods move.
  let bare: boolean | null = null;
  const isStashBare = (): boolean => (bare ??= forSale(state, 'stash').size === 0);
  for (const dealer of state.dealers) {
    const profile = DEALERS.get(dealer.id);
    dealer.scaredSeconds = Math.max(0, dealer.scaredSeconds - 1);
    dealer.idleReason = whyIdle(state, dealer, isStashBare);
    if (dealer.idleReason || !dealer.walker.arrived) {
      continue;
    }
    if (dealer.goods.length === 0) {
      if (state.properties.some(({ id }) => id === dealer.walker.goalId)) {
        fillSatchel(state, dealer, profile);
        bare = null;
      }
      moveOn(state, dealer, profile);
    } else if (dealer.waitSeconds > 1) {
      dealer.waitSeconds--;
    } else {
      sellSome(state, dealer, profile, emit);
      bare = null;
      moveOn(state, dealer, profile);
    }
  }
}

export function moveDealers(state: State, seconds: number): void {
  for (const { walker } of state.dealers) {
    walk(walker, SPEEDS.hurry * seconds, PITCH);
  }
}

export const dealerHandlers: Handlers<'hireDealer' | 'dismissDealer'> = {
  hireDealer(state, { dealerId }) {
    const profile = DEALERS.find(dealerId);
    if (!profile || state.dealers.some(({ id }) => id === dealerId)) {
      return { code: 'notForHire' };
    }
    return (
      lockedUntil(state, profile.rank) ??
      cannotAfford(state, profile.signingFee) ??
      ((emit) => {
        spend(state, profile.signingFee, 'signing', emit);
        state.dealers.push({
          id: dealerId,
          goods: [],
          waitSeconds: 0,
          scaredSeconds: 0,
          idleReason: null,
          earned: 0,
          walker: walkerAt(haunts(profile)[0] ?? '', PITCH),
        });
        emit({ type: 'acquired', kind: 'dealer', id: dealerId });
      })
    );
  },

  dismissDealer(state, { dealerId }) {
    const dealer = state.dealers.find(({ id }) => id === dealerId);
    if (!dealer) {
      return { code: 'notYourDealer' };
    }
    const units = amountOf(dealer.goods);
    if (units > stashRoom(state)) {
      return { code: 'noRoomForSatchel', units };
    }
    return () => {
      dealer.goods.forEach((batch) => addBatch(state, batch));
      state.dealers = state.dealers.filter((other) => other !== dealer);
    };
  },
};

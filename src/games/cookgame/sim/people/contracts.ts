import { nextBetween, pick } from '../../../../core/random';
import { WHOLESALERS } from '../../content/people/wholesalers';
import { BASES } from '../../content/products/bases';
import { CLOCK, CONTRACTS, RAIDS } from '../../content/tuning';
import { addHeat, addTally, earn, gainXp, sendMessage, takeId } from '../career/accounts';
import { perk } from '../career/perks';
import { featureLock, hasFeature } from '../career/ranks';
import type { Handlers } from '../handlers';
import { valueOf } from '../mixing/products';
import type { Product } from '../mixing/table';
import type { Emit } from '../state/events';
import type { Batch, Contract, ReadonlyState, State } from '../state/state';
import { amountOf, bagCapacity, batchesOf, isOneOff, takeFrom, unitsIn } from '../stock/batches';

/** What in the stash would do, the cheapest first. */
function stockFor(state: ReadonlyState, contract: Contract): Batch[] {
  return batchesOf(state, 'stash')
    .filter((batch) => batch.effects.includes(contract.effectId))
    .filter((batch) => valueOf(batch) >= contract.leastValue)
    .sort((first, second) => valueOf(first) - valueOf(second));
}

export function shippableUnits(state: ReadonlyState, contract: Contract): number {
  return Math.min(contract.units - contract.shipped, amountOf(stockFor(state, contract)));
}

export function bonusOf({ units, unitPrice }: Contract): number {
  return Math.round(units * unitPrice * CONTRACTS.bonusShare);
}

/** The player's finest few recipes, on the best base that they can get. */
function showpieces(state: State): Product[] {
  const baseId = BASES.all.findLast(({ rank }) => rank <= state.rank)?.id ?? '';
  return state.recipes
    .map(({ effects }) => ({ baseId, effects }))
    .sort((first, second) => valueOf(second) - valueOf(first))
    .slice(0, CONTRACTS.showpieces);
}

function offerContract(state: State, products: Product[], emit: Emit): void {
  const { random } = state;
  const product = pick(random, products);
  const free = WHOLESALERS.all.filter(
    ({ id }) => !state.contracts.some((open) => open.buyerId === id),
  );
  const buyer = pick(random, free);
  const tens = Math.round((nextBetween(random, ...CONTRACTS.unitsPerRank) * state.rank) / 10);
  const priceShare = nextBetween(random, ...CONTRACTS.priceShare) * (1 + perk(state, 'wholesale'));
  state.contracts.push({
    id: takeId(state),
    buyerId: buyer.id,
    effectId: pick(random, product.effects),
    leastValue: Math.floor(valueOf(product) * CONTRACTS.leastValueShare),
    units: tens * 10,
    shipped: 0,
    unitPrice: Math.round(valueOf(product) * priceShare),
    secondsLeft: CONTRACTS.seconds,
  });
  state.secondsToNextContract = Math.round(nextBetween(random, ...CONTRACTS.secondsBetween));
  sendMessage(state, { code: 'contractOffered', buyerId: buyer.id }, 'good', emit);
}

export function passContractSecond(state: State, emit: Emit): void {
  if (!hasFeature(state, 'contracts')) {
    return;
  }
  for (const contract of state.contracts) {
    contract.secondsLeft = Math.max(0, contract.secondsLeft - 1);
  }
  if (state.shipsSurplus && state.minutes % CONTRACTS.collectionMinutes < CLOCK.minutesPerSecond) {
    shipSurplus(state, emit);
  }
  state.contracts = state.contracts.filter(({ secondsLeft }) => secondsLeft > 0);
  state.secondsToNextContract = Math.max(0, state.secondsToNextContract - 1);
  const room = state.contracts.length < CONTRACTS.mostOpen;
  if (state.secondsToNextContract === 0 && room && state.recipes.length > 0) {
    offerContract(state, showpieces(state), emit);
  }
}

function ship(state: State, contract: Contract, stock: Batch[], units: number, emit: Emit): void {
  let left = units;
  for (const batch of stock) {
    const taken = Math.min(left, batch.amount);
    takeFrom(state, batch, taken);
    left -= taken;
  }
  contract.shipped += units;
  const complete = contract.shipped === contract.units;
  const total = units * contract.unitPrice + (complete ? bonusOf(contract) : 0);
  earn(state, total, 'contracts', emit);
  addHeat(state, units * CONTRACTS.heatPerUnit);
  gainXp(state, units * CONTRACTS.xpPerUnit);
  addTally(state, 'unitsSold', units);
  addTally(state, 'earned', total);
  if (complete) {
    state.contracts = state.contracts.filter((other) => other !== contract);
    addTally(state, 'contractsFilled');
    const body = {
      code: 'contractFilled',
      buyerId: contract.buyerId,
      bonus: bonusOf(contract),
    } as const;
    sendMessage(state, body, 'good', emit);
  }
}

/** The standing order. It leaves a bagful and the one-offs, and never draws heat enough for a case. */
function shipSurplus(state: State, emit: Emit): void {
  for (const contract of state.contracts.toSorted((a, b) => b.unitPrice - a.unitPrice)) {
    const stock = stockFor(state, contract).filter((batch) => !isOneOff(batch));
    const units = Math.min(
      contract.units - contract.shipped,
      amountOf(stock),
      unitsIn(state, 'stash') - bagCapacity(state),
      Math.ceil((RAIDS.caseOpensAtHeat - state.heat) / CONTRACTS.heatPerUnit) - 1,
    );
    if (units > 0) {
      ship(state, contract, stock, units, emit);
    }
  }
}

export const contractHandlers: Handlers<'ship' | 'setShipsSurplus'> = {
  setShipsSurplus: (state, { on }) =>
    featureLock(state, 'contracts') ?? (() => void (state.shipsSurplus = on)),

  ship(state, { contractId }) {
    const contract = state.contracts.find(({ id }) => id === contractId);
    if (!contract) {
      return { code: 'contractClosed' };
    }
    const units = shippableUnits(state, contract);
    if (units === 0) {
      return { code: 'nothingToShip', effectId: contract.effectId, worth: contract.leastValue };
    }
    return (emit) => ship(state, contract, stockFor(state, contract), units, emit);
  },
};

import type { Script } from '../../../../core/bots';
import { DEMAND, POLICE, REACH } from '../../content/tuning';
import { stakeOf } from '../../sim/career/accounts';
import { hasFeature } from '../../sim/career/ranks';
import { solves, valueOf } from '../../sim/mixing/products';
import { profileOf } from '../../sim/new-town/tables';
import { crowdSales, sumOf } from '../../sim/people/crowd-sales';
import { customerIsOut } from '../../sim/people/customers';
import { riddleFrom } from '../../sim/people/favours';
import { appetiteOf, offerFor } from '../../sim/people/offers';
import { agreedOrder, unfitFor } from '../../sim/people/orders';
import { sampleComplaint } from '../../sim/people/selling';
import type { Command } from '../../sim/state/commands';
import type { Customer, State } from '../../sim/state/state';
import { bagRoom, batchesOf, unitsIn } from '../../sim/stock/batches';
import { forSale } from '../../sim/stock/purposes';
import { isBetweenHours } from '../../sim/town/clock';
import { topSpeed } from '../../sim/town/movement';
import { distance } from '../../sim/town/places';
import { isOnStrike } from '../../sim/trouble/custody';
import { witnessOf } from '../../sim/trouble/sight';
import { can, pause, PAUSES, sendAndWait, type Actor } from './actor';
import { approach } from './walking';

export const SAFE_HEAT = POLICE.recognisedAtHeat - 4;
const BEDTIME_HOURS = [21.5, 6] as const;
const WORTHWHILE_STAKES = 0.35;
const OUTCLASSED = 2;
const DREGS_SHARE = 0.6;
const MOST_CALLS = 8;
/** It won't walk up to somebody who has had most of their fill. */
const FULL_ENOUGH = 0.3;
const SECONDS_PER_DEAL = 8;
/** With dealers out, it might never be cool enough for a bigger crowd. */
const MOST_HEAT_WAITED_FOR = 26;

/** Once it has dealers, it leaves a lone buyer to them if the heat is wanted for a crowd, or the sum is small. */
const MOST_HEAT_FOR_ONE = 25;
const LEAST_STAKES_FROM_ONE = 0.75;

interface Call {
  customer: Customer;
  command: Command;
  worth: number;
}

function standsAlone(state: State, customer: Customer): boolean {
  return !state.customers.some(
    (other) =>
      other !== customer &&
      other.standing === 'regular' &&
      other.fullness < DEMAND.refusesAtFullness &&
      !isOnStrike(state, other.id) &&
      customerIsOut(state, other) &&
      distance(other.walker, customer.walker) < REACH.crowdMetres - REACH.chatMetres,
  );
}

function bestCall({ state, style }: Actor, customer: Customer): Call | null {
  const customerId = customer.id;
  const bag = batchesOf(state, 'bag');
  const order = agreedOrder(state, customerId);
  const ordered = order && bag.find((each) => !unfitFor(order, each) && each.amount >= order.units);
  if (ordered) {
    const command = { type: 'deliver', orderId: order.id, batchId: ordered.id } as const;
    return { customer, command, worth: 3 * order.units * order.unitPrice };
  }
  const riddle = style.adventurous && riddleFrom(state, customer);
  const answer = riddle && bag.find(({ effects }) => solves(riddle, effects));
  if (answer) {
    return {
      customer,
      command: { type: 'doFavour', customerId, batchId: answer.id },
      worth: 20 * stakeOf(state),
    };
  }
  const sample = bag.find((batch) => !sampleComplaint(profileOf(state, customerId), batch));
  if (customer.standing === 'referred' && sample) {
    const command = { type: 'sample', customerId, batchId: sample.id } as const;
    return { customer, command, worth: 20 * valueOf(sample) };
  }
  // It heeds the warning against selling the last of what is wanted for something else.
  const spare = forSale(state, 'bag');
  const [best] = bag
    .map((batch) => ({ batch, offer: offerFor(state, customerId, batch) }))
    .filter(({ batch, offer }) => !style.adventurous || offer.units <= (spare.get(batch) ?? 0))
    .sort((first, second) => second.offer.total - first.offer.total);
  const tooHot = style.careful && state.heat + (best?.offer.heat ?? 0) > SAFE_HEAT;
  if (!best || best.offer.refusal || tooHot || (style.careful && customer.fullness > FULL_ENOUGH)) {
    return null;
  }
  // Every deal costs heat, which is better spent on the good stuff when there is some.
  const outclassed = batchesOf(state, 'stash').some(
    (batch) =>
      batch.amount >= best.offer.units && valueOf(batch) > valueOf(best.batch) * OUTCLASSED,
  );
  if (style.careful && outclassed && best.offer.total < WORTHWHILE_STAKES * stakeOf(state)) {
    return null;
  }
  // The dregs of a bag are not worth a walk or a deal's heat, when there is a bagful at home or a dealer to take them.
  const dregs = best.offer.units < appetiteOf(state, profileOf(state, customerId)) * DREGS_SHARE;
  if (
    style.careful &&
    dregs &&
    (state.dealers.length > 0 || unitsIn(state, 'stash') > bagRoom(state))
  ) {
    return null;
  }
  const tooDear = best.offer.heat > 0 && state.heat + best.offer.heat > MOST_HEAT_FOR_ONE;
  const paltry = best.offer.total < LEAST_STAKES_FROM_ONE * stakeOf(state);
  if (
    style.careful &&
    state.dealers.length > 0 &&
    (tooDear || paltry) &&
    standsAlone(state, customer)
  ) {
    return null;
  }
  const command = { type: 'sell', customerId, batchId: best.batch.id } as const;
  return { customer, command, worth: best.offer.total };
}

function nextCall(actor: Actor): Call | undefined {
  const { state } = actor;
  const rate = ({ customer, worth }: Call): number =>
    worth / (SECONDS_PER_DEAL + distance(state.player, customer.walker) / topSpeed(state));
  return state.customers
    .filter((customer) => customerIsOut(state, customer))
    .flatMap((customer) => bestCall(actor, customer) ?? [])
    .sort((first, second) => rate(second) - rate(first))[0];
}

const SELL_TO_ALL = { type: 'sellToAll' } as const;

/** A crowd pays far more for its heat than one buyer does, so it is worth cooling off for. */
function bestSale(actor: Actor, toOne: Command): Command | undefined {
  if (!can(actor, SELL_TO_ALL)) {
    return toOne;
  }
  const heat = sumOf(crowdSales(actor.state), 'heat');
  if (!actor.style.careful || actor.state.heat + heat <= SAFE_HEAT) {
    return SELL_TO_ALL;
  }
  return heat > MOST_HEAT_WAITED_FOR || toOne.type === 'deliver' ? toOne : undefined;
}

export function isBedtime({ state, style }: Actor): boolean {
  return style.careful && hasFeature(state, 'night') && isBetweenHours(state, ...BEDTIME_HOURS);
}

/** One round of deliveries, samples and sales. Returns whether anything came of it. */
export function* makeCalls(actor: Actor, between: () => Script): Script<boolean> {
  const { state, style } = actor;
  let deals = 0;
  for (let calls = 0; calls < MOST_CALLS && !isBedtime(actor); calls++) {
    const customer = nextCall(actor)?.customer;
    if (!customer || !(yield* approach(actor, customer))) {
      break;
    }
    yield* pause(PAUSES.panel);
    while (style.careful && witnessOf(state) && state.police.suspicion === 0) {
      yield* pause(PAUSES.glance);
    }
    const call = style.careful && witnessOf(state) ? null : bestCall(actor, customer);
    const seconds = call?.command.type === 'doFavour' ? PAUSES.scene : PAUSES.click;
    const command =
      call && ['sell', 'deliver'].includes(call.command.type)
        ? bestSale(actor, call.command)
        : call?.command;
    deals += command && (yield* sendAndWait(actor, command, seconds)) ? 1 : 0;
    yield* between();
  }
  return deals > 0;
}

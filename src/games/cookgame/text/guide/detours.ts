import { formatList, formatMoney } from '../../../../core/format';
import { DEEDS } from '../../content/career/estate';
import { LESSONS, type Goal, type Pointer } from '../../content/career/goals';
import { LUXURIES } from '../../content/career/luxuries';
import { STATIONS, type StationKind } from '../../content/career/stations';
import { CUSTOMERS } from '../../content/people/customers';
import { ADDITIVES } from '../../content/products/additives';
import { EFFECTS } from '../../content/products/effects';
import { CURIOS } from '../../content/town/curios';
import { HEAT, LOYALTY, NIGHT_RUNS, RIDDLES, STOCK } from '../../content/tuning';
import { costOf } from '../../sim/mixing/products';
import { profileOf } from '../../sim/new-town/tables';
import { openRiddles, riddleFrom } from '../../sim/people/favours';
import { sampleComplaint } from '../../sim/people/selling';
import { freeSlots } from '../../sim/production/stations';
import { rocketIsWaiting } from '../../sim/showdowns/showdowns';
import type { ReadonlyState } from '../../sim/state/state';
import { batchesOf } from '../../sim/stock/batches';
import { supplyOf } from '../../sim/stock/supplies';
import { customerName, effectName } from '../names';
import { feteTime } from '../showdowns';
import { hourText } from '../time';
import {
  atPlace,
  atSampler,
  nextErrand,
  towardAnswer,
  towardBuyer,
  towardMixingIn,
  towardPacking,
  wouldTrySample,
  type Target,
} from './targets';

/** What stands between the player and a goal, and where to go about it. */
export interface Detour {
  hint: string;
  target: Target | null;
  /** The additive that the hint names, for a shop and the mixer to point out. */
  additiveId?: string;
}

function additivesLacking(state: ReadonlyState, { id }: Goal): string[] {
  const hasTub = batchesOf(state, 'tub').length > 0;
  return id === 'first-rule' && hasTub
    ? LESSONS[id]!.filter((additiveId) => supplyOf(state, additiveId) === 0)
    : [];
}

function priceOf(state: ReadonlyState, goal: Goal): number {
  const [kind, id = ''] = goal.measure.split(':');
  switch (kind) {
    case 'station':
      return STATIONS[id as StationKind].price;
    case 'luxury':
      return id === 'moon' ? 0 : LUXURIES.get(id).price;
    case 'properties':
      return DEEDS.get(goal.id).price;
    default:
      return costOf(additivesLacking(state, goal));
  }
}

function saveUp(state: ReadonlyState, goal: Goal): Detour | null {
  const short = priceOf(state, goal) - state.cash;
  return short > 0
    ? {
        hint: `You are ${formatMoney(short)} short. Sell some more first.`,
        target: nextErrand(state),
      }
    : null;
}

function stockUp(state: ReadonlyState, goal: Goal): Detour | null {
  const names = additivesLacking(state, goal).map((id) => ADDITIVES.get(id).name);
  return names.length > 0
    ? { hint: `Buy ${formatList(names)} first.`, target: atPlace('corner-shop') }
    : null;
}

function makeRoom(state: ReadonlyState, { pointer }: Goal): Detour | null {
  return pointer === 'free-slot' && freeSlots(state).length === 0
    ? { hint: 'Every slot is taken. Use a spare station, and sell it.', target: null }
    : null;
}

/** Only some regulars have a friend left to introduce, so it names the one who is nearest to it. */
function earnReferral(state: ReadonlyState, { pointer }: Goal): Detour | null {
  if (pointer !== 'referral' || state.customers.some(({ standing }) => standing === 'referred')) {
    return null;
  }
  const referrers = state.customers
    .filter(({ standing }) => standing === 'stranger')
    .map(({ id }) => CUSTOMERS.get(id).referrer);
  const [host] = state.customers
    .filter(({ id, standing }) => standing === 'regular' && referrers.includes(id))
    .sort((a, b) => b.loyalty - a.loyalty);
  if (!host) {
    return { hint: 'More will hear of you at the next rank.', target: nextErrand(state) };
  }
  const promise = `${customerName(host.id)} will bring a friend at ${LOYALTY.referralAt} loyalty, and has ${Math.floor(host.loyalty)}.`;
  return riddleFrom(state, host)
    ? {
        hint: `${promise} Their favour, under People, is worth ${RIDDLES.loyalty}.`,
        target: towardAnswer(state),
      }
    : { hint: `${promise} Sell them what they love.`, target: towardBuyer(state, host.id) };
}

function mixToTaste(state: ReadonlyState, { pointer }: Goal): Detour | null {
  const friend = state.customers.find(
    (customer) => customer.standing === 'referred' && !wouldTrySample(state, customer),
  );
  if (pointer !== 'referral' || !friend || atSampler(state)) {
    return null;
  }
  const profile = profileOf(state, friend.id);
  const { name, likes, hates, standard } = profile;
  const mixed = batchesOf(state, 'tub').find((tub) => !sampleComplaint(profile, tub));
  if (mixed) {
    return { hint: `${name} would try that tub. Pack it.`, target: towardPacking(state, mixed) };
  }
  const additive = ADDITIVES.all.find(
    ({ rank, baseEffect }) => rank <= state.rank && likes.includes(baseEffect),
  );
  const liked = EFFECTS.get(additive?.baseEffect ?? likes[0]!).name;
  const source = additive ? ` Mix in ${additive.name} last.` : '';
  const quality = standard > STOCK.shopQuality ? `, of quality ${standard}` : '';
  const spoilt = batchesOf(state, 'bag').some(({ effects }) => effects.includes(hates));
  const warning = spoilt ? `, but not ${effectName(hates)}` : '';
  return {
    hint: `${name} would try something ${liked}${quality}${warning}.${source}`,
    additiveId: additive?.id,
    target: additive && !quality ? towardMixingIn(state, additive.id) : nextErrand(state),
  };
}

/** With no tub in hand the marker leaves the goal for the round, and has to say why. */
function fetchGoods(state: ReadonlyState, { pointer }: Goal): Detour | null {
  const needsTub = pointer === 'station:mixer' || pointer === 'station:packer';
  const target = nextErrand(state);
  if (!target || batchesOf(state, 'tub').length > 0 || !(needsTub || pointer === 'buyer')) {
    return null;
  }
  if (batchesOf(state, 'bag').length > 0) {
    return needsTub ? { hint: 'Sell what is in your bag, then buy another tub.', target } : null;
  }
  return batchesOf(state, 'stash').length > 0
    ? { hint: 'Your party bags are in the stash. Take them out to sell them.', target }
    : { hint: 'Buy a tub first.', target };
}

export function favourOnOffer(state: ReadonlyState): string | null {
  const [riddle] = openRiddles(state);
  return riddle
    ? `${customerName(riddle.customerId)} needs a favour. Read it under People, or at the mixer.`
    : null;
}

/** What the newer kinds of goal need, which no marker can show. */
export function briefing(state: ReadonlyState, { pointer }: Goal): string | null {
  const curio = CURIOS.all.find(({ id }) => !state.curios.includes(id));
  const briefings: Partial<Record<Pointer, string | null | undefined>> = {
    favour: favourOnOffer(state),
    curio: curio && `Something ${effectName(curio.needs)} would do. People has the clues.`,
    crate: `After ${hourText(NIGHT_RUNS.hours[0])}. The details are on your phone.`,
    fete: rocketIsWaiting(state)
      ? 'Nan is waiting at the stage.'
      : state.showdown && `It is ${feteTime(state)}. Trouble has the judges’ tastes.`,
  };
  return briefings[pointer] ?? null;
}

/** Why the round of selling has nowhere to lead. */
export function whyNoBuyers(state: ReadonlyState): string {
  return state.heat >= HEAT.refusesAt
    ? 'You are too hot to buy from. Lie low for a while.'
    : 'Nobody wants these just now. Mix the next batch, or hunt for Nan’s gnomes.';
}

export function detourFor(state: ReadonlyState, goal: Goal): Detour | null {
  return (
    saveUp(state, goal) ??
    stockUp(state, goal) ??
    makeRoom(state, goal) ??
    earnReferral(state, goal) ??
    mixToTaste(state, goal) ??
    fetchGoods(state, goal)
  );
}

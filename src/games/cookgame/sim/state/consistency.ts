import { DEEDS } from '../../content/career/estate';
import { RANKS } from '../../content/career/ranks';
import { STATIONS } from '../../content/career/stations';
import { CUSTOMERS } from '../../content/people/customers';
import { FAVOUR_PARTS, FAVOURS } from '../../content/people/favours';
import { DEALERS, EMPLOYEES } from '../../content/people/staff';
import { BASES } from '../../content/products/bases';
import { ruleId } from '../../content/products/rules';
import { boxHolds } from '../../content/town/shapes';
import { DISTRICTS, findPlace } from '../../content/town/town';
import { OFFICERS } from '../../content/trouble/officers';
import { CLOCK } from '../../content/tuning';
import { owns } from '../career/ranks';
import { findRecipe } from '../mixing/journal';
import { sameEffects } from '../mixing/products';
import { effectsOf, tablesOf } from '../new-town/tables';
import { basesFor } from '../people/staff';
import { propertyOf, stationAt } from '../production/stations';
import type { State } from './state';

const LARGEST_COUNT = 1e14;

function repeats(ids: readonly (string | number)[]): boolean {
  return new Set(ids).size !== ids.length;
}

function idsOf<Id>(entries: readonly { id: Id }[]): Id[] {
  return entries.map(({ id }) => id);
}

/** What must hold between the parts of a state, beyond the shape of each. */
const CHECKS: Record<string, (state: State) => boolean> = {
  'a new town has tastes for everybody, every riddle, and no rule twice': ({ town }) =>
    !town ||
    (CUSTOMERS.all.every(({ id }) => town.tastes[id]?.likes.length) &&
      FAVOUR_PARTS.all.every(({ id }) => town.riddles[id]?.wanted.length) &&
      !repeats(town.rules.map(ruleId))),
  'what is known or rumoured is a rule of this town': (state) =>
    [...state.knownRules, ...state.leads].every((id) => tablesOf(state).rules.find(id)),
  'no favour is done twice': ({ customers }) =>
    customers.every(({ id, favoursDone }) => favoursDone <= FAVOURS.get(id).parts.length),
  'a showdown is against a rival who is in town': ({ showdown, rivals }) =>
    !showdown || rivals.some(({ id }) => id === showdown.rivalId),
  'every customer is listed once': ({ customers }) =>
    customers.length === CUSTOMERS.all.length && !repeats(idsOf(customers)),
  'every district has one market': ({ markets }) =>
    markets.length === DISTRICTS.length && !repeats(markets.map((market) => market.districtId)),
  'nothing is owned or hired twice': (state) =>
    ![state.properties, state.employees, state.dealers, state.rivals, state.police.officers]
      .map((entries) => idsOf<string>(entries))
      .concat([state.luxuries, state.gnomes, state.curios, state.knownRules, state.goalsDone])
      .some(repeats),
  'serial numbers are unique, and below the next': (state) => {
    const serials = idsOf([...state.batches, ...state.recipes, ...state.orders, ...state.messages]);
    return !repeats(serials) && serials.every((id) => id < state.nextId);
  },
  'the rank has been earned': ({ rank, xp }) => xp >= RANKS[rank]!.xp,
  'nothing is owned or hired before its rank': (state) =>
    [
      ...state.properties.map(({ id }) => DEEDS.get(id)),
      ...state.stations.map(({ kind }) => STATIONS[kind]),
      ...state.employees.map(({ id }) => EMPLOYEES.get(id)),
      ...state.dealers.map(({ id }) => DEALERS.get(id)),
      ...state.police.officers.map(({ id }) => OFFICERS.get(id)),
    ].every(({ rank }) => rank <= state.rank),
  'no count is too large to add to': ({ nextId, tick, minutes, cash, xp }) =>
    Math.max(nextId, tick, minutes, cash, xp) <= LARGEST_COUNT,
  'dealers and callers go to places': ({ dealers, customers }) =>
    [...dealers, ...customers].every(({ walker }) => findPlace(walker.goalId)),
  'no contract is overfilled': ({ contracts }) =>
    contracts.every(({ shipped, units }) => shipped < units),
  'the clock has started': ({ minutes }) => minutes >= CLOCK.startHour * 60,
  'the player is in the town': ({ player }) =>
    DISTRICTS.some(({ bounds }) => boxHolds(bounds, player)),
  'each station has a slot of its own in an owned property': (state) =>
    !repeats(state.stations.map(({ slotId }) => slotId)) &&
    state.stations.every((station) => owns(state, propertyOf(station))),
  'there is a mixer and a packer': ({ stations }) =>
    ['mixer', 'packer'].every((needed) => stations.some(({ kind }) => kind === needed)),
  'each load suits its station': ({ stations }) =>
    stations.every(
      ({ kind, load }) =>
        !load ||
        (BASES.get(load.baseId).station === (kind === 'rack' ? 'plot' : kind) &&
          (kind === 'plot' || load.progress < 1)),
    ),
  'a cook is at an empty cooker': (state) => {
    const cooker = state.cooking && stationAt(state, state.cooking.slotId);
    return !state.cooking || (cooker?.kind === 'cooker' && !cooker.load);
  },
  'goods and recipes have the effects that their steps give': (state) =>
    [...state.batches, ...state.recipes, ...state.dealers.flatMap(({ goods }) => goods)].every(
      ({ steps, effects }) => sameEffects(effectsOf(state, steps), effects),
    ),
  'staff have jobs that they can do': (state) =>
    state.employees.every(
      ({ id, propertyId, baseId, recipeIds }) =>
        owns(state, propertyId) &&
        (baseId === null || basesFor(state, id).includes(baseId)) &&
        recipeIds.every((recipeId) => findRecipe(state, recipeId)),
    ),
};

/** The first rule that a well-shaped state breaks. */
export function findInconsistency(state: State): string | undefined {
  return Object.keys(CHECKS).find((rule) => !CHECKS[rule]?.(state));
}

import type { Script } from '../../../../core/bots';
import { EMPLOYEES, type Role } from '../../content/people/staff';
import { STOCK, TICKS_PER_SECOND } from '../../content/tuning';
import { valueOf } from '../../sim/mixing/products';
import { mostTubs } from '../../sim/mixing/workbench';
import { unfitFor } from '../../sim/people/orders';
import { nextGardenChore } from '../../sim/production/garden';
import { cannotStart, makeableBases, propertyOf } from '../../sim/production/stations';
import type { Batch, State, Station } from '../../sim/state/state';
import { bagCapacity, bagRoom, batchesOf, stashRoom, unitsIn } from '../../sim/stock/batches';
import { packableTubs } from '../../sim/stock/packing';
import { supplyOf } from '../../sim/stock/supplies';
import { homeAround, nearestTo, placeOf } from '../../sim/town/places';
import { sendAndWait, can, pause, PAUSES, type Actor } from './actor';
import { MENU_LENGTH, recipeInTurn } from './menu';
import { TUBS_PER_MIX } from './shopping';
import { walkTo } from './walking';

/** It sees the pot this often, and guesses where the needle will be by then. */
const REACTION_TICKS = 6;
const LOOK_AHEAD_SECONDS = 0.3;

function isStaffed(state: State, station: Station, role: Role): boolean {
  return state.employees.some(
    ({ id, propertyId }) => EMPLOYEES.get(id).role === role && propertyId === propertyOf(station),
  );
}

function walkToNearest(actor: Actor, kind: Station['kind']): Script<boolean> {
  const stations = actor.state.stations.filter((station) => station.kind === kind);
  const places = stations.map(({ slotId }) => placeOf(slotId));
  return walkTo(actor, nearestTo(actor.state.player, places)?.id ?? '');
}

export function* stirPot({ state, send }: Actor): Script {
  while (state.cooking) {
    const { needle, needleSpeed, band, sprinkle, held } = state.cooking;
    const hold = needle + needleSpeed * LOOK_AHEAD_SECONDS < (sprinkle?.height ?? band);
    if (hold !== held) {
      send({ type: 'stir', held: hold });
    }
    yield* pause(REACTION_TICKS / TICKS_PER_SECOND);
  }
}

function* cook(actor: Actor): Script {
  const { state } = actor;
  for (const station of state.stations.filter(({ kind }) => kind === 'cooker')) {
    const base = makeableBases(state, 'cooker').find(({ id }) => !cannotStart(state, station, id));
    if (base && !isStaffed(state, station, 'cook') && (yield* walkTo(actor, station.slotId))) {
      const job = { slotId: station.slotId, baseId: base.id };
      if (!(yield* sendAndWait(actor, { type: 'quickCook', ...job }))) {
        yield* sendAndWait(actor, { type: 'startCook', ...job }, 0);
        yield* stirPot(actor);
      }
    }
  }
}

function* choreAt(actor: Actor, { slotId }: Station, crops: string[]): Script<boolean> {
  const [fresh] = batchesOf(actor.state, 'fresh');
  const chores = [
    { type: 'doRounds' as const },
    { type: 'tend' as const, slotId },
    { type: 'harvest' as const, slotId },
    { type: 'dry' as const, slotId, batchId: fresh?.id ?? 0 },
    ...crops.map((baseId) => ({ type: 'plant' as const, slotId, baseId })),
  ];
  const chore = (yield* walkTo(actor, slotId)) && chores.find((each) => can(actor, each));
  return chore ? yield* sendAndWait(actor, chore) : false;
}

function* garden(actor: Actor): Script {
  const { state } = actor;
  const crops = makeableBases(state, 'plot').map(({ id }) => id);
  for (const { id } of state.properties) {
    let chore = nextGardenChore(state, id, crops);
    while (chore && !isStaffed(state, chore.station, 'grower')) {
      chore = (yield* choreAt(actor, chore.station, crops))
        ? nextGardenChore(state, id, crops)
        : null;
    }
  }
}

function plainTubs(state: State): Batch[] {
  return batchesOf(state, 'tub')
    .filter((tub) => tub.effects.length === 0)
    .sort((first, second) => valueOf(second) - valueOf(first));
}

function* mix(actor: Actor): Script {
  const { state } = actor;
  for (let [tub] = plainTubs(state); tub && stashRoom(state) > 0; [tub] = plainTubs(state)) {
    const additiveIds = recipeInTurn(actor).filter((id) => supplyOf(state, id) > 0);
    const tubs = Math.min(TUBS_PER_MIX, mostTubs(state, tub, additiveIds));
    const command = { type: 'mix', batchId: tub.id, additiveIds, tubs } as const;
    // A recipe with parts missing is better than nothing only when there is nothing else to sell.
    const complete = additiveIds.length === recipeInTurn(actor).length;
    if (additiveIds.length === 0 || !(complete || unitsIn(state, 'bag') === 0)) {
      return;
    }
    if (
      !(yield* walkToNearest(actor, 'mixer')) ||
      !(yield* sendAndWait(actor, command, PAUSES.thought))
    ) {
      return;
    }
    actor.menu.turn++;
    yield* pack(actor);
  }
}

function* pack(actor: Actor): Script {
  const { state, style } = actor;
  for (const tub of batchesOf(state, 'tub')) {
    const desperate = state.cash < STOCK.startingCash && unitsIn(state, 'bag') === 0;
    const ready = tub.effects.length > 0 || !style.mixes || desperate;
    if (ready && packableTubs(state, tub) > 0 && (yield* walkToNearest(actor, 'packer'))) {
      yield* sendAndWait(actor, { type: 'pack', batchId: tub.id, tubs: packableTubs(state, tub) });
    }
  }
}

function* take(actor: Actor, batch: Batch, most: number): Script {
  const units = Math.min(batch.amount, bagRoom(actor.state), most);
  yield* sendAndWait(actor, { type: 'transfer', batchId: batch.id, units }, PAUSES.glance);
}

/** Puts back what has not sold, then takes what was ordered and a spread of the best. */
function* repackBag(actor: Actor): Script {
  const { state } = actor;
  if (
    unitsIn(state, 'stash') === 0 ||
    !(homeAround(state) || (yield* walkToNearest(actor, 'packer')))
  ) {
    return;
  }
  for (const { id, amount } of batchesOf(state, 'bag')) {
    yield* sendAndWait(actor, { type: 'transfer', batchId: id, units: amount }, PAUSES.glance);
  }
  const stash = (): Batch[] => batchesOf(state, 'stash').sort((a, b) => valueOf(b) - valueOf(a));
  for (const order of state.orders) {
    const fit = stash().find((batch) => !unfitFor(order, batch) && batch.amount >= order.units);
    if (fit) {
      yield* take(actor, fit, order.units);
    }
  }
  for (const most of [Math.ceil(bagCapacity(state) / MENU_LENGTH), Infinity]) {
    for (const batch of stash()) {
      yield* take(actor, batch, most);
    }
  }
}

export function* workAtHome(actor: Actor): Script {
  yield* garden(actor);
  yield* cook(actor);
  yield* mix(actor);
  yield* pack(actor);
  yield* garden(actor);
  yield* repackBag(actor);
}

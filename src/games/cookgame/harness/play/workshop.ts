import type { Script } from '../../../../core/bots';
import { EMPLOYEES, type Role } from '../../content/people/staff';
import { STOCK, TICKS_PER_SECOND } from '../../content/tuning';
import { hasLuxury } from '../../sim/career/perks';
import { valueOf } from '../../sim/mixing/products';
import { mostTubs } from '../../sim/mixing/workbench';
import { nextGardenChore } from '../../sim/production/garden';
import { cannotStart, makeableBases, propertyOf } from '../../sim/production/stations';
import type { Batch, State, Station } from '../../sim/state/state';
import { bagCapacity, bagRoom, batchesOf, stashRoom, unitsIn } from '../../sim/stock/batches';
import { packableTubs } from '../../sim/stock/packing';
import { supplyOf } from '../../sim/stock/supplies';
import { homeAround, nearestTo, placeOf } from '../../sim/town/places';
import { can, pause, PAUSES, sendAndWait, type Actor } from './actor';
import { recipeInTurn } from './menu';
import { TUBS_PER_MIX } from './shopping';
import { specialsToMake } from './specials';
import { walkTo } from './walking';

/** It sees the pot this often, and guesses where the needle will be by then. */
const REACTION_TICKS = 6;
const LOOK_AHEAD_SECONDS = 0.3;
const TUBS_TO_CATCH_UP = 12;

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

/** In one action once it has had the practice. */
function* mixAndPack(
  actor: Actor,
  tub: Batch,
  additiveIds: string[],
  tubs: number,
  seconds: number,
): Script<boolean> {
  const job = { batchId: tub.id, additiveIds, tubs };
  if (!(yield* walkToNearest(actor, 'mixer'))) {
    return false;
  }
  if (yield* sendAndWait(actor, { type: 'make', ...job }, seconds)) {
    return true;
  }
  const mixed = yield* sendAndWait(actor, { type: 'mix', ...job }, seconds);
  yield* pack(actor);
  return mixed;
}

function* mixSpecials(actor: Actor): Script {
  const { state } = actor;
  for (const { steps, seconds } of specialsToMake(actor)) {
    const tub = plainTubs(state).at(-1);
    const odd = batchesOf(state, 'stash').sort(
      (a, b) => valueOf(a) * a.amount - valueOf(b) * b.amount,
    )[0];
    if (tub && odd && packableTubs(state, tub) === 0) {
      yield* sendAndWait(actor, { type: 'discard', batchId: odd.id });
    }
    if (tub) {
      yield* mixAndPack(actor, tub, steps, 1, seconds);
    }
  }
}

function* mix(actor: Actor): Script {
  const { state } = actor;
  const pigeon = hasLuxury(state, 'pigeon');
  const staffed =
    state.employees.some(({ id }) => EMPLOYEES.get(id).role === 'mixer') && state.standingOrder;
  // With a mixer on the payroll, it lends a hand only when the stash is low and tubs are piling up.
  const isBehind = (): boolean =>
    unitsIn(state, 'stash') <= bagCapacity(state) &&
    (plainTubs(state)[0]?.amount ?? 0) >= TUBS_TO_CATCH_UP;
  const wantsMore = (): boolean => stashRoom(state) > 0 && (!staffed || isBehind());
  const tubsAtOnce = staffed ? TUBS_TO_CATCH_UP : TUBS_PER_MIX * (state.rank < 3 ? 1 : 2);
  for (let [tub] = plainTubs(state); tub && wantsMore(); [tub] = plainTubs(state)) {
    const additiveIds = recipeInTurn(actor).filter((id) => pigeon || supplyOf(state, id) > 0);
    const most = pigeon ? packableTubs(state, tub) : mostTubs(state, tub, additiveIds);
    const tubs = Math.min(tubsAtOnce, most);
    // A recipe with parts missing is better than nothing only when there is nothing else to sell.
    const worthIt =
      additiveIds.length === recipeInTurn(actor).length || unitsIn(state, 'bag') === 0;
    if (
      additiveIds.length === 0 ||
      !worthIt ||
      !(yield* mixAndPack(actor, tub, additiveIds, tubs, PAUSES.thought))
    ) {
      return;
    }
    actor.menu.turn++;
  }
}

function* pack(actor: Actor): Script {
  const { state, style } = actor;
  for (const tub of batchesOf(state, 'tub')) {
    const desperate = state.cash < STOCK.startingCash && unitsIn(state, 'bag') === 0;
    const packer = state.employees.some(({ id }) => EMPLOYEES.get(id).role === 'packer');
    const ready =
      (tub.effects.length > 0 && !(packer && unitsIn(state, 'stash') > 0)) ||
      !style.mixes ||
      desperate;
    if (ready && packableTubs(state, tub) > 0 && (yield* walkToNearest(actor, 'packer'))) {
      yield* sendAndWait(actor, { type: 'pack', batchId: tub.id, tubs: packableTubs(state, tub) });
    }
  }
}

function* fillBag(actor: Actor): Script {
  const { state } = actor;
  const wanted = bagRoom(state) > bagCapacity(state) / 2;
  if (state.fillsBagAtDoor && !homeAround(state)) {
    yield* walkToNearest(actor, 'packer');
    return;
  }
  if (
    wanted &&
    unitsIn(state, 'stash') > 0 &&
    (homeAround(state) || (yield* walkToNearest(actor, 'packer'))) &&
    !(yield* sendAndWait(actor, { type: 'fillBag' }))
  ) {
    for (const { id, amount } of batchesOf(state, 'stash')) {
      yield* sendAndWait(
        actor,
        { type: 'transfer', batchId: id, units: Math.min(amount, bagRoom(state)) },
        PAUSES.glance,
      );
    }
  }
}

export function* workAtHome(actor: Actor): Script {
  yield* garden(actor);
  yield* cook(actor);
  yield* mixSpecials(actor);
  yield* mix(actor);
  yield* pack(actor);
  yield* garden(actor);
  yield* fillBag(actor);
}

import { nextChance, nextInteger, pick, type Random } from '../../../core/random';
import { DEEDS, UPGRADES } from '../content/career/estate';
import { LUXURIES } from '../content/career/luxuries';
import { STATION_KINDS } from '../content/career/stations';
import { DEALERS, EMPLOYEES } from '../content/people/staff';
import { ADDITIVES } from '../content/products/additives';
import { BASES } from '../content/products/bases';
import { EFFECTS } from '../content/products/effects';
import { CURIOS } from '../content/town/curios';
import { GNOMES } from '../content/town/gnomes';
import { DISTRICTS, PLACES } from '../content/town/town';
import { DILEMMAS } from '../content/trouble/dilemmas';
import { RIVALS } from '../content/trouble/rivals';
import type { Command, CommandOf } from '../sim/state/commands';
import type { State } from '../sim/state/state';
import { ITEMS } from '../sim/stock/shops';
import { moveCommand } from '../sim/town/movement';
import { distance, nearestTo } from '../sim/town/places';

type Makers = { [Type in Command['type']]: () => Omit<CommandOf<Type>, 'type'> };

const SLOTS = PLACES.filter(({ kind }) => kind === 'slot');
const HIDES = PLACES.filter(({ kind }) => kind === 'hide');

/** A way to make every command, with arguments that stand a fair chance where the player is. */
function makersFor(state: State, random: Random): Makers {
  const { player } = state;
  const flip = (): boolean => nextChance(random, 0.5);
  const few = (): number => nextInteger(random, 1, 3);
  const idOf = (entries: readonly { id: string }[]): string => pick(random, entries).id;
  const serialOf = (entries: readonly { id: number }[]): number =>
    entries.length > 0 ? pick(random, entries).id : 0;
  const batch = (): { batchId: number } => ({ batchId: serialOf(state.batches) });
  const recipe = (): { recipeId: number } => ({ recipeId: serialOf(state.recipes) });
  const order = (): { orderId: number } => ({ orderId: serialOf(state.orders) });
  const slot = (): { slotId: string } => ({ slotId: nearestTo(player, SLOTS)?.id ?? '' });
  const base = (): { baseId: string } => ({ baseId: idOf(BASES.all) });
  const property = (): { propertyId: string } => ({ propertyId: idOf(DEEDS.all) });
  const employee = (): { employeeId: string } => ({ employeeId: idOf(EMPLOYEES.all) });
  const dealer = (): { dealerId: string } => ({ dealerId: idOf(DEALERS.all) });
  const rival = (): { rivalId: string } => ({ rivalId: idOf(RIVALS.all) });
  const nothing = (): object => ({});
  const additives = (): { additiveIds: string[] } => ({
    additiveIds: Array.from({ length: few() }, () => idOf(ADDITIVES.all)),
  });
  const customer = (): { customerId: string } => {
    const near = state.customers.toSorted(
      (first, second) => distance(player, first.walker) - distance(player, second.walker),
    );
    return { customerId: near[0]?.id ?? '' };
  };
  return {
    move: () => moveCommand(player.x, player.z, few()),
    ride: () => ({ riding: flip() }),
    travel: () => ({ placeId: idOf(PLACES) }),
    sleep: nothing,
    rescueGnome: () => ({ gnomeId: nearestTo(player, GNOMES.all)?.id ?? '' }),
    buy: () => ({ itemId: idOf(ITEMS.all), amount: few(), deliver: flip() }),
    refund: () => ({ itemId: idOf(ITEMS.all), amount: few() }),
    scrounge: nothing,
    restock: () => ({ ...recipe(), tubs: few(), deliver: flip() }),
    make: () => ({ ...batch(), ...additives(), tubs: few() }),
    fillBag: nothing,
    setFillAtDoor: () => ({ on: flip() }),
    taste: batch,
    treatOfficer: batch,
    startCraze: () => ({ districtId: idOf(DISTRICTS), effectId: idOf(EFFECTS.all) }),
    findCurio: () => ({ curioId: nearestTo(player, CURIOS.all)?.id ?? '' }),
    doFavour: () => ({ ...batch(), ...customer() }),
    enterShowdown: batch,
    nobble: () => ({ additiveId: idOf(ADDITIVES.all) }),
    launch: nothing,
    takeCrate: () => ({ reward: flip() ? 'cash' : 'additive' }),
    deliverCrate: nothing,
    frame: () => ({ placeId: pick(random, state.inquiry?.suspectIds ?? ['fountain']) }),
    mix: () => ({ ...batch(), ...additives(), tubs: few() }),
    mixRecipe: () => ({ ...batch(), ...recipe(), tubs: few() }),
    pack: () => ({ ...batch(), tubs: few() }),
    transfer: () => ({ ...batch(), units: few() }),
    discard: () => (nextChance(random, 0.05) ? batch() : { batchId: 0 }),
    sell: () => ({ ...batch(), ...customer() }),
    sample: () => ({ ...batch(), ...customer() }),
    deliver: () => ({ ...batch(), ...order() }),
    plant: () => ({ ...slot(), ...base() }),
    tend: slot,
    harvest: slot,
    dry: () => ({ ...slot(), ...batch() }),
    doRounds: nothing,
    startCook: () => ({ ...slot(), ...base() }),
    stir: () => ({ held: flip() }),
    quickCook: () => ({ ...slot(), ...base() }),
    hide: () => ({ placeId: nearestTo(player, HIDES)?.id ?? '' }),
    unhide: nothing,
    ditchBag: nothing,
    nameRecipe: () => ({ ...recipe(), name: pick(random, ['Soup', ' ', '<b>Ünïcode</b>']) }),
    starRecipe: () => ({ ...recipe(), starred: flip() }),
    noteRecipe: () => ({ ...base(), ...additives() }),
    buyRumour: nothing,
    buyProperty: property,
    buyUpgrade: () => ({ ...property(), upgradeId: idOf(UPGRADES.all) }),
    build: () => ({ slotId: idOf(SLOTS), kind: pick(random, STATION_KINDS) }),
    demolish: () => ({ slotId: idOf(SLOTS) }),
    buyLuxury: () => ({ luxuryId: idOf(LUXURIES.all) }),
    acceptOrder: order,
    counterOrder: () => ({ ...order(), unitPrice: nextInteger(random, 1, 300) }),
    declineOrder: order,
    setShipsSurplus: () => ({ on: flip() }),
    sellToAll: () => ({}),
    ship: () => ({ contractId: serialOf(state.contracts) }),
    readMessages: nothing,
    hire: () => ({ ...employee(), ...property() }),
    assign: () => ({
      ...employee(),
      ...property(),
      baseId: flip() ? null : idOf(BASES.all),
      recipeIds: [serialOf(state.recipes)],
    }),
    dismiss: employee,
    setStandingOrder: () => ({ on: flip() }),
    hireDealer: dealer,
    dismissDealer: dealer,
    donate: nothing,
    makeTruce: rival,
    prank: rival,
    buyOut: rival,
    choose: () => ({ choiceId: idOf(DILEMMAS.get(state.dilemma?.id ?? 'lorry').choices) }),
  };
}

export function randomCommand(state: State, random: Random): Command {
  const [type, make] = pick(random, Object.entries(makersFor(state, random)));
  return { type, ...make() } as Command;
}

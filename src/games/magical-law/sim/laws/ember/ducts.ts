import type { Item } from '../../../content/items';
import { RECIPES, refluxOf } from '../../../content/recipes';
import { HEAT } from '../../../content/tuning';
import { stopped } from '../../behaviour';
import { fail } from '../../research/proofs';
import { factorFor } from '../../research/unlocks';
import type { Building, Network, ReadonlyState, State } from '../../state';
import { wake } from '../../time/schedule';
import { ticksIn } from '../../time/ticks';

export const SET = stopped({ code: 'set' });

export function isDuct({ members }: Network): boolean {
  return members[0]!.type.medium === 'fluid';
}

export function ductCapacity({ members }: Network): number {
  return members.length * HEAT.ductCapacityPerTile;
}

function settingTick(state: ReadonlyState, duct: Network): number {
  const seconds = Math.max(HEAT.ductLeastWarmSeconds, HEAT.ductWarmSeconds - duct.members.length);
  return duct.stirredTick + ticksIn(seconds * factorFor(state, 'duct-warmth'));
}

/** Sets a duct whose fluid has stood too long, or watches for the moment when it will have. */
export function coolDuct(state: State, duct: Network): void {
  if (duct.fluidCount === 0 || duct.set || duct.heated) {
    return;
  }
  if (state.tick < settingTick(state, duct)) {
    wake(state.schedule, duct.members[0]!, settingTick(state, duct));
  } else {
    duct.set = true;
    fail(state, 'set', duct.members[0]!);
  }
}

/** Any movement warms the whole duct again, and may let its machines go on. */
export function stir(state: State, duct: Network): void {
  duct.set = false;
  duct.stirredTick = state.tick;
  coolDuct(state, duct);
  duct.users.forEach((user) => wake(state.schedule, user));
}

function wants({ type, recipe }: Building, fluid: Item): boolean {
  const recipes = recipe
    ? [recipe]
    : RECIPES.all.filter(({ building, byChoice }) => building === type.id && !byChoice);
  return recipes.some(({ inputs }) => fluid.id in inputs);
}

/** What a duct takes back, if it leads from a machine on reflux to one that pours the same fluid fresh. */
function returnedBy({ users }: Network): Item | undefined {
  for (const { recipe } of users) {
    const fluid = refluxOf(recipe);
    if (fluid && users.some((user) => user.recipe?.products[0]!.item === fluid)) {
      return fluid;
    }
  }
  return undefined;
}

/**
 * A machine pours only toward one that wants the fluid, so it never fouls its own supply.
 * Reflux goes only into a return duct, and nothing else does.
 */
export function outletsFor(machine: Building, fluid: Item): Network[] {
  const isReflux = refluxOf(machine.recipe) === fluid;
  return machine.networks.filter(
    (duct) =>
      isDuct(duct) &&
      (returnedBy(duct) ?? (isReflux ? undefined : fluid)) === fluid &&
      duct.users.some((user) => user !== machine && wants(user, fluid)),
  );
}

/** A duct in good order is emptied as fast as it is filled, so it also goes by what is being made for it. */
export function fluidIn(duct: Network): Item | undefined {
  const madeFor = (user: Building): Item[] =>
    (user.job && user.recipe ? user.recipe.products : [])
      .map(({ item }) => item)
      .filter((item) => item.fluid && outletsFor(user, item).includes(duct));
  return duct.fluid ?? duct.users.flatMap(madeFor)[0];
}

/** Fresh fluid leaves half of a return duct free, or it would block the loop that it feeds. */
function hasRoom(duct: Network, machine: Building): boolean {
  const yields = !refluxOf(machine.recipe) && returnedBy(duct) !== undefined;
  return duct.fluidCount < ductCapacity(duct) / (yields ? 2 : 1);
}

export function pour(state: State, machine: Building, fluid: Item): boolean {
  const duct = outletsFor(machine, fluid).find(
    (each) => !each.set && (each.fluid ?? fluid) === fluid && hasRoom(each, machine),
  );
  if (duct) {
    duct.fluid = fluid;
    duct.fluidCount++;
    stir(state, duct);
  }
  return duct !== undefined;
}

export function draw(state: State, duct: Network, count: number): void {
  duct.fluidCount -= count;
  if (duct.fluidCount === 0) {
    duct.fluid = null;
  }
  stir(state, duct);
}

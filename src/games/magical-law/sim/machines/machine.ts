import { type Item, ITEM_BY_CODE, ITEMS } from '../../content/items';
import { type Recipe, RECIPES } from '../../content/recipes';
import { MACHINES } from '../../content/tuning';
import { isOff, type Status, stopped } from '../behaviour';
import { type Arrival, arrivalsOn } from '../belts/arrivals';
import { type Intake, noteChange, receive, send, sweepLink } from '../belts/flow';
import { aged, type Ageing, willBecome } from '../goods/ageing';
import { addToTray, massOf, refund, takeFromTray } from '../goods/ledger';
import { draw, pour } from '../laws/ember/ducts';
import { bookMana, manaStop, manaSupplyOf } from '../laws/kingdom/mana';
import { lawOver } from '../laws/laws';
import { isOwnPart, workerOf } from '../laws/mirror/parting';
import { observe } from '../research/proofs';
import { factorFor, isUnlocked } from '../research/unlocks';
import type { Appetite, Building, Job, ReadonlyState, State, Track } from '../state';
import { cancel, wake } from '../time/schedule';
import { ticksIn } from '../time/ticks';
import { fillHopper, hasBatch, roomFor, slotOf, takeBatch } from './hopper';

const DEAD_MANA = stopped({ code: 'dead-mana' });

export function recipesFor(state: ReadonlyState, machine: Building): Recipe[] {
  return RECIPES.all.filter(
    ({ id, building }) => building === machine.type.id && isUnlocked(state, 'recipes', id),
  );
}

export function learnableBy(state: ReadonlyState, machine: Building): Recipe[] {
  return recipesFor(state, machine).filter(({ byChoice }) => !byChoice);
}

/**
 * A machine that has been told nothing takes the first recipe whose main ingredient it is brought.
 * Waste that has merely stood too long, on a belt that brings better, teaches it nothing.
 */
function recipeOnMeeting(
  state: ReadonlyState,
  machine: Building,
  item: Item,
  from?: Track,
): Recipe | null {
  if (machine.recipe || !machine.type.settings.includes('recipe')) {
    return machine.recipe;
  }
  const recipes = learnableBy(state, machine);
  const mainOf = ({ inputs }: Recipe): string => Object.keys(inputs)[0]!;
  const isBetter = ({ item: coming }: Arrival): boolean =>
    recipes
      .map(mainOf)
      .some((id) => id !== item.id && (id === coming.id || willBecome(from!.ageing, coming, id)));
  const isSpoilt =
    from?.ageing.isResult[item.index] &&
    item.tags.includes('waste') &&
    arrivalsOn(state, from).some(isBetter);
  return (!isSpoilt && recipes.find((recipe) => mainOf(recipe) === item.id)) || null;
}

function learnFrom(state: State, machine: Building, item: Item, from?: Track): void {
  const recipe = recipeOnMeeting(state, machine, item, from);
  if (recipe) {
    machine.recipe = recipe;
    machine.settings = { recipe: recipe.id, ...machine.settings };
    state.revision++;
    state.emit({ type: 'configured', x: machine.x, y: machine.y });
  }
}

function partedAppetite(machine: Building, recipe: Recipe, item: Item): Appetite {
  if (!isOwnPart(machine, recipe, item)) {
    return 'none';
  }
  const worker = workerOf(machine);
  return worker && roomFor(worker, item) > 0 ? 'hungry' : 'full';
}

function takePart(state: State, machine: Building, recipe: Recipe, item: Item): boolean {
  const isTaken = partedAppetite(machine, recipe, item) === 'hungry';
  if (isTaken) {
    const worker = workerOf(machine)!;
    fillHopper(worker, item);
    wake(state.schedule, worker);
  }
  return isTaken;
}

function ownAppetite(state: ReadonlyState, machine: Building, item: Item, from: Track): Appetite {
  const recipe = recipeOnMeeting(state, machine, item, from);
  if (recipe?.parted) {
    return partedAppetite(machine, recipe, item);
  }
  if (roomFor(machine, item, recipe) > 0) {
    return 'hungry';
  }
  const isIngredient = recipe
    ? slotOf(recipe, item) >= 0
    : learnableBy(state, machine).some((each) => slotOf(each, item) >= 0);
  // The law may want an ingredient that the recipe has enough of, as soil does compost.
  const lawful = lawOver(machine).appetite?.(state, machine, item) ?? 'none';
  return isIngredient && lawful !== 'hungry' ? 'full' : lawful;
}

/** Waste with no other way out of a fitting goes through a machine, as it would from a belt, or it would jam a whole row for good. */
export function machineAppetite(
  state: ReadonlyState,
  machine: Building,
  item: Item,
  from: Track,
): Appetite {
  const appetite = ownAppetite(state, machine, item, from);
  if (appetite !== 'none' || !from.isLink || !item.tags.includes('waste')) {
    return appetite;
  }
  const isNoWay = (exit: Track): boolean =>
    exit.isLink &&
    exit.target!.type.role === 'machine' &&
    ownAppetite(state, exit.target!, item, exit) === 'none';
  return from.source!.outputs.every(isNoWay) ? 'hungry' : 'none';
}

/** Waste never jams a machine: it rides through, or is swept to the stock if no belt leads on. */
export function passWaste(state: State, building: Building, item: Item): boolean {
  if (!item.tags.includes('waste')) {
    return false;
  }
  if (building.outputs.length === 0) {
    refund(state, item);
    return true;
  }
  return send(state, building, item, state.tick);
}

/** An ingredient that is past its best crumbles at once, or the queue behind it would spoil for ever. */
function passSpoilt(state: State, machine: Building, item: Item, ageing: Ageing): boolean {
  const inputs = Object.keys(machine.recipe?.inputs ?? {});
  const isPastIt = inputs.some((id) => willBecome(ageing, ITEMS.get(id), item.id));
  const remnant = isPastIt ? aged(ageing, item, 0, Infinity).item : item;
  const passed = passWaste(state, machine, remnant);
  if (passed && remnant !== item) {
    noteChange(state, machine, item, remnant);
  }
  return passed;
}

const take: Intake = (state, machine, item, _stamp, from) => {
  if (machine.recipe === null) {
    learnFrom(state, machine, item, from);
  }
  const isTaken = machine.recipe?.parted
    ? takePart(state, machine, machine.recipe, item)
    : fillHopper(machine, item) > 0;
  if (isTaken || lawOver(machine).absorb?.(state, machine, item)) {
    return true;
  }
  return (
    (slotOf(machine.recipe, item) < 0 && passSpoilt(state, machine, item, from.ageing)) ||
    sweepLink(state, item, from)
  );
};

function drawFluids(state: State, machine: Building): void {
  for (const duct of machine.networks) {
    const { fluid } = duct;
    if (fluid === null || duct.set) {
      continue;
    }
    if (machine.recipe === null) {
      learnFrom(state, machine, fluid);
    }
    const count = fillHopper(machine, fluid, duct.fluidCount);
    if (count > 0) {
      draw(state, duct, count);
    }
  }
}

function takeIn(state: State, machine: Building): void {
  // Its belts take turns by the batch, or one of two that bring the same thing might never get in.
  const { inputTurn } = machine;
  receive(state, machine, take);
  if (machine.inputTurn !== inputTurn) {
    machine.inputTurn = inputTurn;
  }
  if (machine.networks.length > 0) {
    drawFluids(state, machine);
  }
}

function giveOut(state: State, machine: Building, item: Item): boolean {
  return item.fluid ? pour(state, machine, item) : send(state, machine, item, state.tick);
}

function unload(state: State, machine: Building): void {
  const { tray } = machine;
  let sent = 0;
  while (sent < tray.length && giveOut(state, machine, tray[sent]!.item)) {
    sent++;
  }
  if (sent > 0) {
    takeFromTray(machine, sent);
    if (tray.length >= MACHINES.trayLimit) {
      lawOver(machine).unloaded?.(state, machine);
    }
  }
}

/** What keeps a machine from this recipe however well it is fed. */
export function whyUnable(state: ReadonlyState, machine: Building, recipe: Recipe): Status | null {
  if (!isUnlocked(state, 'recipes', recipe.id)) {
    return stopped({ code: 'locked', recipe: recipe.id });
  }
  if (recipe.frequencies.length === 0) {
    return null;
  }
  return lawOver(machine).carriesMana ? manaStop(machine, recipe.frequencies) : DEAD_MANA;
}

/** A machine that goes straight on to another batch uses its `last` job again, which spares the collector. */
function startBatch(state: State, machine: Building, recipe: Recipe, last: Job | null): void {
  if (
    !hasBatch(machine, recipe) ||
    machine.tray.length >= MACHINES.trayLimit ||
    isOff(machine) ||
    whyUnable(state, machine, recipe)
  ) {
    return;
  }
  const law = lawOver(machine);
  const blocker = law.block?.(state, machine, recipe);
  if (blocker) {
    law.onBlocked?.(state, machine, blocker);
    if (blocker.retryTick !== undefined) {
      wake(state.schedule, machine, blocker.retryTick);
    }
    return;
  }
  takeBatch(machine, recipe);
  if (machine.inputTurn !== null) {
    machine.inputTurn = machine.inputTurn.nextInput;
  }
  const job = (machine.job = last ?? { phase: 0, startTick: 0, endTick: null });
  job.phase = 0;
  job.startTick = state.tick;
  startPhase(state, machine, recipe, job, law.begin?.(state, machine, recipe));
}

function startPhase(state: State, machine: Building, recipe: Recipe, job: Job, speed = 1): void {
  const seconds = recipe.seconds / Math.max(1, recipe.frequencies.length);
  const needsMana = recipe.frequencies.length > 0;
  const supply = needsMana ? manaSupplyOf(machine, recipe.frequencies[job.phase]!) : null;
  if (supply === undefined) {
    return;
  }
  const workTicks = ticksIn(
    seconds / (speed * factorFor(state, machine.type.id) * factorFor(state, machine.land!)),
  );
  job.startTick = state.tick;
  job.endTick = Math.max(
    state.tick + workTicks,
    supply === null ? 0 : bookMana(supply, seconds * factorFor(state, 'mana-draw'), state.tick),
  );
  wake(state.schedule, machine, job.endTick);
}

function carryOn(state: State, machine: Building, recipe: Recipe, job: Job): void {
  if (job.endTick !== null && job.endTick > state.tick) {
    wake(state.schedule, machine, job.endTick);
    return;
  }
  if (job.endTick !== null) {
    const phase = job.phase++;
    job.endTick = null;
    if (recipe.frequencies.length > 0) {
      observe(state, 'tuned', recipe.frequencies[phase]!, machine);
    }
  }
  if (job.phase < Math.max(1, recipe.frequencies.length)) {
    startPhase(state, machine, recipe, job);
  } else {
    finishBatch(state, machine, recipe);
  }
}

function finishBatch(state: State, machine: Building, recipe: Recipe): void {
  const { ledger } = state;
  const receiver = lawOver(machine).finish?.(state, machine, recipe) ?? machine;
  machine.job = null;
  if (recipe.grows) {
    ledger.gained += massOf(recipe.outputs) - massOf(recipe.inputs);
  }
  for (const { item, count } of recipe.ingredients) {
    ledger.used[item.index]! += count;
  }
  for (const { item, count } of recipe.products) {
    for (let made = 0; made < count; made++) {
      const isNext = receiver === machine && machine.tray.length === 0;
      if (!(isNext && giveOut(state, machine, item))) {
        addToTray(receiver, item, state.tick);
      }
      ledger.made[item.index]!++;
    }
    state.emit({ type: 'crafted', item: item.id, x: machine.x, y: machine.y });
  }
  observe(state, 'made', recipe.id, machine);
}

/** Whether a belt's foremost item must wait for the next batch to start, whenever it comes. */
function mustWait(state: State, machine: Building, track: Track): boolean {
  const item = ITEM_BY_CODE[track.firstItem]!;
  return (
    !track.isLink &&
    roomFor(machine, item) === 0 &&
    slotOf(machine.recipe, item) >= 0 &&
    !track.ageing.next[item.index] &&
    (lawOver(machine).appetite?.(state, machine, item) ?? 'none') === 'none'
  );
}

/** A well fed machine would otherwise wake once in every batch only to turn an item down. */
function sleepThroughBatch(state: State, machine: Building, endTick: number): void {
  const first = machine.inputTurn;
  for (
    let track = first;
    track !== null;
    track = track.nextInput === first ? null : track.nextInput
  ) {
    if (track.count > 0 && !mustWait(state, machine, track)) {
      return;
    }
  }
  cancel(state.schedule, machine);
  wake(state.schedule, machine, endTick);
}

export function runMachine(state: State, machine: Building): void {
  const { job } = machine;
  if (job !== null) {
    carryOn(state, machine, machine.recipe!, job);
  }
  if (machine.tray.length > 0) {
    unload(state, machine);
  }
  takeIn(state, machine);
  if (machine.job === null && machine.recipe !== null) {
    startBatch(state, machine, machine.recipe, job);
    if (machine.job !== null) {
      takeIn(state, machine);
    }
  }
  const endTick = machine.job?.endTick ?? 0;
  if (machine.wakeTick > state.tick && machine.wakeTick < endTick && machine.tray.length === 0) {
    sleepThroughBatch(state, machine, endTick);
  }
}
